import type { Cell, Line } from './lines.js';

/** A step from one letter of a word to the next. Each is four places from its opposite. */
export const STEPS: readonly Cell[] = [
  [0, 1],
  [1, 0],
  [1, 1],
  [-1, 1],
  [0, -1],
  [-1, 0],
  [-1, -1],
  [1, -1],
];
export const AXES = 4;

/** Words as a tree of their characters. */
export interface Trie {
  readonly next: Map<string, Trie>;
  isWord?: boolean;
}

/** People read a word through its accents. */
export const toPlain = (text: string): string => text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');

export function toTrie(words: readonly string[]): Trie {
  const root: Trie = { next: new Map() };
  for (const word of words) {
    let node = root;
    for (const character of toPlain(word)) {
      const child = node.next.get(character) ?? { next: new Map() };
      node.next.set(character, child);
      node = child;
    }
    node.isWord = true;
  }
  return root;
}

/**
 * A grid that is being written. It keeps one rule: a run of cells that spells a guarded word, in any direction,
 * lies wholly inside one word that was put there. So no word of the list comes twice, and chance spells nothing rude.
 */
export class Canvas {
  /** Every place on the grid, row by row. */
  readonly places: number[] = [];
  readonly #guarded: Trie;
  /** Each row ends in a place that is never written, so that no run goes round the edge. */
  readonly #stride: number;
  readonly #offsets: readonly number[];
  /** Empty text where a letter can go, and `undefined` off the grid. */
  readonly #letters: (string | undefined)[];
  readonly #plain: string[];
  /** By axis and place: the number of the word that lies there, or 0. */
  readonly #owners: Uint16Array[];
  #words = 0;

  constructor(height: number, width: number, guarded: Trie) {
    const stride = (this.#stride = width + 1);
    const length = height * stride;
    this.#guarded = guarded;
    this.#offsets = STEPS.map(([down, across]) => down * stride + across);
    this.#letters = Array.from({ length }, (_, place) => (place % stride < width ? '' : undefined));
    this.#plain = Array.from({ length }, () => '');
    this.#owners = Array.from({ length: AXES }, () => new Uint16Array(length));
    this.#letters.forEach((letter, place) => letter === '' && this.places.push(place));
  }

  get rows(): string[][] {
    const rows: string[][] = [];
    for (const place of this.places) (rows[this.#toCell(place)[0]] ??= []).push(this.#letters[place] ?? '');
    return rows;
  }

  isEmpty(place: number): boolean {
    return this.#letters[place] === '';
  }

  /** How many letters a word would share with others from this place on, or -1 if it cannot lie there. */
  crossings(letters: readonly string[], start: number, direction: number): number {
    const [offset, owners] = [this.#offsets[direction], this.#owners[direction % AXES]];
    let count = 0;
    for (let at = 0, place = start; at < letters.length; at++, place += offset) {
      const there = place < 0 ? undefined : this.#letters[place];
      if (there === '') continue;
      if (there !== letters[at] || owners[place]) return -1;
      count++;
    }
    return count;
  }

  /** Puts a word where `crossings` has found room, unless that would break the rule. */
  tryWord(letters: readonly string[], start: number, direction: number): Line | undefined {
    const owners = this.#owners[direction % AXES];
    const places = letters.map((_, at) => start + at * this.#offsets[direction]);
    const fresh = places.filter((place) => this.isEmpty(place));
    places.forEach((place, at) => {
      this.#write(place, letters[at]);
      owners[place] = this.#words + 1;
    });
    if (fresh.some((place) => this.#breaksRule(place))) {
      for (const place of fresh) this.#write(place, '');
      for (const place of places) owners[place] = 0;
      return undefined;
    }
    this.#words++;
    return { from: this.#toCell(start), to: this.#toCell(places[places.length - 1]) };
  }

  /** Puts a letter in an empty place, unless that would break the rule. */
  tryLetter(letter: string, place: number): boolean {
    this.#write(place, letter);
    if (!this.#breaksRule(place)) return true;
    this.#write(place, '');
    return false;
  }

  #toCell(place: number): Cell {
    return [Math.floor(place / this.#stride), place % this.#stride];
  }

  #write(place: number, letter: string): void {
    this.#letters[place] = letter;
    this.#plain[place] = letter && toPlain(letter);
  }

  #isWritten(place: number): boolean {
    return place >= 0 && place < this.#plain.length && this.#plain[place] !== '';
  }

  /** Looks at every run through one place. */
  #breaksRule(place: number): boolean {
    return this.#offsets.some((offset, direction) => {
      const owners = this.#owners[direction % AXES];
      for (let start = place; this.#isWritten(start); start -= offset) {
        let node: Trie | undefined = this.#guarded;
        for (let end = start; node && this.#isWritten(end); end += offset)
          for (const character of this.#plain[end]) {
            node = node?.next.get(character);
            if (node?.isWord && !(owners[start] && owners[start] === owners[end])) return true;
          }
      }
      return false;
    });
  }
}
