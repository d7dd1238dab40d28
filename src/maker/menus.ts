// The menus of languages and time zones, from the manifest, the alphabets and the browser.
import type { Menus, Option } from '../core/definition/form.js';
import { alphabetOf, tabledLanguages } from '../core/language/alphabets.js';
import { digraphsOf } from '../core/language/digraphs.js';
import { TRANSLATIONS, WORD_LENGTHS } from '../platform/generated/languages.js';

const languageNames = new Intl.DisplayNames('en', { type: 'language' });
const languageName = (tag: string): string => languageNames.of(tag) ?? tag;
const toSentence = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

const languageOptions = (tags: readonly string[]): Option[] =>
  tags.map((tag): Option => [tag, languageName(tag)]).sort((a, b) => a[1].localeCompare(b[1]));

/** English is the default, so it comes first and has the empty value. */
const afterEnglish = (tags: readonly string[]): Option[] => [
  ['', 'English'],
  ...languageOptions(tags.filter((tag) => tag !== 'en')),
];

function describeLengths(lengths: readonly number[]): string {
  const [least, most] = [Math.min(...lengths), Math.max(...lengths)];
  const isRange = lengths.length > 2 && most - least + 1 === lengths.length;
  return isRange ? `${least} to ${most}` : toSentence(lengths.map(String));
}

/** Names the languages with their word lengths. Those that have the same lengths are named together. */
export function describeDictionaries(wordLengths: Menus['wordLengths']): string {
  const namesByLengths = new Map<string, string[]>();
  for (const [tag, lengths] of Object.entries(wordLengths)) {
    const key = describeLengths(lengths);
    namesByLengths.set(key, [...(namesByLengths.get(key) ?? []), languageName(tag)]);
  }
  const groups = [...namesByLengths].map(
    ([lengths, names], index) => `${toSentence(names)}, ${lengths}${index ? '' : ' letters'}`,
  );
  return `Dictionaries: ${groups.join('; ')}.`;
}

export const INTERFACE_LANGUAGES: readonly Option[] = afterEnglish(TRANSLATIONS);

export const MENUS: Menus = {
  timeZones: Intl.supportedValuesOf('timeZone').map((zone) => [zone, zone.replaceAll('_', ' ')]),
  ownLanguages: languageOptions(tabledLanguages()),
  builtInLanguages: afterEnglish(Object.keys(WORD_LENGTHS)),
  wordLengths: WORD_LENGTHS,
  dictionaries: describeDictionaries(WORD_LENGTHS),
  lettersOf(lang) {
    const alphabet = alphabetOf(lang);
    return { digraphs: digraphsOf(alphabet), isLatin: alphabet.letters.includes('a') };
  },
  languageName,
};
