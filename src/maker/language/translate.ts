// The teacher's language. Pupils' is a setting of each list.
import ar from '../../i18n/ar.js';
import de from '../../i18n/de.js';
import { codeMessages } from '../../i18n/en/codes.js';
import { commonMessages } from '../../i18n/en/common.js';
import { concentrationMessages } from '../../i18n/en/concentration.js';
import { crosswordMessages } from '../../i18n/en/crossword.js';
import { entryMessages } from '../../i18n/en/entry.js';
import { flashcardMessages } from '../../i18n/en/flashcards.js';
import { jordleMessages } from '../../i18n/en/jordle.js';
import { listProblemMessages } from '../../i18n/en/list-problems.js';
import { listMessages } from '../../i18n/en/lists.js';
import { panelMessages } from '../../i18n/en/panels.js';
import { transferMessages } from '../../i18n/en/transfer.js';
import { wordSearchMessages } from '../../i18n/en/word-search.js';
import es from '../../i18n/es.js';
import { formatMessage, type Translate } from '../../i18n/format.js';
import fr from '../../i18n/fr.js';
import makerAr from '../../i18n/maker/ar.js';
import makerDe from '../../i18n/maker/de.js';
import makerEs from '../../i18n/maker/es.js';
import makerFr from '../../i18n/maker/fr.js';
import { english } from '../../i18n/maker/messages.js';
import makerPt from '../../i18n/maker/pt.js';
import pt from '../../i18n/pt.js';

/** What the maker says in the games' own words. */
const gamesEnglish = {
  ...{
    ...jordleMessages,
    ...concentrationMessages,
    ...crosswordMessages,
    ...wordSearchMessages,
    ...flashcardMessages,
  },
  ...{
    ...commonMessages,
    ...codeMessages,
    ...entryMessages,
    ...listMessages,
    ...listProblemMessages,
    ...panelMessages,
    ...transferMessages,
  },
};

/** They are all in the script, so that the maker works as one file. */
const TABLES = {
  en: [english, gamesEnglish],
  es: [makerEs, es],
  fr: [makerFr, fr],
  de: [makerDe, de],
  pt: [makerPt, pt],
  ar: [makerAr, ar],
} as const;

export type Language = keyof typeof TABLES;

const isLanguage = (tag: string): tag is Language => Object.hasOwn(TABLES, tag);

export const LANGUAGES: readonly Language[] = Object.keys(TABLES).filter(isLanguage);

let current: Language = 'en';

export const language = (): Language => current;

/** Takes the first of these tags that the maker has a translation for. */
export function useLanguage(tags: readonly string[]): void {
  current = tags.map((tag) => tag.split('-')[0]).find(isLanguage) ?? 'en';
}

export const t: Translate<typeof english> = (key, values) =>
  formatMessage(TABLES[current][0][key], current, values);

export const gameText: Translate<typeof gamesEnglish> = (key, values) =>
  formatMessage(TABLES[current][1][key], current, values);
