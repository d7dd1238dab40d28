import { formatDuration } from '../../core/duration.js';
import type { BoardContext } from './context.js';

/** The message under the grid. `players` says whose turn it is, or who won. */
export function describeStatus(game: BoardContext, players = ''): string {
  const { session, phase, t, host, own } = game;
  if (!session || phase === 'loading') return host.t('loading');
  const { board, hasMatched, milliseconds } = session.state;
  const { up, cards, moves } = board;
  const invitation = players || t('pickFirst');
  if (own?.status) return own.status;
  if (phase === 'preview') return t('memorize');
  if (phase === 'quit') return `${players} ${t('quitted')}`;
  if (phase === 'won')
    return `${t('allFound', { count: moves.length, time: formatDuration(milliseconds) })} ${players}`;
  // A miss that does not turn back by itself has to say that the game is waiting.
  if (up[1]) return `${t('miss')} ${game.missSeconds === undefined ? invitation : players}`;
  if (!up[0]) return hasMatched ? `${t('match')} ${players}` : invitation;
  return t('pickTwin', { face: game.name(cards[up[0] - 1]) });
}
