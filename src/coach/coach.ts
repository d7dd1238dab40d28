import type { Clue, Difficulty } from '../core/jordle/difficulty.js';
import type { Row } from '../core/jordle/game.js';
import { markLetters } from '../core/jordle/marks.js';
import { type Alphabet, toLetters, toLower } from '../core/language/alphabet.js';
import { choose, LIMITS, type Position } from './choose.js';
import { buildLexicon, type Lexicon } from './lexicon.js';
import { openerKey } from './opener-key.js';
import { OPENERS } from './openers.js';
import { luck, skill, type Split } from './scores.js';
import { runInSlices, within, type Work, type WorkOptions } from './slices.js';

export interface CoachOptions extends WorkOptions {
  /** The coach offers only guesses that this allows. Default `normal`. */
  readonly difficulty?: Difficulty;
}

export interface Suggestion {
  readonly guess: string;
  /** The number of answers that still fit. */
  readonly remaining: number;
}

export interface ReviewedGuess {
  readonly guess: string;
  /** The number of answers that fitted before the guess, and after it. */
  readonly before: number;
  readonly after: number;
  /** What the coach would have played. */
  readonly best: string;
  /** Both from 0 to 100. */
  readonly skill: number;
  readonly luck: number;
}

/** It sees only guesses and their marks, never an answer. Rows that no word fits make it reject with a `RangeError`. */
export interface Coach {
  /** The guess with the lowest expected number of guesses. */
  suggest(rows: readonly Row[], options?: CoachOptions): Promise<Suggestion>;
  review(rows: readonly Row[], options?: CoachOptions): Promise<ReviewedGuess[]>;
  /** The answers that fit the rows. */
  fitting(rows: readonly Row[], options?: WorkOptions): Promise<string[]>;
  /** Cancels any work and frees the memory. */
  dispose(): void;
}

type Groups = Map<string, number[]>;

export class ListCoach implements Coach {
  readonly #alphabet: Alphabet;
  #lists?: readonly [answers: readonly string[], guesses: readonly string[]];
  #lexicon?: Lexicon;
  /** The split of the whole list by the last opening guess: every later call of a game needs it again. */
  #opening?: { key: string; groups: Groups };
  readonly #choices = new Map<string, number>();

  constructor(answers: readonly string[], guesses: readonly string[], alphabet: Alphabet) {
    this.#lists = [answers, guesses];
    this.#alphabet = alphabet;
  }

  suggest(rows: readonly Row[], options: CoachOptions = {}): Promise<Suggestion> {
    return this.#run(rows, options, (lexicon, positions) => this.#suggest(lexicon, positions[rows.length]));
  }

  review(rows: readonly Row[], options: CoachOptions = {}): Promise<ReviewedGuess[]> {
    return this.#run(rows, options, (lexicon, positions) => this.#review(lexicon, positions, rows));
  }

