// Weaves words into one piece: lifts a few, puts them back where they do best, and keeps the change unless it is much worse.
import { type Random, shuffle } from '../../random.js';
import type { Work } from '../../slices.js';
import { Board, type Box, CENTRE, emptyBox, isOnBoard, NOWHERE } from './board.js';

/** A crossing is worth so many cells of area. */
const CROSSING = 18;
/** More than any saving of area that leaving a word out could bring. */
const MISSING_WORD = 100_000;
/** A round that loosens more words than this seldom ends well. */
const MAX_LIFTED = 10;
/** The largest loss that the first round may keep. It falls evenly to nothing. */
const FIRST_TOLERANCE = 60;
/** Chance adds up to this much to each place for a word, or it would always go back where it was. */
const NOISE = 40;
/** A round starts by lifting up to so many words. */
const MAX_CHOSEN = 3;
const ROUNDS_BETWEEN_YIELDS = 16;

/** A grid's area, with a charge for being long and thin, which suits neither a phone nor a page. */
export const sizeOf = (width: number, height: number): number =>
  width * height + ((width - height) * (width - height)) / 4;

const sizeOfBox = ({ top, left, bottom, right }: Box): number => sizeOf(right - left + 1, bottom - top + 1);

class Weaver {
  readonly board: Board;
  readonly #random: Random;
  /** For each letter, where it occurs: a word, then the index in it, and so on. */
  readonly #uses: number[][] = [];
  readonly #pieces: Uint8Array;
  /** Reused, since millions of places are tried. */
  readonly #trial: Box = emptyBox();

