// Every rule of the card game, as one pure function.
import type { Outcome } from '../session.js';
import { closeMiss, pickCard } from './board.js';
import { dealGame, isWon, stageOfBoard } from './play.js';
import type { Action, GameEvent, Play, Rules } from './state.js';

type Next = Outcome<Play, GameEvent>;

const next = (state: Play, ...events: GameEvent[]): Next => ({ state, events });

/** The state before any action. `chance` is random text: it names the line, and deals a game without a seed. */
export const startPlay = (rules: Rules, chance: string): Play =>
  dealGame(rules, rules.seed ?? chance, 0, chance, 0);

/** A game that was won before a reload only shows its summary. */
function start(play: Play): Next {
  const stage = isWon(play) ? 'won' : 'preview';
  const type = play.hasStarted || stage === 'won' ? 'show' : 'start';
  return next({ ...play, stage, hasStarted: true }, { type });
}

function pick(play: Play, card: number, milliseconds: number): Next | undefined {
  const before = play.board;
  // With every card in sight, a first pick has shown nothing, and can be taken back.
  if (play.isFaceUp && before.up.length === 1 && before.up[0] === card)
    return next({ ...play, board: { ...before, up: [] } }, { type: 'close' });
  const board = pickCard(before, card);
  if (board === before) return undefined;
  const state = { ...play, board, hasMatched: !board.up.length };
  const events: GameEvent[] = [{ type: 'turn', card }];
  const cards = board.moves.at(before.moves.length);
  if (!cards) return next(state, ...events);
  const stage = stageOfBoard(state);
  events.push({ type: state.hasMatched ? 'match' : 'miss', cards, player: before.player });
  if (stage !== 'playing') events.push({ type: stage === 'won' ? 'end' : 'roundEnd' });
  return next({ ...state, milliseconds, stage }, ...events);
}

function quit(play: Play, played: number): Next | undefined {
  const { stage, board } = play;
  if (stage === 'dealt' || stage === 'quit') return undefined;
  const milliseconds = stage === 'playing' ? played : play.milliseconds;
  const state: Play = { ...play, board: { ...board, up: [] }, stage: 'quit', milliseconds };
  return stage === 'won' ? next(state, { type: 'quit' }) : next(state, { type: 'quit' }, { type: 'end' });
}

function restart({ restarts, line, from, hasStarted }: Play, chance: string, rules: Rules): Next {
  const play = dealGame(rules, rules.seed ?? chance, restarts + 1, line, from + 1);
  return next({ ...play, skipsSaved: !hasStarted }, { type: 'deal' });
}

function act(play: Play, action: Action, rules: Rules): Next | undefined {
  const { stage, board } = play;
  switch (action.type) {
    case 'start':
      return stage === 'dealt' ? start(play) : undefined;
    case 'endPreview':
      return stage === 'preview'
        ? next({ ...play, stage: stageOfBoard(play) }, { type: 'ready' })
        : undefined;
    case 'pick':
      return stage === 'playing' ? pick(play, action.card, action.milliseconds) : undefined;
    case 'closeMiss':
      return board.up.length > 1 ? next({ ...play, board: closeMiss(board) }, { type: 'close' }) : undefined;
    case 'next':
      return stage === 'between' && rules.dealNextRound
        ? next(rules.dealNextRound(play), { type: 'deal' })
        : undefined;
    case 'quit':
      return quit(play, action.milliseconds);
    case 'restart':
      return restart(play, action.chance, rules);
    case 'restore':
      return next(action.play, { type: 'resume' });
    case 'join':
      return next({ ...play, line: action.line, from: action.from }, { type: 'join' });
  }
}

export const step = (play: Play, action: Action, rules: Rules): Next =>
  act(play, action, rules) ?? next(play);
