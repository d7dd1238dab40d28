import { randomMode } from '../../../core/jordle/modes/random-order.js';
import { importFresh } from '../../../platform/lazy.js';
import type { GameContext } from '../context.js';
import type { LoadedWords } from '../loaded-words.js';
import type { LoadedVariant } from '../variants/loaded-variant.js';
import type { LoadedMode } from './loaded-mode.js';

/** All that comes with a session. */
export type Loaded = LoadedWords & LoadedMode & Partial<LoadedVariant>;

export async function loadMode(game: GameContext, words: LoadedWords): Promise<LoadedMode> {
  const { source } = words;
  const { mode, seed, boards, adversary } = game.host.settings;
  if (boards > 1 || adversary)
    return (await importFresh(() => import('../variants/index.js'))).default(game, words);
  if (mode === 'list') return (await importFresh(() => import('./list-mode.js'))).default(game, source);
  const chance = `${Math.random()}`;
  if (mode !== 'daily') return { mode: randomMode(source, seed, chance) };
  const [daily, own] = await Promise.all([
    importFresh(() => import('./daily-mode.js')),
    source.builtIn ? undefined : importFresh(() => import('./own-days.js')),
  ]);
  return daily.default(game, source, (pool) => randomMode(pool, undefined, chance), own?.default);
}
