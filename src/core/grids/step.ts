// The rules that the games on one grid share: starting, time, hints, the end, Restart and resuming.
import type { Outcome } from '../session.js';
import type { Deal, GridAction, GridEvent, GridPlay, GridRules, SavedGrid } from './state.js';

export const startPlay = <Progress>({ seed, line, from }: Deal, progress: Progress): GridPlay<Progress> => ({
  seed,
  line,
  from,
  progress,
  changes: 0,
  hints: 0,
  missed: [],
  milliseconds: 0,
  isSolved: false,
});

/** Whether Restart would throw play away. */
export const hasPlayToLose = ({ changes, isSolved }: GridPlay<unknown>): boolean => changes > 0 && !isSolved;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function step<Puzzle, Progress, Move, Event, Settings>(
  play: GridPlay<Progress>,
  action: GridAction<Move>,
  { game, puzzle, settings, isDrawn }: GridRules<Puzzle, Progress, Move, Event, Settings>,
): Outcome<GridPlay<Progress>, GridEvent<Event>> {
  type Next = Outcome<GridPlay<Progress>, GridEvent<Event>>;
  const unchanged: Next = { state: play, events: [] };

  function move(given: Move, milliseconds: number): Next {
    const moved = game.move(play.progress, given, { puzzle, settings, hints: play.hints });
    if (!moved) return unchanged;
    const { progress, hints = 0 } = moved;
    const isChange = hints > 0 || !isSame(game.save(progress), game.save(play.progress));
    const isSolved = game.isSolved(progress, puzzle);
    const events = (moved.events ?? []).map((event): GridEvent<Event> => ({ type: 'own', event }));
    if (isChange) events.unshift({ type: 'change' });
    if (isSolved) events.push({ type: 'end' });
    const changes = play.changes + Number(isChange);
    const missed = [...new Set([...play.missed, ...(moved.missed ?? [])])];
    return {
      state: { ...play, progress, changes, hints: play.hints + hints, missed, milliseconds, isSolved },
      events,
    };
  }

  function restore(saved: SavedGrid): Next {
    const { seed, line, from, changes, hints, missed = [], milliseconds } = saved;
    // Restart has dealt this grid, and has yet to save it.
    if (line === play.line && from + changes < play.from) return unchanged;
    if (seed !== play.seed) return { state: play, events: [{ type: 'deal', deal: { seed, line, from } }] };
    const isKnown = line === play.line && from === play.from && changes === play.changes;
    if (isKnown && isSame(saved.progress, game.save(play.progress))) return unchanged;
    const progress = game.restore(saved.progress, puzzle);
    // A saved game that cannot be played must not outrank the one that can.
    if (progress === undefined) return { state: { ...play, line, from: from + changes + 1 }, events: [] };
    const isSolved = game.isSolved(progress, puzzle);
    return {
      state: { ...play, line, from, progress, changes, hints, missed, milliseconds, isSolved },
      events: [{ type: 'resume' }],
    };
  }

  switch (action.type) {
    case 'start':
      return play.hasStarted
        ? unchanged
        : { state: { ...play, hasStarted: true }, events: [{ type: 'start' }] };
    case 'move':
      return play.isSolved ? unchanged : move(action.move, action.milliseconds);
    case 'pause':
      return play.isSolved || action.milliseconds <= play.milliseconds
        ? unchanged
        : { state: { ...play, milliseconds: action.milliseconds }, events: [{ type: 'change' }] };
    case 'restart': {
      const deal = {
        seed: isDrawn ? action.seed : play.seed,
        line: play.line,
        from: play.from + play.changes + 1,
      };
      return isDrawn
        ? { state: play, events: [{ type: 'deal', deal }] }
        : { state: startPlay(deal, game.begin(puzzle)), events: [{ type: 'clear' }] };
    }
    case 'restore':
      return restore(action.saved);
  }
}
