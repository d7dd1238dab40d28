import { randomMode } from '../../../core/jordle/modes/random-order.js';
import type { WordSource } from '../../../core/jordle/puzzle.js';
import { importFresh } from '../../../platform/lazy.js';
import type { GameContext } from '../context.js';
import type { LoadedMode } from './loaded-mode.js';

export async function loadMode(game: GameContext, source: WordSource): Promise<LoadedMode> {
  const { mode, seed } = game.host.settings;
  if (mode === 'list') return (await importFresh(() => import('./list-mode.js'))).default(game, source);
  if (mode === 'daily') return (await importFresh(() => import('./daily-mode.js'))).default(game, source);
  return { mode: randomMode(source, seed, `${Math.random()}`) };
}
