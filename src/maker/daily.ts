import { GAMES } from '../core/games.js';
import type { Draft } from './draft.js';

/** Whether a draft is set to play one row of its list a day. */
export function isDaily({ game, settings }: Draft): boolean {
  const { daily } = GAMES[game].maker;
  return daily !== undefined && settings.mode === daily.mode;
}
