import { isCount, isText, listOf } from '../checks.js';
import { toShown } from '../language/punctuation.js';
import { type Result, type ResultItem, toResult } from '../results/result.js';
import { isOver } from './grid.js';
import { listResults } from './modes/list.js';
import type { Round, Rules } from './state.js';

/** A word counts if it was found. A list is one game; the word in play is no item until it is over. */
export function resultOf(round: Round, { source }: Rules, heading: string, milliseconds: number): Result {
  const { puzzle } = round;
  const isList = puzzle.kind === 'list';
  const played = isOver(round) ? listResults(round) : (puzzle.results ?? []);
  // The first release saved neither hints nor wrong guesses.
  const items = played.map(({ word, won, guesses, hints, wrong }, place): ResultItem => ({
    word: toShown(word),
    clue: (isList ? source.entries[place] : (puzzle.boards?.[place] ?? puzzle)).clue,
    correct: won,
    attempts: guesses,
    hints: isCount(hints) ? Number(hints) : 0,
    wrong: wrong && listOf(isText)(wrong) ? wrong : [],
  }));
  const total = isList ? source.entries.length : (puzzle.boards?.length ?? 1);
  return toResult({ game: 'jordle', heading, completed: items.length === total, total, milliseconds, items });
}
