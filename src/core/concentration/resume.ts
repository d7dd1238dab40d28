// From a game to its stored form, and back.
import { lineOf } from '../saves/concentration.js';
import { playMove } from './board.js';
import { countFound, dealGame, dealNextRound, isWon, stageOfBoard } from './play.js';
import type { Action, Play, Rules, SavedBoard } from './state.js';

export function toSaved(play: Play, at: number): SavedBoard {
  const { board, seed, restarts, milliseconds, line, from } = play;
  const game = { at, seed, round: restarts, milliseconds, line, from, found: countFound(play) };
  const reached = play.round || undefined;
  if (isWon(play)) return { ...game, reached, moves: [], won: board.moves };
  return play.stage === 'quit'
    ? { ...game, moves: [], quit: true }
    : { ...game, reached, moves: board.moves };
}

const describe = ({ seed, round, moves, reached = 0, won, quit }: SavedBoard): string =>
  JSON.stringify([seed, round, moves, reached, won, quit]);

/** Whether two are one game at one point, whatever their lines and times. */
export const isSameGame = (a: SavedBoard, b: SavedBoard): boolean => describe(a) === describe(b);

function replay(saved: SavedBoard, rules: Rules): Play {
  const { seed, round, from = 0, reached = 0, milliseconds } = saved;
  const moveOn = (play: Play): Play =>
    play.round < reached && stageOfBoard(play) === 'between' ? dealNextRound(play) : play;
  return (saved.won ?? saved.moves).reduce(
    (play, move) => moveOn({ ...play, board: playMove(play.board, move) }),
    { ...dealGame(rules, seed, round, lineOf(saved), from), milliseconds },
  );
}

/** Cards that are already on show stay there, and only gain the other tab's moves. */
function takeUp(play: Play, saved: Play): Play {
  if (play.seed !== saved.seed || play.restarts !== saved.restarts) return saved;
  const { stage, hasStarted } = play;
  if (play.round !== saved.round || stage === 'dealt') return { ...saved, hasStarted };
  return { ...saved, hasStarted, stage: stage === 'preview' ? stage : stageOfBoard(saved) };
}

/** A tab that was in the game sees it end. One that has shown no board yet gets a new one. */
function afterQuit(play: Play, { at, from = 0 }: SavedBoard, rules: Rules): Play | undefined {
  if (!play.hasStarted) return dealGame(rules, rules.seed ?? `${at}`, 0, play.line, from + 1);
  if (play.stage === 'quit' && from === play.from) return undefined;
  return { ...play, from, board: { ...play.board, up: [] }, stage: 'quit' };
}

/**
 * The action that brings a game into step with the one in its slot, if it needs one.
 * @param isOpening The slot is being read for the first time.
 */
export function follow(play: Play, saved: SavedBoard, rules: Rules, isOpening: boolean): Action | undefined {
  const { from = 0 } = saved;
  const line = lineOf(saved);
  const isSameLine = line === play.line;
  const leaveBehind: Action = { type: 'join', line, from: from + 1 };

  // A board that is not yet on show has not been saved, so the slot may be behind it.
  if (isSameLine && play.from > from) return undefined;
  // The first release left no moves of a game that was over, and nothing to tell it from a new one.
  if (!saved.line && !saved.moves.length) return undefined;
  if (isSameGame(toSaved(play, 0), saved))
    return isSameLine && from === play.from ? undefined : { type: 'join', line, from };
  if (!isSameLine && (saved.quit || (isOpening && play.skipsSaved))) return leaveBehind;
  if (saved.quit) {
    const ended = afterQuit(play, saved, rules);
    return ended && { type: 'restore', play: ended };
  }
  const resumed = replay(saved, rules);
  const again = toSaved(resumed, 0);
  // A game that cannot be replayed must not outrank one that can be played.
  const isSound = isSameGame(again, saved) && (saved.found ?? again.found) === again.found;
  return isSound ? { type: 'restore', play: takeUp(play, resumed) } : leaveBehind;
}
