import { fingerprint } from '../fingerprint.js';
import { jordleFormat } from '../saves/jordle.js';
import { type Part, timeAfter } from '../saves/record.js';
import type { SaveContext, SavedForm } from '../saves/saved-form.js';
import { gridPhase, isOver } from './grid.js';
import { isCounted, type Puzzle, type WordSource } from './puzzle.js';
import type { Action, Play, Round, Rules, SavedRound } from './state.js';
import type { Result } from './statistics.js';

type Context = SaveContext<Result, SavedRound>;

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
  context: Context,
): string =>
  date
    ? `${date}:${fingerprint(word)}:${maxGuesses}`
    : context.claim(`${kind}:${nameOf(source)}:${fingerprint(seed)}:${maxGuesses}`);

/** A date's result, if its game is not on this device: it was imported, or is too old to have been kept. */
export function recordedResult(date: string, { results, games }: Context['record']): Result | undefined {
  const result = results[date];
  // Dailies with other words may share the series, and one of those may have the game.
  return result && !Object.values(games).some((game) => game.id === date && game.over) ? result : undefined;
}

function saveRound(round: Round, rules: Rules, context: Context): Part<Result, SavedRound> | undefined {
  const { id, line, from, puzzle, difficulty, hints, revealed, advice, endedAs } = round;
  const { word, kind, date, seed, turn, results } = puzzle;
  const slot = slotOf(puzzle, rules, context);
  const last = context.record.games[slot];
  const guesses = round.rows.map(({ tiles }) => tiles.join(''));
  // An empty game is saved only where Restart or Next has brought it.
  const isChosen = !date && (from || results?.length || kind === 'practice');
  if (!(guesses.length || hints || isChosen)) return undefined;

  const at = timeAfter(last, context.now);
  const over = isOver(round);
  const previous = date && rules.mode.calendar?.series.before(date);
  const result = { at, won: gridPhase(round) === 'won', guesses: guesses.length, date, previous };
  const counts = over && guesses.length && isCounted(puzzle);
  const game: SavedRound = {
    ...{
      at,
      id,
      answer: fingerprint(word),
      guesses,
      over,
      difficulty,
      hints,
      revealed,
      advice,
      seed,
      turn,
      results,
    },
    ...(!date && { line, from }),
    // An older script knows no practice, and would take the whole record for damaged.
    kind: kind === 'practice' ? 'random' : kind,
  };
  return { games: endedAs ? {} : { [slot]: game }, results: counts ? { [id]: result } : {} };
}

export const jordleSavedForm: SavedForm<Play, Action, Rules, Result, SavedRound> = {
  format: jordleFormat,
  savedAfter: ['deal', 'guess', 'hint', 'giveUp', 'due'],

  save({ round, today }, rules, context) {
    const part = round && saveRound(round, rules, context);
    const { calendar } = rules.mode;
    const { preferences } = context.record;
    const place = round ? (round.puzzle.date ?? 'practice') : today;
    const opened = `${today} ${place}`;
    const isElsewhere = place !== today && round?.puzzle.kind !== 'daily';
    const isNews = opened !== preferences?.opened && (isElsewhere || preferences?.opened?.startsWith(today));
    if (!calendar || calendar.pinned || !isNews) return part;
    return { ...part, preferences: { at: timeAfter(preferences, context.now), opened } };
  },

  restore({ round, today, dealt }, rules, context) {
    const { record, now } = context;
    const { calendar } = rules.mode;
    const [day, opened] = record.preferences?.opened?.split(' ') ?? [];
    // A reload leaves the player in the archive or at practice, until the next day.
    if (
      context.isOpening &&
      dealt === 1 &&
      !round?.rows.length &&
      !calendar?.pinned &&
      day === today &&
      opened !== today
    )
      return [opened === 'practice' ? { type: 'restart' } : { type: 'openDay', date: opened }];
    if (!round) return [];

    const offer = (puzzle?: Puzzle): Action[] => {
      const saved = puzzle && record.games[slotOf(puzzle, rules, context)];
      return saved ? [{ type: 'restore', saved, now }] : [];
    };
    const { date } = round.puzzle;
    const result = date && recordedResult(date, record);
    if (result)
      return [
        ...offer(round.puzzle),
        { type: 'conclude', phase: result.won ? 'won' : 'lost', isRecorded: true },
      ];
    // The puzzle before today's may have been left unfinished at midnight.
    const lastDue = date && calendar?.series.before(today);
    return [...offer(round.puzzle), ...(lastDue ? offer(calendar?.on(lastDue, today)) : [])];
  },
};
