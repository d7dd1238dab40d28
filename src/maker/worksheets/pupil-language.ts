import { concentrationMessages } from '../../i18n/en/concentration.js';
import { crosswordMessages } from '../../i18n/en/crossword.js';
import { flashcardMessages } from '../../i18n/en/flashcards.js';
import { wordSearchMessages } from '../../i18n/en/word-search.js';
import { worksheetMessages } from '../../i18n/en/worksheets.js';
import { formatMessage, type Translate } from '../../i18n/format.js';
import { loadOfflineParts } from '../../site/offline.js';

const english = {
  ...concentrationMessages,
  ...crosswordMessages,
  ...flashcardMessages,
  ...wordSearchMessages,
  ...worksheetMessages,
};

/** The language of what a pupil reads on paper. */
export interface PupilLanguage {
  readonly lang: string;
  readonly dir: 'ltr' | 'rtl';
  readonly say: Translate<typeof english>;
}

const ENGLISH: PupilLanguage = {
  lang: 'en',
  dir: 'ltr',
  say: (key, values) => formatMessage(english[key], 'en', values),
};

/** English stands in for a language that has no translation. */
export async function loadPupilLanguage(tag: string): Promise<PupilLanguage> {
  if (/^(en\b|$)/.test(tag)) return ENGLISH;
  const { extrasFor } = await loadOfflineParts();
  const { lang, messages } = await extrasFor({ game: 'flashcards', words: [], lang: tag });
  if (!messages) return ENGLISH;
  return {
    lang,
    dir: lang === 'ar' ? 'rtl' : 'ltr',
    say: (key, values) => formatMessage(messages[key], lang, values),
  };
}
