// The menus of languages and time zones, from the manifest, the alphabets and the browser.
import type { Menus, Option } from '../../core/definition/form.js';
import { alphabetOf, tabledLanguages } from '../../core/language/alphabets.js';
import { digraphsOf } from '../../core/language/digraphs.js';
import { TRANSLATIONS, WORD_LENGTHS } from '../../platform/generated/languages.js';
import { language, t } from '../language/translate.js';

interface MakerMenus extends Menus {
  readonly languageName: (tag: string) => string;
  /** The languages that own words can be in. */
  readonly ownLanguages: readonly Option[];
  /** In these two, English is the empty value. */
  readonly builtInLanguages: readonly Option[];
  readonly interfaceLanguages: readonly Option[];
}

/** Some engines list only the former names of these zones, though all take the present ones. */
const RENAMED: Readonly<Partial<Record<string, string>>> = {
  'Africa/Asmera': 'Africa/Asmara',
  'America/Godthab': 'America/Nuuk',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Europe/Kiev': 'Europe/Kyiv',
  'Pacific/Enderbury': 'Pacific/Kanton',
  'Pacific/Ponape': 'Pacific/Pohnpei',
  'Pacific/Truk': 'Pacific/Chuuk',
};

const zones = new Set([
  'UTC',
  ...Intl.supportedValuesOf('timeZone')
    .map((zone) => RENAMED[zone] ?? zone)
    .sort(),
]);

/** Names the languages with their word lengths. Those that have the same lengths are named together. */
export function describeDictionaries(
  wordLengths: Menus['wordLengths'],
  nameOf: (tag: string) => string,
): string {
  const namesByLengths = new Map<string, string[]>();
  for (const [tag, all] of Object.entries(wordLengths)) {
    const lengths = all.join(', ');
    namesByLengths.set(lengths, [...(namesByLengths.get(lengths) ?? []), nameOf(tag)]);
  }
  return t('dictionaries', {
    languages: [...namesByLengths].map(([lengths, names]) => `${names.join(', ')} (${lengths})`).join('; '),
  });
}

function createMenus(lang: string): MakerMenus {
  const names = new Intl.DisplayNames(lang, { type: 'language' });
  const languageName = (tag: string): string => names.of(tag) ?? tag;
  const toOptions = (tags: readonly string[]): Option[] =>
    tags.map((tag): Option => [tag, languageName(tag)]).sort((a, b) => a[1].localeCompare(b[1], lang));
  const afterEnglish = (tags: readonly string[]): Option[] => [
    ['', languageName('en')],
    ...toOptions(tags.filter((tag) => tag !== 'en')),
  ];
  return {
    languageName,
    ownLanguages: toOptions(tabledLanguages()),
    builtInLanguages: afterEnglish(Object.keys(WORD_LENGTHS)),
    interfaceLanguages: afterEnglish(TRANSLATIONS),
    timeZones: [...zones].map((zone) => [zone, zone.replaceAll('_', ' ')]),
    wordLengths: WORD_LENGTHS,
    dictionaries: describeDictionaries(WORD_LENGTHS, languageName),
    lettersOf(tag) {
      const alphabet = alphabetOf(tag);
      return { digraphs: digraphsOf(alphabet), isLatin: alphabet.letters.includes('a') };
    },
  };
}

const made: Partial<Record<string, MakerMenus>> = {};

/** In the teacher's language. */
export const menus = (): MakerMenus => (made[language()] ??= createMenus(language()));
