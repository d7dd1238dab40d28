// Takes docs/picture.png from the built files. Run `npm run build` first.
import { chromium } from 'playwright-core';
import { layoutCrossword, layoutWordSearch } from '../lib/core/index.js';
import { chromeArguments, findChrome } from './lib/browsers.js';
import { fromRoot } from './lib/paths.js';
import { serve } from './lib/serve.js';

const CLUES = {
  otter: 'It swims on its back',
  heron: 'A bird that fishes',
  trout: 'A speckled fish',
  beaver: 'It builds dams',
  newt: 'A small amphibian',
  swan: 'Once an ugly duckling',
  reed: 'A tall grass by the water',
};
const words = Object.keys(CLUES);
const list = words.map((word) => `${word} - ${CLUES[word]}`).join('\n');
const french =
  'le chien - dog, le chat - cat, le renard - fox, le lapin - rabbit, l’oiseau - bird, le cheval - horse';
const games = [
  ['jordle-game', 'answer="trace"'],
  ['jordle-crossword', `words="${list}" theme="dark"`],
  ['jordle-word-search', `words="${list}"`],
  ['jordle-flashcards', `words="${french}" word-lang="fr" mode="choose" seed="picture" theme="dark"`],
  ['concentration-board', `pairs="${french}" seed="picture"`],
  ['jordle-game', 'boards="4" seed="picture" theme="dark"'],
];
const body = `<!doctype html><html lang="en"><script type="module" src="jordle.js"></script>
<body style="display:grid;grid-template-columns:repeat(3,360px);gap:20px;margin:20px;background:#e9ebf0;font-family:Inter,sans-serif;--jordle-height:570px">
${games.map(([tag, settings]) => `<${tag} ${settings} skip-welcome storage="none"></${tag}>`).join('')}`;

const server = await serve(fromRoot('dist'), {
  pages: new Map([['/', { body, headers: { 'content-type': 'text/html; charset=utf-8' } }]]),
});
const browser = await chromium.launch({ executablePath: findChrome(), args: chromeArguments });
const page = await browser.newPage({ viewport: { width: 1160, height: 1200 }, reducedMotion: 'reduce' });
await page.goto(server.url);
const faces = await page
  .locator('concentration-board:state(preview)')
  .evaluate(({ state }) => state.cards.map(({ face }) => face));
await page.getByRole('button', { name: 'ready' }).click();
await page.waitForFunction(() =>
  [...document.body.children].every(({ state }) => state?.phase === 'playing'),
);
const [crossed, hidden] = [await layoutCrossword(words), await layoutWordSearch(words)];
await page.evaluate(
  async ([faces, crossed, hidden]) => {
    const [game, crossword, search, , board, boards] = document.body.children;
    for (const word of ['adieu', 'brace']) await game.guess(word);
    for (const word of ['crane', 'moist', 'bulky']) await boards.guess(word);
    for (const { number, direction, word } of crossed.slice(0, 4)) crossword.enter(number, direction, word);
    for (const { from, to } of hidden.slice(0, 4)) search.select(from, to);
    for (const face of ['le chat', 'cat', 'le renard', 'fox', 'dog']) board.pick(faces.indexOf(face) + 1);
    game.focus();
  },
  [faces, crossed.placed, hidden.placed],
);
await page.keyboard.type('tr');
await page.screenshot({ path: fromRoot('docs/picture.png') });
await browser.close();
server.close();
