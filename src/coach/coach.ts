import { type ScoredRow, toClue } from '../core/jordle/grid.js';
import { DEFAULT_MAX_GUESSES } from '../core/jordle/limits.js';
import { markLetters } from '../core/jordle/marks.js';
import type { Alphabet } from '../core/language/alphabet.js';
import type { CoachNotes } from '../core/words/coach-notes.js';
import { marker } from './allows.js';
import { choose, LIMITS, type Position } from './choose.js';
import { type Lexicon, readAnswers } from './lexicon.js';
import { openerKey } from './opener-key.js';
import { runInSlices, type Work, type WorkOptions } from '../core/slices.js';
import type { CoachOptions, Suggestion } from './types.js';

export type Groups = Map<string, number[]>;

/** Larger than any built-in list. Naming a huge list to look up its opener would be a long task. */
const MAX_OPENER_ANSWERS = 5000;

/** Follows a game through some lists, and chooses guesses. `reviewGame` builds on it. */
export class ListCoach {
  readonly #alphabet: Alphabet;
  readonly #lists: readonly [answers: readonly string[], guesses: readonly string[]];
  readonly #notes?: CoachNotes;
  #lexicon?: Lexicon;
  /** The split of the whole list by the last opening guess: every later call of a game needs it again. */
  #opening?: { key: string; groups: Groups };
  readonly #choices = new Map<string, number>();

  constructor(
    answers: readonly string[],
    guesses: readonly string[],
    alphabet: Alphabet,
    notes?: CoachNotes,
  ) {
    this.#notes = notes;
    this.#lists = [answers, guesses];
    this.#alphabet = alphabet;
  }

  suggest(rows: readonly ScoredRow[], options: CoachOptions): Promise<Suggestion> {
    return this.run(rows, options, (lexicon, positions) => this.#suggest(lexicon, positions[rows.length]));
  }

  fitting(rows: readonly ScoredRow[], options: WorkOptions): Promise<string[]> {
    return this.run(rows, options, function* ({ words }, positions) {
      yield;
      return positions[rows.length].fitting.map((word) => words[word]);
    });
  }

  /** Does some work in slices, given the position before each row and after the last. */
  run<T>(
    rows: readonly ScoredRow[],
    options: CoachOptions,
    then: (lexicon: Lexicon, positions: Position[]) => Work<T>,
  ): Promise<T> {
    return runInSlices(this.#prepare(rows, options, then), options);
  }

  *#prepare<T>(
    rows: readonly ScoredRow[],
    { difficulty = 'normal', maxGuesses = DEFAULT_MAX_GUESSES }: CoachOptions,
    then: (lexicon: Lexicon, positions: Position[]) => Work<T>,
  ): Work<T> {
    const read =
      this.#lexicon ?? (yield* readAnswers(...this.#lists, this.#alphabet, this.#notes?.offensive));
    // Another call may have finished reading first.
    const lexicon = (this.#lexicon ??= read);
    const positions: Position[] = [
      { fitting: [...Array(lexicon.answerCount).keys()], clues: [], difficulty, tries: maxGuesses },
    ];
    for (const [index, row] of rows.entries()) {
      const clue = toClue(row, this.#alphabet);
      const { marks } = row;
      if (clue.letters.length !== lexicon.length || !RegExp(`^[gyi]{${lexicon.length}}$`).test(marks)) {
        throw new RangeError(
          `Row ${index + 1} needs ${lexicon.length} letters, and as many marks of g, y and i.`,
        );
      }
      const { clues } = positions[index];
      const left = (yield* this.group(lexicon, positions[index], clue.letters)).get(marks);
      if (!left) throw new RangeError(`No word in the list fits the marks up to row ${index + 1}.`);
      // Once the tries are spent there is nothing left to lose, and only the guesses count.
      const tries = positions[index].tries - 1 || Infinity;
      positions.push({ fitting: left, clues: [...clues, clue], difficulty, tries });
    }
    return yield* then(lexicon, positions);
  }

  /** The best guess in a position, with a share of the usual effort. */
  *choose(lexicon: Lexicon, position: Position, share = 1): Work<number> {
    const { clues, difficulty, tries } = position;
    const key = JSON.stringify([clues, difficulty, tries, share]);
    // The stored openers were found for the usual tries, and lose no more games with more.
    const mayBeStored =
      !clues.length && tries >= DEFAULT_MAX_GUESSES && lexicon.answerCount < MAX_OPENER_ANSWERS;
    if (mayBeStored) yield* lexicon.readGuesses();
    const opener = mayBeStored && this.#notes?.openers[openerKey(lexicon, difficulty)];
    const guess = opener ? lexicon.words.indexOf(opener) : (this.#choices.get(key) ?? -1);
    if (guess >= 0) return guess;
    const choice = yield* choose(lexicon, position, { ...LIMITS, effort: share * LIMITS.effort });
    this.#choices.set(key, choice.guess);
    return choice.guess;
  }

  *#suggest(lexicon: Lexicon, position: Position): Work<Suggestion> {
    return {
      guess: lexicon.words[yield* this.choose(lexicon, position)],
      remaining: position.fitting.length,
    };
  }

  /** Sorts a position's answers by the marks that they would give a guess, which need not be a word. */
  *group(lexicon: Lexicon, { fitting, clues }: Position, guess: readonly string[]): Work<Groups> {
    const key = guess.join();
    if (!clues.length && this.#opening?.key === key) return this.#opening.groups;
    const groups: Groups = new Map();
    const byCode = new Map<number, number[]>();
    const codeOf = marker(lexicon, guess);
    for (let index = 0; index < fitting.length; index++) {
      if (index % 128 === 0) yield;
      const answer = fitting[index];
      const code = codeOf(answer);
      if (byCode.get(code)?.push(answer)) continue;
      const group = [answer];
      byCode.set(code, group);
      groups.set(markLetters(guess, lexicon.lettersOf(answer)), group);
    }
    if (!clues.length) this.#opening = { key, groups };
    return groups;
  }
}