  fitting(rows: readonly Row[], options: WorkOptions = {}): Promise<string[]> {
    return this.#run(rows, options, function* ({ words }, positions) {
      yield;
      return positions[rows.length].fitting.map((word) => words[word]);
    });
  }

  dispose(): void {
    this.#lists = this.#lexicon = this.#opening = undefined;
    this.#choices.clear();
  }

  #run<T>(
    rows: readonly Row[],
    options: CoachOptions,
    then: (lexicon: Lexicon, positions: Position[]) => Work<T>,
  ): Promise<T> {
    const throwIfAborted = (): void => {
      options.signal?.throwIfAborted();
      if (!this.#lists) throw new Error('This coach has been disposed of.');
    };
    return runInSlices(this.#prepare(rows, options.difficulty ?? 'normal', then), {
      ...options,
      signal: { throwIfAborted },
    });
  }

  /** Works out the position before each row and after the last, then goes on. */
  *#prepare<T>(
    rows: readonly Row[],
    difficulty: Difficulty,
    then: (lexicon: Lexicon, positions: Position[]) => Work<T>,
  ): Work<T> {
    if (!/^(normal|hard|ultra)$/.test(difficulty))
      throw new RangeError(`There is no difficulty "${difficulty}".`);
    const [answers = [], guesses = []] = this.#lists ?? [];
    const lexicon = (this.#lexicon ??= yield* buildLexicon(answers, guesses, this.#alphabet));
    const positions: Position[] = [
      { fitting: [...Array(lexicon.answerCount).keys()], clues: [], difficulty },
    ];
    for (const [index, { guess, marks }] of rows.entries()) {
      const clue: Clue = { letters: toLetters(guess, this.#alphabet), marks };
      if (clue.letters.length !== lexicon.length || !RegExp(`^[gyi]{${lexicon.length}}$`).test(marks)) {
        throw new RangeError(
          `Row ${index + 1} needs ${lexicon.length} letters, and as many marks of g, y and i.`,
        );
      }
      const { clues } = positions[index];
      const left = (yield* this.#group(lexicon, positions[index], clue.letters)).get(marks);
      if (!left) throw new RangeError(`No word in the list fits the marks up to row ${index + 1}.`);
      positions.push({ fitting: left, clues: [...clues, clue], difficulty });
    }
    return yield* then(lexicon, positions);
  }

  *#choose(lexicon: Lexicon, position: Position, limits = LIMITS): Work<number> {
    const { clues, difficulty } = position;
    const opener = clues.length ? -1 : lexicon.words.indexOf(OPENERS[openerKey(lexicon, difficulty)] ?? '');
    const key = JSON.stringify([clues, difficulty]);
    const guess =
      opener >= 0 ? opener : (this.#choices.get(key) ?? (yield* choose(lexicon, position, limits)).guess);
    if (limits === LIMITS) this.#choices.set(key, guess);
    return guess;
  }

  *#suggest(lexicon: Lexicon, position: Position): Work<Suggestion> {
    return {
      guess: lexicon.words[yield* this.#choose(lexicon, position)],
      remaining: position.fitting.length,
    };
  }

  *#review(lexicon: Lexicon, positions: readonly Position[], rows: readonly Row[]): Work<ReviewedGuess[]> {
    const reviewed: ReviewedGuess[] = [];
    // Only a run of wasted guesses leaves several large positions. They share the effort of two.
    const large = positions
      .slice(0, -1)
      .filter(({ fitting, clues }) => clues.length && fitting.length > 150).length;
    const limits = large > 1 ? { ...LIMITS, effort: (1.5 * LIMITS.effort) / large } : LIMITS;
    for (const [index, { guess, marks }] of rows.entries()) {
      const [{ fitting }, after] = positions.slice(index);
      const best = yield* within(
        index / rows.length,
        (index + 1) / rows.length,
        this.#choose(lexicon, positions[index], limits),
      );
      const played = toSplit(yield* this.#group(lexicon, positions[index], after.clues[index].letters));
      reviewed.push({
        guess: toLower(guess, this.#alphabet),
        before: fitting.length,
        after: after.fitting.length,
        best: lexicon.words[best],
        skill: skill(played, toSplit(yield* this.#group(lexicon, positions[index], lexicon.lettersOf(best)))),
        luck: luck(played, marks),
      });
    }
    return reviewed;
  }

  /** Sorts a position's answers by the marks that they would give a guess, which need not be a word. */
  *#group(lexicon: Lexicon, { fitting, clues }: Position, guess: readonly string[]): Work<Groups> {
    const key = guess.join();
    if (!clues.length && this.#opening?.key === key) return this.#opening.groups;
    const groups: Groups = new Map();
    for (const [index, answer] of fitting.entries()) {
      if (index % 128 === 0) yield;
      const marks = markLetters(guess, lexicon.lettersOf(answer));
      if (!groups.get(marks)?.push(answer)) groups.set(marks, [answer]);
    }
    if (!clues.length) this.#opening = { key, groups };
    return groups;
  }
}

const toSplit = (groups: Groups): Split => new Map([...groups].map(([marks, { length }]) => [marks, length]));
