// One try at putting a list's words on a grid.
import { type Random, shuffle } from '../random.js';
import type { Work } from '../slices.js';
import { AXES, type Canvas } from './canvas.js';
import { cellsOf, type Line } from './lines.js';

/** How many places are tried in one direction before the next has its turn. */
const PLACES_TO_TRY = 12;

/** Where a word is spelled inside another. */
interface Inside {
  readonly host: Candidate;
  /** The places of its first and its last letter in the host. */
  readonly first: number;
  readonly last: number;
}

export interface Candidate {
  readonly letters: readonly string[];
  readonly insides: readonly Inside[];
}

export interface Placing {
  readonly canvas: Canvas;
  readonly lines: ReadonlyMap<Candidate, Line>;
  /** How many words there was no room for. */
  readonly crowdedOut: number;
  /** Each axis that is allowed has at least about half of an equal share of the words, and none has them all. */
  readonly isMixed: boolean;
}

export interface PlaceOptions {
  /** How many of `STEPS` are allowed. */
  readonly directions: number;
  /** Words cross wherever they can. On a roomy grid that would leave them in one heap. */
  readonly isTight: boolean;
  readonly random: Random;
}

/** Finds a word in longer ones. A palindrome reads both ways, and counts once. */
export function findInsides(letters: readonly string[], hosts: readonly Candidate[]): Inside[] {
  const found: Inside[] = [];
  for (const host of hosts)
    for (let start = 0, end = letters.length - 1; end < host.letters.length; start++, end++) {
      if (letters.every((letter, at) => letter === host.letters[start + at]))
        found.push({ host, first: start, last: end });
      else if (letters.every((letter, at) => letter === host.letters[end - at]))
        found.push({ host, first: end, last: start });
    }
  return found;
}

function placeAlong(
  canvas: Canvas,
  letters: readonly string[],
  direction: number,
  { isTight, random }: PlaceOptions,
): Line | undefined {
  const byCrossings: number[][] = [];
  for (const place of canvas.places) {
    const crossings = canvas.crossings(letters, place, direction);
    if (crossings >= 0) (byCrossings[isTight ? crossings : 0] ??= []).push(place);
  }
  let tries = PLACES_TO_TRY;
  for (const places of byCrossings.filter(Boolean).reverse())
    while (places.length && tries-- > 0) {
      const [place] = places.splice(Math.floor(random() * places.length), 1);
      const line = canvas.tryWord(letters, place, direction);
      if (line) return line;
    }
  return undefined;
}

/**
 * Gives each word, longest first, the least used direction that has room for it. A word that is inside another,
 * as sun is in sunflower, is on the grid already. It is left out if it is there twice, or in a way not allowed.
 */
export function* placeWords(
  canvas: Canvas,
  words: readonly Candidate[],
  options: PlaceOptions,
): Work<Placing> {
  const { directions, random } = options;
  const ownLines = new Map<Candidate, Line>();
  const lines = new Map<Candidate, Line>();
  const uses = Array.from({ length: 2 * AXES }, () => 0);
  const allowed = [...uses.keys()].slice(0, directions);
  const usesOfAxis = (direction: number): number => uses[direction % AXES] + uses[(direction % AXES) + AXES];
  let crowdedOut = 0;
  for (const word of words) {
    const insides = word.insides.flatMap(({ host, first, last }) => {
      const line = ownLines.get(host);
      return line ? [{ from: cellsOf(line)[first], to: cellsOf(line)[last], isBackwards: first > last }] : [];
    });
    if (insides.length) {
      const [{ isBackwards, ...line }] = insides;
      if (insides.length === 1 && (!isBackwards || directions > AXES)) lines.set(word, line);
      continue;
    }
    const order = shuffle(allowed, random).sort((a, b) => usesOfAxis(a) - usesOfAxis(b) || uses[a] - uses[b]);
    for (const direction of order) {
      const line = placeAlong(canvas, word.letters, direction, options);
      yield;
      if (!line) continue;
      uses[direction]++;
      ownLines.set(word, line);
      lines.set(word, line);
      break;
    }
    if (!lines.has(word)) crowdedOut++;
  }
  const axes = Math.min(directions, AXES);
  const least = Math.floor((ownLines.size + axes) / (2 * axes));
  const most = Math.max(1, ownLines.size - 1);
  const isMixed = allowed.map(usesOfAxis).every((count) => count >= least && count <= most);
  return { canvas, lines, crowdedOut, isMixed };
}
