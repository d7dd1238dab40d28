import { fingerprint } from '../fingerprint.js';
import { jordleFormat } from '../saves/jordle.js';
import { type Part, timeAfter } from '../saves/record.js';
import type { SavedForm } from '../saves/saved-form.js';
import { isOver } from './grid.js';
import { isCounted, nameOfWords, type Puzzle } from './puzzle.js';
import type { Action, Play, Round, Rules, SavedContext, SavedRound } from './state.js';
import type { Result } from './statistics.js';

/** A longer time between two moves was not all spent playing. */
const MAX_PAUSE_MS = 120_000;

/** Where a puzzle's game is saved. Copies of a dated puzzle share a slot, which keeps them in step. */
export const slotOf = (
  { date, word, kind }: Puzzle,
  { source, seed = '', maxGuesses }: Rules,
  context: SavedContext,
): string =>
  date
    ? `${date}:${fingerprint(word)}:${maxGuesses}`
    : context.claim(`${kind}:${source.name ?? nameOfWords(source)}:${fingerprint(seed)}:${maxGuesses}`);

function saveRound(round: Round, rules: Rules, context: SavedContext): Part<Result, SavedRound> | undefined {
  const { id, line, from, puzzle, difficulty, hints, revealed, advice, isConcluded } = round;
  const { word, kind, date, seed, turn, results, origin } = puzzle;
  const slot = slotOf(puzzle, rules, context);
  const last = context.record.games[slot];
  const guesses = round.rows.map(({ tiles }) => tiles.join(''));
  // An empty game is saved only where Restart or Next has brought it.
  const isChosen = !date && (from || results?.length || kind === 'practice');
  if (!(guesses.length || hints || isChosen)) return undefined;

  const at = timeAfter(last, context.now);
  const over = isOver(round);
  const previous = date && rules.mode.calendar?.lastDue(date, context.record);
  const result = { at, won: round.phase === 'won', guesses: guesses.length, date, previous };
  const counts = over && guesses.length && isCounted(puzzle);
  const game: SavedRound = {
    ...{
      at,
      id,
      answer: fingerprint(word),
      guesses,
      spelling: round.alphabet.spelling,
      over,
      difficulty,
      hints,
      revealed,
      advice,
      seed,
      turn,
      results,
      milliseconds:
        last && (last.id === id || results?.length)
          ? (last.milliseconds ?? 0) + Math.min(at - last.at, MAX_PAUSE_MS)
          : 0,
    },
    ...(date ? over && origin && { origin, word } : { line, from }),
    // An older script knows no practice, and would take the whole record for damaged.
    kind: kind === 'practice' ? 'random' : kind,
  };
  return { games: isConcluded ? {} : { [slot]: game }, results: counts ? { [id]: result } : {} };
}

export const jordleSavedForm: SavedForm<Play, Action, Rules, Result, SavedRound> = {
  format: jordleFormat,
  savedAfter: ['deal', 'guess', 'hint', 'giveUp', 'due'],

  save(play, rules, context) {
    const part = {
      ...(play.round && saveRound(play.round, rules, context)),
      ...rules.mode.calendar?.save(play, context),
    };
    return Object.keys(part).length ? part : undefined;
  },

  restore(play, rules, context) {
    const offer = (puzzle?: Puzzle): Action[] => {
      const saved = puzzle && context.record.games[slotOf(puzzle, rules, context)];
      return saved ? [{ type: 'restore', saved, now: context.now }] : [];
    };
    return rules.mode.calendar?.restore(play, context, offer) ?? offer(play.round?.puzzle);
  },
};
