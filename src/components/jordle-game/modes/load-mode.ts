import { randomMode } from '../../../core/jordle/modes/random-order.js';
import type { WordSource } from '../../../core/jordle/puzzle.js';
import { importFresh } from '../../../platform/lazy.js';
import type { GameContext } from '../context.js';
import type { LoadedMode } from './loaded-mode.js';

export async function loadMode(game: GameContext, source: WordSource): Promise<LoadedMode> {
  const { mode, seed } = game.host.settings;
  if (mode === 'list') return (await importFresh(() => import('./list-mode.js'))).default(game, source);
  const chance = `${Math.random()}`;
  if (mode !== 'daily') return { mode: randomMode(source, seed, chance) };
  const [daily, own] = await Promise.all([
    importFresh(() => import('./daily-mode.js')),
    source.builtIn ? undefined : importFresh(() => import('./own-days.js')),
  ]);
  return daily.default(game, source, (words) => randomMode(words, undefined, chance), own);
}
