import { markLetters } from '../core/jordle/marks.js';
import type { Lexicon } from './lexicon.js';
import type { Work } from '../core/slices.js';

export type Cells = Uint8Array | Uint16Array | Uint32Array;

/** Up to this length, a letter's places fit in 16 bits and a row's marks in 32. */
const MAX_SUMMED_LENGTH = 16;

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

/** The narrowest cell that holds the marks of a word length. */
export const cellType = (length: number): typeof Uint8Array | typeof Uint16Array | typeof Uint32Array =>
  length <= 5 ? Uint8Array : length <= 10 ? Uint16Array : Uint32Array;

/**
 * Scores guesses against a fixed set of answers, a row at a time. Each letter of a guess is marked without
 * regard to the others, so a row is the sum of one cached column for each of its parts. No sum overflows a
 * cell, so whole 32-bit words are added: four answers at once at five letters.
 */
export class Scorer {
  /** Cells in a row: the answers, padded to a multiple of four words. */
  readonly stride: number;
  readonly #lexicon: Lexicon;
  readonly #answers: ArrayLike<number>;
  readonly #columns: (Int32Array | undefined)[];
  readonly #placesOfLetter = new Map<string, Uint16Array>();
  readonly #codes = new Map<number, number>();

  constructor(lexicon: Lexicon, answers: ArrayLike<number>) {
    this.#lexicon = lexicon;
    this.#answers = answers;
    this.stride = Math.ceil(answers.length / 16) * 16;
    this.#columns = lexicon.parts.map(() => undefined);
  }

  /** Room for some rows, and the same memory as 32-bit words. */
  allocate(rows: number): [cells: Cells, words: Int32Array] {
    const cells = new (cellType(this.#lexicon.length))(rows * this.stride);
    return [cells, new Int32Array(cells.buffer)];
  }

  /** Writes a guess's row into row `row` of a table. */
  score(guess: number, table: Int32Array, row: number): void {
    const { length, partsOfWords } = this.#lexicon;
    if (length > MAX_SUMMED_LENGTH) return this.#scorePhrase(guess, table, row);
    const column = (slot: number): Int32Array => {
      const part = slot < length ? partsOfWords[guess * length + slot] : 0;
      return this.#columns[part] ?? this.#buildColumn(part);
    };
    for (let slot = 0; slot < length; slot += 5) {
      addColumns(
        table,
        row,
        slot > 0,
        column(slot),
        column(slot + 1),
        column(slot + 2),
        column(slot + 3),
        column(slot + 4),
      );
    }
  }

  /** A phrase's marks overflow a cell, so the cell gets the place of the first answer that gives the same. */
  #scorePhrase(guess: number, table: Int32Array, row: number): void {
    const { lettersOf } = this.#lexicon;
    const letters = lettersOf(guess);
    const firsts = new Map<string, number>();
    for (let cell = 0; cell < this.#answers.length; cell++) {
      const marks = markLetters(letters, lettersOf(this.#answers[cell]));
      table[row * this.stride + cell] = firsts.get(marks) ?? cell;
      if (!firsts.has(marks)) firsts.set(marks, cell);
    }
  }

  #buildColumn(part: number): Int32Array {
    const { letter, places } = this.#lexicon.parts[part];
    const [cells, words] = this.allocate(1);
    const inAnswers = this.#placesOf(letter);
    for (let answer = 0; answer < inAnswers.length; answer++) {
      if (inAnswers[answer]) cells[answer] = this.#code(places, inAnswers[answer]);
    }
    return (this.#columns[part] = words);
  }

  /** Where each answer has a letter. */
  #placesOf(letter: string): Uint16Array {
    const { length, parts, partsOfWords } = this.#lexicon;
    const answers = this.#answers;
    let places = this.#placesOfLetter.get(letter);
    if (!places) {
      this.#placesOfLetter.set(letter, (places = new Uint16Array(answers.length)));
      for (let answer = 0; answer < answers.length; answer++) {
        for (let slot = 0; slot < length; slot++) {
          const part = parts[partsOfWords[answers[answer] * length + slot]];
          if (part.letter === letter) places[answer] = part.places;
        }
      }
    }
    return places;
  }

  /** One letter's share of the marks, from the game's own rule. */
  #code(inGuess: number, inAnswer: number): number {
    const key = (inGuess << 16) | inAnswer;
    let code = this.#codes.get(key);
    if (code === undefined) {
      // Long words seldom repeat a pair, and growing a huge map is a long task.
      if (this.#codes.size > 1e5) this.#codes.clear();
      const { length } = this.#lexicon;
      const marks = markLetters(spell(length, inGuess, 'x', 'a'), spell(length, inAnswer, 'x', 'b'));
      this.#codes.set(key, (code = encodeMarks(marks)));
    }
    return code;
  }
}

function addColumns(table: Int32Array, row: number, keep: boolean, ...[a, b, c, d, e]: Int32Array[]): void {
  const width = a.length;
  let at = row * width;
  if (keep) for (let i = 0; i < width; i++) table[at++] += a[i] + b[i] + c[i] + d[i] + e[i];
  else {
    // Four words a turn, since an engine checks each array again on every turn of a loop.
    for (let i = 0; i < width; i += 4, at += 4) {
      const j = i + 1,
        k = i + 2,
        l = i + 3;
      table[at] = (a[i] + b[i] + c[i] + d[i] + e[i]) | 0;
      table[at + 1] = (a[j] + b[j] + c[j] + d[j] + e[j]) | 0;
      table[at + 2] = (a[k] + b[k] + c[k] + d[k] + e[k]) | 0;
      table[at + 3] = (a[l] + b[l] + c[l] + d[l] + e[l]) | 0;
    }
  }
}

/** A table has a whole number of blocks of this many rows. A power of two. */
export const BLOCK = 32;

export interface Table {
  /** Row by row: a row for each guess, a cell for each answer. */
  readonly cells: Cells;
  readonly stride: number;
}

export function* buildTable(
  lexicon: Lexicon,
  guesses: ArrayLike<number>,
  answers: ArrayLike<number>,
): Work<Table> {
  const scorer = new Scorer(lexicon, answers);
  const [cells, words] = scorer.allocate(Math.ceil(guesses.length / BLOCK) * BLOCK);
  for (let row = 0; row < guesses.length; row++) {
    if (row % 64 === 0) yield row / guesses.length;
    scorer.score(guesses[row], words, row);
  }
  return { cells, stride: scorer.stride };
}

/** Renumbers a row's codes from 0. Past ten letters they are too sparse to index an array. */
export function compactRow(cells: Cells, start: number, count: number): void {
  const numbers = new Map<number, number>();
  for (let at = start; at < start + count; at++) {
    if (!numbers.has(cells[at])) numbers.set(cells[at], numbers.size);
    cells[at] = numbers.get(cells[at]) as number;
  }
}
