import type { GameContext } from '../context.js';
import type { LoadedWords } from '../loaded-words.js';
import { loadAdversary } from './adversary.js';
import { loadBoards } from './boards.js';
import type { Variant } from './support.js';

/** `boards` or `adversary`. */
export default async function loadVariant(game: GameContext, words: LoadedWords): Promise<Variant> {
  const { host } = game;
  await host.element.updateComplete;
  const help = host.find<HTMLElementTagNameMap['instructions-dialog']>('instructions-dialog');
  if (help) help.preface = (): unknown => game.loaded?.help?.();
  return host.settings.boards > 1 ? loadBoards(game, words) : loadAdversary(game, words);
}
