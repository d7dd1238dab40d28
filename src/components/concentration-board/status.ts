import { type Face, faceText, looksSame } from '../../core/concentration/faces.js';
import type { Session } from './session.js';

/** The message under the grid. `players` says whose turn it is, or who won. */
export function describeStatus({ board, phase, t, shell, time }: Session, players = ''): string {
  if (!board || phase === 'loading') return shell.t('loading');
  const { up, cards, pairs, moves, missed } = board;
  if (phase === 'preview') return t('memorize');
  if (phase === 'quit') return t('quitted');
  if (phase === 'won') return `${t('allFound', { count: moves.length, time })} ${players}`;
  if (up.length === 1) {
    const face = cards[up[0] - 1] as Face;
    const hasTwin = pairs.some((pair) => pair.every((other) => looksSame(face, other)));
    return t(hasTwin ? 'pickTwin' : 'pickPartner', { face: faceText(face) });
  }
  if (!up.length && moves.at(-1) === missed.at(-1)) return players || t('pickFirst');
  return `${t(up.length ? 'miss' : 'match')} ${players}`;
}
