// Compares a translation with English. The tool prints what this finds, and a test fails on it.
import { pluralForms } from './plurals.js';

/** These have two plural categories, but their nouns stay singular after any number. */
const SINGULAR_AFTER_NUMBERS = ['hu', 'tr'];

/** A word after the count has to agree with it, unless it only leads to the next value: "{count} of {max}". */
const COUNTED_WORD = /\{count\} \p{L}+(?!\p{L}| \{)/u;

const placeholders = (text) => text.match(/{[^{}]*}|[{}]/g) ?? [];

/** Limits, such as "2 MB", which go stale when English changes. A 1 is often spelled out. */
const figures = (text) => (text.match(/\d+/g) ?? []).filter((figure) => figure !== '1');

const without = (items, others) => [...new Set(items)].filter((item) => !others.includes(item));

function textFaults(text, english, mayOmit = []) {
  if (!text.trim()) return ['is empty'];
  return [
    ...without(placeholders(english), [...placeholders(text), ...mayOmit]).map((name) => `lacks ${name}`),
    ...without(placeholders(text), placeholders(english)).map((name) => `has an unknown ${name}`),
    ...without(figures(english), figures(text)).map((figure) => `lacks the figure ${figure}`),
  ];
}

function needsForms(text, english, lang, forms) {
  if (SINGULAR_AFTER_NUMBERS.includes(lang) || !COUNTED_WORD.test(text)) return false;
  // Where English gets by with one text, as in "{count} letters", the count is taken to be 2 or more.
  const least = typeof english === 'string' ? 2 : 1;
  return Object.values(forms).filter((counts) => counts.at(-1) >= least).length > 1;
}

function messageFaults(message, english, lang, forms) {
  if (message === undefined) return ['is missing'];
  const model = english.other ?? english;
  if (typeof message === 'string') {
    const faults = textFaults(message, model);
    return needsForms(message, english, lang, forms) ? [...faults, 'needs plural forms'] : faults;
  }
  if (!model.includes('{count}')) return ['has plural forms, but no count'];
  return [
    ...without(Object.keys(message), Object.keys(forms)).map((form) => `has a needless form, ${form}`),
    ...Object.entries(forms).flatMap(([form, counts]) => {
      if (message[form] === undefined) return `lacks the form ${form}`;
      // "One try" spells its number out. Russian cannot, since 21 takes the same form.
      const mayOmit = counts.filter(Boolean).length < 2 ? ['{count}'] : [];
      return textFaults(message[form], model, mayOmit).map((fault) => `${fault} in the form ${form}`);
    }),
  ];
}

/** @returns {{ key: string, fault: string }[]} */
export function findFaults(lang, messages, english) {
  const forms = pluralForms(lang);
  return [
    ...Object.keys(english).flatMap((key) =>
      messageFaults(messages[key], english[key], lang, forms).map((fault) => ({ key, fault })),
    ),
    ...without(Object.keys(messages), Object.keys(english)).map((key) => ({
      key,
      fault: 'is not in English',
    })),
  ];
}
