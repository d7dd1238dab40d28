// Where a typed answer differs from the right one.
import { diffArrays } from 'diff';
import { type Alphabet, graphemes, toLetters } from '../language/alphabet.js';
import { dropPunctuation } from '../language/punctuation.js';
import { isFormula } from './formulas.js';

export interface Letter {
  readonly text: string;
  /** It is too much in what was typed, or lacking from it. */
  readonly differs: boolean;
}

export interface Comparison {
  readonly given: readonly Letter[];
  readonly wanted: readonly Letter[];
}

/** A word's letters as written. A digraph is one, so that half of it is not shown as right. */
function split(text: string, { digraphs }: Alphabet): string[] {
  const letters: string[] = [];
  for (const letter of graphemes(text.normalize())) {
    const joined = `${letters.at(-1)}${letter}`;
    if (digraphs?.includes(joined.toLowerCase())) letters[letters.length - 1] = joined;
    else letters.push(letter);
  }
  return letters;
}

function compare(texts: readonly [string, string], alphabet: Alphabet): Comparison {
  const [given, wanted] = texts.map((text) =>
    split(text, alphabet).map((letter) => ({ text: letter, differs: false })),
  );
  const isSum = isFormula(texts[1]);
  // A ligature counts as its letters. Spaces count as none, and nor does punctuation outside a number or a formula.
  const keysOf = (letters: readonly Letter[], at: number): string[] => {
    const [last, text, next] = [at - 1, at, at + 1].map((place) => letters[place]?.text ?? '');
    const isInNumber = /^(\d[.,:]|\P{L}?\p{Dash})\d$/u.test(last + text + next) && /\D/.test(text);
    return isInNumber || (isSum && /[()\p{Dash}]/u.test(text))
      ? [text.replace(/\p{Dash}/u, '-')]
      : toLetters(dropPunctuation(text), alphabet);
  };
  const [before, after] = [given, wanted].map((letters) =>
    letters.flatMap((letter, at) => keysOf(letters, at).map((key) => ({ key, letter }))),
  );
  for (const { added, removed, value } of diffArrays(before, after, {
    comparator: (a, b) => a.key === b.key,
  }))
    for (const { letter } of value) letter.differs ||= added || removed;
  return { given, wanted };
}

/** Compares with the nearest of the right answers, or with the first of them where none is near. */
export function compareLetters(given: string, answers: readonly string[], alphabet: Alphabet): Comparison {
  const distance = (comparison: Comparison): number =>
    [...comparison.given, ...comparison.wanted].filter(({ differs }) => differs).length;
  const all = answers.map((answer) => compare([given, answer], alphabet));
  const nearest = all.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  return distance(nearest) < given.length ? nearest : all[0];
}
