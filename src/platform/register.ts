import type { Messages } from '../i18n/messages.js';
import { notifyElements, registry, type WordRegistration } from './registry.js';

/** Gives a language built-in words, or replaces those that it has, for each length among the answers. */
export function registerWords(words: WordRegistration): void {
  if (!words.lang || !Array.isArray(words.answers))
    throw new TypeError('registerWords needs lang and answers.');
  registry.registered.unshift(words);
  notifyElements();
}

/** Adds an interface language, or overrides messages of one, for every element on the page. */
export function registerMessages(lang: string, messages: Partial<Messages>): void {
  const tag = lang.replace('_', '-').toLowerCase();
  registry.messages.set(tag, { ...registry.messages.get(tag), ...messages });
  notifyElements();
}
