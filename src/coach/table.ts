import { markLetters } from '../core/jordle/marks.js';
import type { Lexicon } from './lexicon.js';
import type { Work } from '../core/slices.js';

export type Cells = Uint8Array | Uint16Array;

/** The marks of some guesses against some answers: a row for each answer, with a cell for each guess. */
export interface Table {
  readonly cells: Cells;
  /** Cells in a row: the guesses, padded to a multiple of 16. */
  readonly stride: number;
  /** One more than the largest cell. */
  readonly codes: number;
}

/** Up to this length, a row's marks fit in 16 bits. */
const MAX_SUMMED_LENGTH = 10;

/** Marks as a number in base 3, with the first tile lowest. */
export function encodeMarks(marks: string): number {
  let code = 0;
  for (let place = marks.length; place--;) code = code * 3 + 'iyg'.indexOf(marks[place]);
  return code;
}

/** A word with one letter in some places, and another in the rest. */
export function spell(length: number, places: number, letter: string, other: string): string[] {
  const letters: string[] = [];
  for (let place = 0; place < length; place++) letters.push((places >> place) & 1 ? letter : other);
  return letters;
}

/** The marks of a guess that has a letter in some places, against an answer that has it in others. */
export const markPlaces = (length: number, inGuess: number, inAnswer: number): string =>
  markLetters(spell(length, inGuess, 'x', 'a'), spell(length, inAnswer, 'x', 'b'));

/** What a cell counts for against a table's limit: its bytes, or for long words the time that it takes to fill. */
export const cellWeight = (length: number): number =>
  length <= 5 ? 1 : length <= MAX_SUMMED_LENGTH ? 2 : 100;

/** Gives, for a letter, each set of places that it has in some of the words, and where in the list those are. */
export type Holders = (letter: string) => [places: number, holders: number[]][];

export function holdersOf(lexicon: Lexicon, words: readonly number[]): Holders {
  const { length, parts, partsOfWords, partsOfLetters } = lexicon;
  const holders: (number[] | undefined)[] = Array<undefined>(parts.length);
  for (let index = 0; index < words.length; index++) {
    for (let slot = 0; slot < length; slot++)
      (holders[partsOfWords[words[index] * length + slot]] ??= []).push(index);
  }
  const known = new Map<string, ReturnType<Holders>>();
  return (letter) => {
    const found = known.get(letter) ?? [];
    if (!found.length)
      partsOfLetters
        .get(letter)
        ?.forEach((part, places) => holders[part] && found.push([places, holders[part]]));
    known.set(letter, found);
    return found;
  };
}

/**
 * Each letter is marked without regard to the others, so an answer's row is the sum of one cached row for each of
 * its parts. No sum overflows a cell, so whole 32-bit words are added: four guesses at once at five letters.
 */
export function* buildTable(
  lexicon: Lexicon,
  guesses: readonly number[],
  answers: readonly number[],
  holders: Holders = holdersOf(lexicon, guesses),
): Work<Table> {
  const { length, parts, partsOfWords } = lexicon;
  const stride = Math.ceil(guesses.length / 16) * 16;
  const CellArray = length <= 5 ? Uint8Array : Uint16Array;
  const cells = new CellArray(answers.length * stride);
  if (length > MAX_SUMMED_LENGTH) return yield* numberMarks(lexicon, guesses, answers, cells, stride);
  const words = new Int32Array(cells.buffer);
  const partRows: Int32Array[] = [];
  const shares = new Map<number, number>();

  function partRow(part: number): Int32Array {
    const { letter, places } = parts[part];
    const row = new CellArray(stride);
    for (const [inGuess, some] of holders(letter)) {
      const key = (inGuess << 16) | places;
      let share = shares.get(key);
      if (share === undefined) shares.set(key, (share = encodeMarks(markPlaces(length, inGuess, places))));
      setCells(row, some, share);
    }
    return new Int32Array(row.buffer);
  }

  for (let row = 0; row < answers.length; row++) {
    yield row / answers.length;
    for (let slot = 0; slot < length; slot += 5) {
      const five = [0, 1, 2, 3, 4].map((step) => {
        const part = slot + step < length ? partsOfWords[answers[row] * length + slot + step] : 0;
        return (partRows[part] ??= partRow(part));
      });
      addRows(words, row, five);
    }
  }
  return { cells, stride, codes: 3 ** length };
}

/** The marks of long words are too sparse to index an array, so each guess numbers those that it gets. */
function* numberMarks(
  { lettersOf }: Lexicon,
  guesses: readonly number[],
  answers: readonly number[],
  cells: Cells,
  stride: number,
): Work<Table> {
  const spelled = answers.map(lettersOf);
  for (const [column, guess] of guesses.entries()) {
    yield column / guesses.length;
    const letters = lettersOf(guess);
    const numbers = new Map<string, number>();
    spelled.forEach((answer, row) => {
      const marks = markLetters(letters, answer);
      numbers.set(marks, (cells[row * stride + column] = numbers.get(marks) ?? numbers.size));
    });
  }
  return { cells, stride, codes: answers.length };
}

function setCells(cells: Cells, places: readonly number[], code: number): void {
  for (let index = 0; index < places.length; index++) cells[places[index]] = code;
}

function addRows(table: Int32Array, row: number, [a, b, c, d, e]: Int32Array[]): void {
  const width = a.length;
  // Four words a turn, since an engine checks each array again on every turn of a loop.
  for (let i = 0, at = row * width; i < width; i += 4, at += 4) {
    const j = i + 1,
      k = i + 2,
      l = i + 3;
    table[at] += (a[i] + b[i] + c[i] + d[i] + e[i]) | 0;
    table[at + 1] += (a[j] + b[j] + c[j] + d[j] + e[j]) | 0;
    table[at + 2] += (a[k] + b[k] + c[k] + d[k] + e[k]) | 0;
    table[at + 3] += (a[l] + b[l] + c[l] + d[l] + e[l]) | 0;
  }
}
