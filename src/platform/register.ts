import { graphemes } from '../core/language/alphabet.js';
import type { Messages } from '../i18n/messages.js';
import { notifyElements, registry } from './registry.js';

export interface WordRegistration {
  readonly lang: string;
  /** The words to draw from, at any lengths. Their order decides what dates and seeds give. */
  readonly answers: readonly string[];
  /** Further accepted guesses. */
  readonly guesses?: readonly string[];
}

/** Gives a language built-in words, or replaces those that it has, for each length among the answers. */
export function registerWords({ lang, answers, guesses = [] }: WordRegistration): void {
  if (!Array.isArray(answers) || !answers.length) throw new TypeError('registerWords needs some answers.');
  const [language] = Intl.getCanonicalLocales(lang)[0].split('-');
  const ofLength = (words: readonly string[], length: number): string[] =>
    words.filter((word) => graphemes(word).length === length).map((word) => word.toLocaleLowerCase(language));
  for (const length of new Set(answers.map((word: string) => graphemes(word).length))) {
    const own = ofLength(answers, length);
    const list = { answers: own, frozen: own, guesses: [...own, ...ofLength(guesses, length)] };
    registry.words.set(`${language}-${length}`, list);
  }
  notifyElements();
}

/** Adds an interface language, or overrides messages of one, for every element on the page. */
export function registerMessages(lang: string, messages: Partial<Messages>): void {
  const tag = lang.toLowerCase();
  registry.messages.set(tag, { ...registry.messages.get(tag), ...messages });
  notifyElements();
}
