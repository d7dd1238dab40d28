import { definitionOf, type PuzzleSettings } from '../core/games.js';
import { titleOf } from './title.js';

/** The element of a link's game, to fill the page. `puzzle` is that game's part of `code`. */
export function createGame(puzzle: PuzzleSettings, code: string): HTMLElement {
  const { tag, page } = definitionOf(puzzle);
  const game = document.createElement(tag);
  game.setAttribute('puzzle', code);
  // A stranger's link must not count in the statistics of this site's own games.
  if (!puzzle.series)
    game.setAttribute('storage-key', `link:${page.saveGroup?.(puzzle) ?? ''}:${titleOf(puzzle)}`);
  if (page.takesKeys) game.setAttribute('key-scope', 'page');
  game.toggleAttribute('fill');
  return game;
}
