import { encodeResult } from '../../../src/core/results/result-code.js';

export const WORDS = ['le chat', 'l’élève', 'la fenêtre'];

/** One sign a word: `+` right, `~` right after a mistake, `x` missed. Fewer signs than words is unfinished work. */
export function resultOf(signs, { words = WORDS, ...rest } = {}) {
  const items = [...signs].map((sign, place) => ({
    ...{ word: words[place], clue: `clue ${place + 1}`, correct: sign !== 'x', hints: 0 },
    ...{ attempts: sign === '~' ? 2 : 1, wrong: sign === '+' ? [] : [words[place].slice(0, -1)] },
  }));
  return {
    ...{ game: 'crossword', heading: 'Week 3', completed: items.length === words.length },
    ...{ score: items.filter(({ correct }) => correct).length, total: words.length, milliseconds: 60_000 },
    ...{ items, ...rest },
  };
}

export const codeOf = (name, signs, { at = 1_800_000_000_000, ...rest } = {}) =>
  encodeResult({ name, at, wordLang: 'fr', result: resultOf(signs, rest) });

export const toLink = (code) => `https://school.example/report.html#${code}`;
