import { fingerprint } from '../fingerprint.js';
import { jordleFormat } from '../saves/jordle.js';
import type { SavedForm, SavedGames } from '../saves/saved-form.js';
import { gridPhase, isOver } from './grid.js';
import type { Puzzle, WordSource } from './puzzle.js';
import type { Action, Play, Rules, SavedRound } from './state.js';
import type { Result } from './statistics.js';

const listNames = new WeakMap<WordSource, string>();

/** Tells own lists apart. Built-in words go by their length alone, so that editing them loses no game. */
function nameOf(source: WordSource): string {
  const { builtIn, entries } = source;
  const name =
    listNames.get(source) ??
    fingerprint(builtIn ? `${[...builtIn[0].word].length}` : entries.map(({ word }) => word).join());
  listNames.set(source, name);
  return name;
}

/** Where a puzzle's game is saved. Copies of a dated puzzle share a slot, which keeps them in step. */
export const slotOf = (
  { date, word, kind }: Puzzle,
  { source, seed = '', maxGuesses }: Rules,
  saved: SavedGames<SavedRound>,
): string =>
  date
    ? `${date}:${fingerprint(word)}:${maxGuesses}`
    : saved.claim(`${kind}:${nameOf(source)}:${fingerprint(seed)}:${maxGuesses}`);

export const jordleSavedForm: SavedForm<Play, Action, Rules, Result, SavedRound> = {
  format: jordleFormat,
  savedAfter: ['deal', 'guess', 'hint', 'due'],

  save({ round, dealt }, rules, saved) {
    if (!round || round.puzzle.kind === 'practice') return undefined;
    const { id, puzzle, difficulty, hints, revealed } = round;
    const { word, kind, date, seed, turn, results } = puzzle;
    const slot = slotOf(puzzle, rules, saved);
    const guesses = round.rows.map(({ tiles }) => tiles.join(''));
    // An empty game is saved only to replace one that Restart or Next has left behind.
    const replacesOne = !date && dealt > 1 && saved.games[slot];
    if (!(guesses.length || hints || replacesOne)) return undefined;

    const at = saved.nextTime;
    const over = isOver(round);
    const answer = fingerprint(word);
    const won = gridPhase(round) === 'won';
    const previous = date && rules.mode.calendar?.series.before(date);
    return {
      games: {
        [slot]: { at, id, kind, answer, guesses, over, difficulty, hints, revealed, seed, turn, results },
      },
      // A past day's puzzle counts in no statistics.
      results:
        over && kind !== 'archive' ? { [id]: { at, won, guesses: guesses.length, date, previous } } : {},
    };
  },

  restore({ round, today }, rules, saved, now) {
    if (!round || round.puzzle.kind === 'practice') return [];
    const { series } = rules.mode.calendar ?? {};
    // The puzzle before today's may have been left unfinished at midnight.
    const lastDue = series?.before(today);
    return [round.puzzle, lastDue && series?.on(lastDue)].flatMap((puzzle) => {
      const game = puzzle && saved.games[slotOf(puzzle, rules, saved)];
      return game ? { type: 'restore', saved: game, now } : [];
    });
  },
};
