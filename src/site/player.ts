// The full-page player: play.html#<code>, and play.html?projector#<code>.
import { findCode } from '../core/codes/find-code.js';
import { decodePuzzle } from '../core/codes/puzzle-code.js';
import { offersChoice, type PuzzleCode, puzzlesIn } from '../core/codes/puzzle-set.js';
import { DEFAULT_GAME, definitionOf, type PuzzleSettings } from '../core/games.js';
import { commonMessages } from '../i18n/en/common.js';
import { defaultColorScheme } from './color-scheme.js';
import { createGame } from './create-game.js';
import { talkToParent } from './frame-messages.js';
import { prepareForDisk } from './offline.js';
import { loadScript } from './scripts.js';
import { titleOf } from './title.js';

function oneGame(puzzle: PuzzleSettings, code: string): HTMLElement {
  const game = createGame(puzzle, code);
  game.append(Object.assign(document.createElement('jordle-full-screen'), { slot: 'tools' }));
  if (definitionOf(puzzle).page.offersChallenge)
    game.append(Object.assign(document.createElement('jordle-challenge'), { slot: 'finish' }));
  return game;
}

/** The menu and the quiz are scripts of their own, which a link to one game does without. */
async function loadPage(name: 'menu' | 'projector', code: string): Promise<HTMLElement> {
  try {
    await loadScript(name);
  } catch {
    const notice = { className: 'notice', role: 'alert', textContent: commonMessages.loadFailed };
    return Object.assign(document.createElement('p'), notice);
  }
  const page = document.createElement(`jordle-${name}`);
  page.setAttribute('puzzle', code);
  return page;
}

function pageFor(puzzle: PuzzleCode): 'menu' | 'projector' | undefined {
  if (new URLSearchParams(location.search).has('projector')) return 'projector';
  return offersChoice(puzzle) ? 'menu' : undefined;
}

async function show(): Promise<void> {
  const { hash } = location;
  const code = findCode(hash) ?? hash.slice(1);
  // The element says what is wrong with a bad code.
  const settings = code ? await decodePuzzle(code).catch(() => undefined) : undefined;
  if (settings) await prepareForDisk(settings);
  const puzzle = settings ?? { game: DEFAULT_GAME };
  const page = settings && pageFor(settings);
  const content = page ? await loadPage(page, code) : oneGame(puzzlesIn(puzzle)[0], code);
  if (hash !== location.hash) return;
  // A link that has lost its fragment must not pass for another puzzle.
  (document.querySelector('#no-puzzle') as HTMLElement).hidden = Boolean(code);

  document.title = titleOf(puzzle);
  // The menu and the quiz show a heading of their own.
  Object.assign(document.querySelector('h1') ?? {}, { textContent: document.title, hidden: Boolean(page) });
  document.documentElement.style.colorScheme = settings?.theme?.replace('auto', '') || defaultColorScheme();
  document.body.style.background = settings?.colors?.surface ?? '';
  document.querySelector('#game')?.replaceChildren(code ? content : '');
}

talkToParent();
addEventListener('hashchange', () => void show());
void show();
