// Seeds depend on the exact output of everything in this folder.

/** The side of the surface that words are tried out on. A hundred of the longest words need under half of it. */
const SIDE = 256;
/** A word's place is twice its first cell, plus 1 if it goes down. */
export const NOWHERE = -1;
export const CENTRE = 2 * (SIDE / 2) * (SIDE + 1);

const stepOf = (place: number): number => (place & 1 ? SIDE : 1);
export const rowOf = (place: number): number => place >> 9;
export const columnOf = (place: number): number => (place >> 1) & (SIDE - 1);

/** The rectangle round some words. Its last row and column belong to it. */
export interface Box {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export const emptyBox = (): Box => ({ top: SIDE, left: SIDE, bottom: 0, right: 0 });

/** A surface on which words are put down and lifted again. A word is its index, and a letter a number from 1. */
export class Board {
  readonly words: readonly (readonly number[])[];
  readonly places: Int32Array;
  crossings = 0;
  readonly #letters = new Uint16Array(SIDE * SIDE);
  /** For each cell, the word across it and the word down it, counted from 1. */
  readonly #owners = new Uint8Array(2 * SIDE * SIDE);

  constructor(words: readonly (readonly number[])[]) {
    this.words = words;
    this.places = new Int32Array(words.length).fill(NOWHERE);
  }

  /** Where a word would start, for its letter `index` to cross the letter `otherIndex` of one that is down. */
  placeAcross(other: number, otherIndex: number, index: number): number {
    const place = this.places[other];
    const crossing = (place + 2 * otherIndex * stepOf(place)) ^ 1;
    return this.#owners[crossing] ? NOWHERE : crossing - 2 * index * stepOf(crossing);
  }

  /** The crossings that a word would make there; -1 if it may not lie there. */
  countCrossings(word: number, place: number): number {
    const letters = this.#letters;
    const wanted = this.words[word];
    const step = stepOf(place);
    const side = SIDE + 1 - step;
    let cell = place >> 1;
    let crossings = 0;
    if (letters[cell - step] || letters[cell + wanted.length * step]) return -1;
    for (let index = 0; index < wanted.length; index++, cell += step) {
      if (!letters[cell]) {
        if (letters[cell - side] || letters[cell + side]) return -1;
      } else if (letters[cell] !== wanted[index] || this.#owners[2 * cell + (place & 1)]) return -1;
      else crossings++;
    }
    return crossings;
  }

  put(word: number, place: number): void {
    const wanted = this.words[word];
    const step = 2 * stepOf(place);
    this.places[word] = place;
    for (let index = 0, at = place; index < wanted.length; index++, at += step) {
      if (this.#owners[at ^ 1]) this.crossings++;
      this.#owners[at] = word + 1;
      this.#letters[at >> 1] = wanted[index];
    }
  }

  lift(word: number): void {
    const place = this.places[word];
    const step = 2 * stepOf(place);
    this.places[word] = NOWHERE;
    for (let left = this.words[word].length, at = place; left--; at += step) {
      this.#owners[at] = 0;
      if (this.#owners[at ^ 1]) this.crossings--;
      else this.#letters[at >> 1] = 0;
    }
  }

  /** The word that crosses a place at this many letters along it, or -1. */
  crosser(place: number, index: number): number {
    return this.#owners[(place + 2 * index * stepOf(place)) ^ 1] - 1;
  }

  /** Widens a box to hold a word at a place, or writes the wider box into another. */
  widen(box: Box, word: number, place: number, wider = box): Box {
    const last = place + 2 * (this.words[word].length - 1) * stepOf(place);
    wider.top = Math.min(box.top, rowOf(place));
    wider.left = Math.min(box.left, columnOf(place));
    wider.bottom = Math.max(box.bottom, rowOf(last));
    wider.right = Math.max(box.right, columnOf(last));
    return wider;
  }

  measure(): Box {
    const box = emptyBox();
    for (let word = 0; word < this.places.length; word++)
      if (this.places[word] !== NOWHERE) this.widen(box, word, this.places[word]);
    return box;
  }
}

/** Whether a box keeps clear of the surface's edge, where a row would run on into the next. */
export const isOnBoard = ({ top, left, bottom, right }: Box): boolean =>
  top > 0 && left > 0 && bottom < SIDE - 1 && right < SIDE - 1;
