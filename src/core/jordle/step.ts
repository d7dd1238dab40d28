// Every rule of the word game, as one pure function.
import { fingerprint } from '../fingerprint.js';
import { type Tile, toLower, toTiles } from '../language/alphabet.js';
import { isNotLatin } from '../language/foreign.js';
import type { Outcome } from '../session.js';
import { addRow, findRefusal, isOver, scoreRow } from './grid.js';
import type { Puzzle } from './puzzle.js';
import { createRound, difficultyOf, editDraft, progressOf } from './round.js';
import type { Action, GameEvent, Play, Restore, Round, Rules, Submit } from './state.js';

type Next = Outcome<Play, GameEvent>;

const withRound = (play: Play, round: Round, ...events: GameEvent[]): Next => ({
  state: { ...play, round },
  events,
});

function deal(play: Play, puzzle: Puzzle | undefined, rules: Rules, isAsked = true): Next {
  const dealt = play.dealt + 1;
  const last = play.round?.puzzle.date ? undefined : play.round;
  // A list's next word carries its progress in its results.
  const from = last
    ? last.from + (puzzle?.results?.length ? 0 : progressOf(last.puzzle.results, last.rows) + 1)
    : 0;
  const round = puzzle && createRound(puzzle, last?.line ?? play.name + dealt, from, rules);
  return { state: { ...play, round, dealt }, events: [{ type: 'deal', isAsked }] };
}

/** The state before any action. `name` is random text. */
export const startPlay = (rules: Rules, name: string, today = ''): Play =>
  deal({ name, today, dealt: 0 }, rules.mode.first(today), rules).state;

/** A round after a guess that `findRefusal` has accepted. */
const addGuess = (round: Round, tiles: readonly Tile[], rules: Rules): Round =>
  rules.addGuess?.(round, tiles) ?? addRow(round, scoreRow(round, tiles));

function submit(play: Play, before: Round, { word }: Submit, rules: Rules): Next {
  const { alphabet, draft } = before;
  const { asAnswer, isForeign = isNotLatin } = rules.source;
  const typed = word === undefined ? draft : toTiles(word, alphabet);
  const tiles = asAnswer?.(typed, before) ?? typed;
  const difficulty = difficultyOf(before, rules);
  const refusal = findRefusal(before, tiles, {
    isForeign,
    isWord: rules.isWord,
    findBreach: (clue, guess) => rules.findBreach?.(clue, guess, difficulty),
  });
  if (refusal) {
    const guess = toLower(word ?? tiles.join(''), alphabet);
    return { state: play, events: [{ type: 'refused', guess, refusal }] };
  }
  const round = { ...addGuess(before, tiles, rules), draft: [], advice: undefined, difficulty };
  const ending: GameEvent[] = isOver(round) ? [{ type: 'end' }, ...(rules.mode.onEnd?.(round) ?? [])] : [];
  return withRound(play, round, { type: 'guess', row: round.rows[before.rows.length] }, ...ending);
}

/** Takes up a saved round, if the mode wants it and its guesses fit its word. */
function restore(play: Play, current: Round, action: Restore, rules: Rules): Next | undefined {
  const {
    id,
    line = id,
    from = 0,
    kind,
    answer,
    guesses,
    difficulty,
    hints,
    revealed,
    advice,
    results,
  } = action.saved;
  const same = current.id === id ? current : undefined;
  const hasSameRows = same?.rows.map(({ tiles }) => tiles.join('')).join() === guesses.join();
  if (hasSameRows && hints === same.hints) return undefined;
  // A saved round that cannot be played, as when its word has left the list, must not outrank the one that can.
  const passedOver = withRound(play, { ...current, line, from: from + progressOf(results, guesses) + 1 });
  const puzzle = rules.mode.resume(action, play);
  if (!puzzle || fingerprint(puzzle.word) !== answer) return passedOver;

  let round = hasSameRows ? same : createRound(puzzle, line, from, rules, action.saved);
  for (const guess of hasSameRows ? [] : guesses) {
    const tiles = toTiles(guess, round.alphabet);
    if (findRefusal(round, tiles)) return passedOver;
    round = addGuess(round, tiles, rules);
  }
  const isDue = kind === 'archive' && puzzle.kind === 'daily';
  return withRound(
    { ...play, dealt: play.dealt + 1 },
    { ...round, id, puzzle, difficulty, hints, revealed, advice, hasStarted: same?.hasStarted },
    { type: isDue ? 'due' : 'resume' },
  );
}

function act(play: Play, action: Action, rules: Rules): Next | undefined {
  const { round, today } = play;
  const { mode } = rules;
  const turned = mode.turn?.(play, action, (before, puzzle, isAsked) => deal(before, puzzle, rules, isAsked));
  if (turned || !round) return turned;
  switch (action.type) {
    case 'start':
      return round.hasStarted
        ? undefined
        : withRound(play, { ...round, hasStarted: true }, { type: 'start' });
    case 'type':
    case 'erase': {
      const draft = editDraft(round.draft, action, round.answer.length, round.alphabet);
      return isOver(round) ? undefined : withRound(play, { ...round, draft });
    }
    case 'submit':
      return submit(play, round, action, rules);
    case 'hint': {
      const helped = rules.spendHint?.(round, action, rules);
      return helped && withRound(play, helped, { type: 'hint' });
    }
    case 'restart':
      return deal(play, mode.restart(round.puzzle, today), rules);
    case 'restore':
      return restore(play, round, action, rules);
    case 'giveUp':
      return isOver(round)
        ? undefined
        : withRound(play, { ...round, phase: 'lost', isConcluded: true }, action);
    default:
      return undefined;
  }
}

export const step = (play: Play, action: Action, rules: Rules): Next =>
  act(play, action, rules) ?? { state: play, events: [] };
