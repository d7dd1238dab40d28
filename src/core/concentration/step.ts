// Every rule of the card game, as one pure function.
import type { Outcome } from '../session.js';
import { closeMiss, createBoard, isFinished, pickCard, playMove } from './board.js';
import { dealCards, randomForRound } from './deal.js';
import type { Face } from './faces.js';
import type { Action, GameEvent, Play, Rules, SavedBoard } from './state.js';

type Next = Outcome<Play, GameEvent>;

const next = (state: Play, ...events: GameEvent[]): Next => ({ state, events });

function deal(seed: string, round: number, { size, pairs, players }: Rules): Play {
  const board = createBoard(dealCards(randomForRound(seed, round), size, pairs), players);
  return { board, seed, round, stage: 'dealt', milliseconds: 0 };
}

/** The state before any action. `chance` is random text, for a game without a seed. */
export const startPlay = (rules: Rules, chance: string): Play => deal(rules.seed ?? chance, 0, rules);

/** A card's face, if the player can see it. */
export function shownFace({ board, stage }: Play, card: number): Face | null {
  const isUp = stage === 'preview' || board.up.includes(card) || board.matched.includes(card);
  return (isUp && board.cards[card - 1]) || null;
}

function pick(play: Play, card: number, milliseconds: number): Next | undefined {
  const before = play.board;
  const board = pickCard(before, card);
  if (play.stage !== 'playing' || board === before) return undefined;
  const turn = { type: 'turn', card } as const;
  const cards = board.moves.at(before.moves.length);
  if (!cards) return next({ ...play, board }, turn);
  const move = { type: board.up.length ? 'miss' : 'match', cards, player: before.player } as const;
  return isFinished(board)
    ? next({ ...play, board, milliseconds, stage: 'won' }, turn, move, { type: 'end' })
    : next({ ...play, board, milliseconds }, turn, move);
}

function quit(play: Play, played: number): Next | undefined {
  const { stage, board } = play;
  if (stage === 'dealt' || stage === 'quit') return undefined;
  const milliseconds = stage === 'playing' ? played : play.milliseconds;
  const state: Play = { ...play, board: { ...board, up: [] }, stage: 'quit', milliseconds };
  return stage === 'won' ? next(state, { type: 'quit' }) : next(state, { type: 'quit' }, { type: 'end' });
}

/** A saved board is taken up only where the player has done nothing since the page opened. */
function restore(
  play: Play,
  { seed, round, moves, milliseconds }: SavedBoard,
  rules: Rules,
): Next | undefined {
  if (play.round || play.board.moves.length || play.stage === 'quit' || !moves.length) return undefined;
  const dealt = deal(seed, round, rules);
  return next({ ...dealt, board: moves.reduce(playMove, dealt.board), milliseconds }, { type: 'resume' });
}

function act(play: Play, action: Action, rules: Rules): Next | undefined {
  const { stage, board } = play;
  switch (action.type) {
    case 'start':
      return stage === 'dealt' ? next({ ...play, stage: 'preview' }, { type: 'start' }) : undefined;
    case 'endPreview':
      return stage === 'preview' ? next({ ...play, stage: 'playing' }, { type: 'ready' }) : undefined;
    case 'pick':
      return pick(play, action.card, action.milliseconds);
    case 'closeMiss':
      return board.up.length > 1 ? next({ ...play, board: closeMiss(board) }, { type: 'close' }) : undefined;
    case 'quit':
      return quit(play, action.milliseconds);
    case 'restart':
      return next(deal(rules.seed ?? action.chance, play.round + 1, rules), { type: 'deal' });
    case 'restore':
      return restore(play, action.saved, rules);
  }
}

export const step = (play: Play, action: Action, rules: Rules): Next =>
  act(play, action, rules) ?? next(play);
