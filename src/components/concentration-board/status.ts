import { faceText, looksSame } from '../../core/concentration/faces.js';
import { formatDuration } from '../../core/duration.js';
import type { BoardContext } from './context.js';

/** The message under the grid. `players` says whose turn it is, or who won. */
export function describeStatus({ session, phase, t, host }: BoardContext, players = ''): string {
  if (!session || phase === 'loading') return host.t('loading');
  const { up, cards, pairs, moves, missed } = session.state.board;
  const time = formatDuration(session.state.milliseconds);
  if (phase === 'preview') return t('memorize');
  if (phase === 'quit') return t('quitted');
  if (phase === 'won') return `${t('allFound', { count: moves.length, time })} ${players}`;
  if (up.length === 1) {
    const face = cards[up[0] - 1] ?? '';
    const hasTwin = pairs.some((pair) => pair.every((other) => looksSame(face, other)));
    return t(hasTwin ? 'pickTwin' : 'pickPartner', { face: faceText(face) });
  }
  if (!up.length && moves.at(-1) === missed.at(-1)) return players || t('pickFirst');
  return `${t(up.length ? 'miss' : 'match')} ${players}`;
}