  constructor(words: Board['words'], random: Random) {
    this.board = new Board(words);
    this.#random = random;
    this.#pieces = new Uint8Array(words.length);
    words.forEach((letters, word) =>
      letters.forEach((letter, index) => (this.#uses[letter] ??= []).push(word, index)),
    );
  }

  get score(): number {
    const { board } = this;
    let missing = 0;
    for (const place of board.places) if (place === NOWHERE) missing++;
    return CROSSING * board.crossings - sizeOfBox(board.measure()) - MISSING_WORD * missing;
  }

  /** Puts down as many of these words as can cross, each perhaps by way of another. */
  *putAll(words: readonly number[]): Work<void> {
    for (let left = words, before = Infinity; left.length && left.length < before;) {
      before = left.length;
      const failed: number[] = [];
      for (const word of left) {
        if (!this.#putBest(word, this.board.measure())) failed.push(word);
        yield;
      }
      left = failed;
    }
  }

  /** Lifts some words and puts them back. Gives whether that went through; if not, the board is left half done. */
  rework(): boolean {
    const { board } = this;
    const lifted: number[] = [];
    for (let more = Math.floor(this.#random() * MAX_CHOSEN); more >= 0; more--)
      this.#lift(Math.floor(this.#random() * board.words.length), lifted);
    this.#liftLoose(lifted);
    if (lifted.length > MAX_LIFTED) return false;
    const box = board.measure();
    const missing = this.#pick((word) => board.places[word] === NOWHERE && !lifted.includes(word));
    const order = shuffle(missing < 0 ? lifted : [...lifted, missing], this.#random);
    const failed = order.filter((word) => !this.#putBest(word, box));
    for (const word of failed) this.#putBest(word, box);
    return true;
  }

  /** Goes back to other places. */
  restore(places: Int32Array): void {
    const { board } = this;
    for (let word = 0; word < places.length; word++)
      if (board.places[word] !== places[word] && board.places[word] !== NOWHERE) board.lift(word);
    for (let word = 0; word < places.length; word++)
      if (board.places[word] !== places[word]) board.put(word, places[word]);
  }

  /** A word that passes a test, or -1. */
  #pick(test: (word: number) => boolean): number {
    const count = this.board.words.length;
    const first = Math.floor(this.#random() * count);
    for (let turn = 0; turn < count; turn++) if (test((first + turn) % count)) return (first + turn) % count;
    return -1;
  }

  /** Also lifts one of any two words that only this one let lie side by side. */
  #lift(word: number, lifted: number[]): void {
    const { board } = this;
    const place = board.places[word];
    if (place === NOWHERE) return;
    board.lift(word);
    lifted.push(word);
    for (let index = 1; index < board.words[word].length; index++) {
      const before = board.crosser(place, index - 1);
      const next = board.crosser(place, index);
      if (before >= 0 && next >= 0) this.#lift(this.#random() < 0.5 ? before : next, lifted);
    }
  }

  /** Lifts every word that is not in the largest piece. */
  #liftLoose(lifted: number[]): void {
    const { board } = this;
    const pieces = this.#pieces.fill(0);
    let largest = 0;
    let most = 0;
    let all = 0;
    for (let word = 0; word < pieces.length; word++) {
      if (pieces[word] || board.places[word] === NOWHERE) continue;
      const count = this.#mark(word, word + 1);
      all += count;
      if (count > most) [largest, most] = [word + 1, count];
    }
    const isHopeless = lifted.length + all - most > MAX_LIFTED;
    for (let word = 0; word < pieces.length; word++) {
      if (!pieces[word] || pieces[word] === largest) continue;
      if (!isHopeless) board.lift(word);
      lifted.push(word);
    }
  }

  /** Gives a word and all that are joined to it the number of their piece, and counts them. */
  #mark(word: number, piece: number): number {
    const { board } = this;
    let count = 1;
    this.#pieces[word] = piece;
    for (let index = 0; index < board.words[word].length; index++) {
      const other = board.crosser(board.places[word], index);
      if (other >= 0 && !this.#pieces[other]) count += this.#mark(other, piece);
    }
    return count;
  }

  /** Puts a word where it gains most, give or take a little, and widens `box` to hold it. */
  #putBest(word: number, box: Box): boolean {
    const { board } = this;
    const letters = board.words[word];
    let best = box.top > box.bottom ? CENTRE : NOWHERE;
    let bestGain = -Infinity;
    for (let index = 0; index < letters.length; index++) {
      const uses = this.#uses[letters[index]];
      for (let use = 0; use < uses.length; use += 2) {
        if (board.places[uses[use]] === NOWHERE) continue;
        const place = board.placeAcross(uses[use], uses[use + 1], index);
        const crossings = place < 0 ? -1 : board.countCrossings(word, place);
        if (crossings < 0) continue;
        const trial = board.widen(box, word, place, this.#trial);
        const gain = CROSSING * crossings - sizeOfBox(trial) + NOISE * this.#random();
        if (gain <= bestGain || !isOnBoard(trial)) continue;
        best = place;
        bestGain = gain;
      }
    }
    if (best === NOWHERE) return false;
    board.put(word, best);
    board.widen(box, word, best);
    return true;
  }
}

/** Few words need few rounds. Many long ones get few too, since each of their rounds tries far more places. */
function roundsFor(words: Board['words']): number {
  const letters = words.reduce((sum, { length }) => sum + length, 0);
  return Math.floor(Math.min(450 * words.length, 16_000, (40_000_000 * words.length) / (letters * letters)));
}

/**
 * The best places found. Words that could not be joined to the others have none.
 * @param effort The share of the usual rounds to spend.
 */
export function* weave(words: Board['words'], random: Random, effort: number): Work<Int32Array> {
  const rounds = Math.floor(roundsFor(words) * effort);
  const weaver = new Weaver(words, random);
  const { places } = weaver.board;
  yield* weaver.putAll(shuffle([...words.keys()], random).sort((a, b) => words[b].length - words[a].length));
  const kept = places.slice();
  const best = places.slice();
  let keptScore = weaver.score;
  let bestScore = keptScore;
  for (let round = 0; round < rounds; round++) {
    const score = weaver.rework() ? weaver.score : -Infinity;
    if (score >= keptScore - FIRST_TOLERANCE * (1 - round / rounds) * random()) {
      kept.set(places);
      keptScore = score;
    } else weaver.restore(kept);
    if (score > bestScore) {
      best.set(places);
      bestScore = score;
    }
    if (round % ROUNDS_BETWEEN_YIELDS === 0) yield;
  }
  return best;
}
