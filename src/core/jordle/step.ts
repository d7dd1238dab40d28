// Every rule of the word game, as one pure function.
import { fingerprint } from '../fingerprint.js';
import { toLower, toTiles } from '../language/alphabet.js';
import type { Outcome } from '../session.js';
import { findRefusal, isOver, scoreRow } from './grid.js';
import type { Puzzle } from './puzzle.js';
import { createRound, difficultyOf, editDraft, listResults } from './round.js';
import type { Action, GameEvent, NewDay, Play, Restore, Round, Rules, Submit, UseHint } from './state.js';

type Next = Outcome<Play, GameEvent>;

const withRound = (play: Play, round: Round, ...events: GameEvent[]): Next => ({
  state: { ...play, round },
  events,
});

function deal(play: Play, puzzle: Puzzle | undefined, rules: Rules, isAsked = true): Next {
  const dealt = play.dealt + 1;
  const round = puzzle && createRound(puzzle, puzzle.date ?? play.name + dealt, rules);
  return { state: { ...play, round, dealt }, events: [{ type: 'deal', isAsked }] };
}

/** The state before any action. `name` is random text. */
export const startPlay = (rules: Rules, name: string, today = ''): Play =>
  deal({ name, today, dealt: 0 }, rules.mode.first(today), rules).state;

function submit(play: Play, before: Round, { word }: Submit, rules: Rules): Next {
  const tiles = word === undefined ? before.draft : toTiles(word, before.alphabet);
  const difficulty = difficultyOf(before, rules);
  const refusal = findRefusal(before, tiles, {
    isWord: rules.isWord,
    findBreach: (clue, guess) => rules.findBreach?.(clue, guess, difficulty),
  });
  if (refusal) {
    const guess = toLower(word ?? tiles.join(''), before.alphabet);
    return { state: play, events: [{ type: 'refused', guess, refusal }] };
  }
  const row = scoreRow(before, tiles);
  const round = { ...before, rows: [...before.rows, row], draft: [], advice: undefined, difficulty };
  const events: GameEvent[] = [{ type: 'guess', row }];
  if (isOver(round)) {
    const results = listResults(round);
    events.push({ type: 'end' });
    if (rules.mode.next && !rules.mode.next(results)) events.push({ type: 'listEnd', results });
  }
  return withRound(play, round, ...events);
}

function spendHint(play: Play, round: Round, { place, advice }: UseHint, rules: Rules): Next | undefined {
  if (isOver(round) || round.hints >= rules.hints) return undefined;
  const learned =
    place === undefined
      ? { advice: { ...round.advice, ...advice } }
      : { revealed: [...(round.revealed ?? []), place] };
  return withRound(play, { ...round, ...learned, hints: round.hints + 1 }, { type: 'hint' });
}

/** Takes up a saved round, if the mode wants it and its guesses fit its word. */
function restore(play: Play, action: Restore, rules: Rules): Next | undefined {
  const { id, kind, answer, guesses, difficulty, hints, revealed } = action.saved;
  const same = play.round?.id === id ? play.round : undefined;
  const hasSameRows = same?.rows.map(({ tiles }) => tiles.join('')).join() === guesses.join();
  const puzzle = !(hasSameRows && hints === same.hints) && rules.mode.resume(action, play);
  if (!puzzle || fingerprint(puzzle.word) !== answer) return undefined;

  let round = hasSameRows ? same : createRound(puzzle, id, rules);
  for (const guess of hasSameRows ? [] : guesses) {
    const tiles = toTiles(guess, round.alphabet);
    if (findRefusal(round, tiles)) return undefined;
    round = { ...round, rows: [...round.rows, scoreRow(round, tiles)] };
  }
  const isDue = kind === 'archive' && puzzle.kind === 'daily';
  return withRound(
    { ...play, dealt: play.dealt + 1 },
    { ...round, puzzle, difficulty, hints, revealed, hasStarted: same?.hasStarted },
    { type: isDue ? 'due' : 'resume' },
  );
}

function turnDay(before: Play, action: NewDay, rules: Rules): Next | undefined {
  // Where clocks go back across midnight, the date does too; the word must not.
  const isLater = action.today > before.today;
  const play = isLater ? { ...before, today: action.today } : before;
  if (rules.mode.calendar?.givesWay(before, action))
    return deal(play, rules.mode.first(play.today), rules, false);
  return isLater ? { state: play, events: [{ type: 'day' }] } : undefined;
}

function act(play: Play, action: Action, rules: Rules): Next | undefined {
  const { round, today } = play;
  const { mode } = rules;
  if (action.type === 'newDay') return turnDay(play, action, rules);
  if (action.type === 'openDay')
    return mode.calendar && deal(play, mode.calendar.on(action.date, today), rules);
  if (!round) return undefined;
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
    case 'hint':
      return spendHint(play, round, action, rules);
    case 'restart':
      return deal(play, mode.restart(round.puzzle, today), rules);
    case 'next': {
      const puzzle = isOver(round) && mode.next?.(listResults(round));
      return puzzle ? deal(play, puzzle, rules) : undefined;
    }
    case 'restore':
      return restore(play, action, rules);
  }
}

export const step = (play: Play, action: Action, rules: Rules): Next =>
  act(play, action, rules) ?? { state: play, events: [] };
