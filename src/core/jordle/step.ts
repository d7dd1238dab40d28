// Every rule of the word game, as one pure function.
import { fingerprint } from '../fingerprint.js';
import { toLower, toTiles } from '../language/alphabet.js';
import { isNotLatin } from '../language/foreign.js';
import type { Outcome } from '../session.js';
import { addRow, findRefusal, isOver, scoreRow } from './grid.js';
import type { Puzzle } from './puzzle.js';
import { createRound, difficultyOf, editDraft, progressOf } from './round.js';
import type { Action, GameEvent, Play, Restore, Round, Rules, Submit, UseHint } from './state.js';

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

function submit(play: Play, before: Round, { word }: Submit, rules: Rules): Next {
  const { puzzle, answer, alphabet, draft } = before;
  const { isRight, isForeign = isNotLatin } = rules.source;
  const typed = word === undefined ? draft : toTiles(word, alphabet);
  const tiles = isRight?.(typed, puzzle, alphabet) ? answer : typed;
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
  const row = scoreRow(before, tiles);
  const round = { ...addRow(before, row), draft: [], advice: undefined, difficulty };
  const events: GameEvent[] = [{ type: 'guess', row }];
  if (isOver(round)) {
    const { next, results } = rules.mode.after?.(round) ?? {};
    events.push({ type: 'end' });
    if (results && !next) events.push({ type: 'listEnd', results });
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
    round = addRow(round, scoreRow(round, tiles));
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
  if (action.type === 'newDay' || action.type === 'openDay')
    return mode.calendar?.turn(play, action, (before, puzzle, isAsked) =>
      deal(before, puzzle, rules, isAsked),
    );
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
      const puzzle = isOver(round) && mode.after?.(round).next;
      return puzzle ? deal(play, puzzle, rules) : undefined;
    }
    case 'restore':
      return restore(play, round, action, rules);
    case 'conclude':
      return isOver(round)
        ? undefined
        : withRound(
            play,
            { ...round, phase: action.phase, isConcluded: true },
            { type: action.isRecorded ? 'resume' : 'giveUp' },
          );
  }
}

export const step = (play: Play, action: Action, rules: Rules): Next =>
  act(play, action, rules) ?? { state: play, events: [] };
