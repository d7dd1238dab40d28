// The full-page player: play.html#<code>.
import { decodePuzzle } from '../core/codes/puzzle-code.js';
import { DEFAULT_GAME, definitionOf } from '../core/games.js';
import { prepareForDisk } from './offline.js';
import { titleOf } from './title.js';

async function show(): Promise<void> {
  const { hash } = location;
  // Some mail and chat programs escape characters that need no escaping.
  const code = hash
    .slice(1)
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  // The element says what is wrong with a bad code.
  const settings = code ? await decodePuzzle(code).catch(() => undefined) : undefined;
  if (settings) await prepareForDisk(settings);
  if (hash !== location.hash) return;
  // A link that has lost its fragment must not pass for another puzzle.
  (document.querySelector('#no-puzzle') as HTMLElement).hidden = Boolean(code);

  const puzzle = settings ?? { game: DEFAULT_GAME };
  const { tag, page } = definitionOf(puzzle);
  const game = document.createElement(tag);
  const title = titleOf(puzzle);
  game.setAttribute('puzzle', code);
  // A stranger's link must not count in the statistics of this site's own games.
  const group = settings && page.saveGroup?.(settings);
  if (!settings?.series) game.setAttribute('storage-key', `link:${group ?? ''}:${title}`);
  if (page.takesKeys) game.setAttribute('key-scope', 'page');
  game.toggleAttribute('fill');
  game.append(Object.assign(document.createElement('jordle-full-screen'), { slot: 'tools' }));
  if (page.offersChallenge)
    game.append(Object.assign(document.createElement('jordle-challenge'), { slot: 'finish' }));
  document.title = title;
  (document.querySelector('h1') as HTMLElement).textContent = title;
  document.documentElement.style.colorScheme = settings?.theme?.replace('auto', '') ?? '';
  document.body.style.background = settings?.colors?.surface ?? '';
  document.querySelector('#game')?.replaceChildren(code ? game : '');
}

addEventListener('hashchange', () => void show());
void show();
