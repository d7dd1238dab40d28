// Takes docs/picture.png from the built files. Run `npm run build` first.
import { chromium } from 'playwright-core';
import { chromeArguments, findChrome } from './lib/browsers.js';
import { fromRoot } from './lib/paths.js';
import { serve } from './lib/serve.js';

const body = `<!doctype html><html lang="en"><script type="module" src="jordle.js"></script>
<body style="display:grid;grid-template-columns:repeat(3,340px);gap:20px;margin:20px;background:#e9ebf0;font-family:Inter,sans-serif;--jordle-height:560px">
<jordle-game answer="trace" skip-welcome storage="none"></jordle-game>
<jordle-game words="árbol - Tiene hojas y ramas" lang="es" theme="dark" skip-welcome storage="none"></jordle-game>
<concentration-board size="5" seed="picture" skip-welcome storage="none"></concentration-board>`;

const server = await serve(fromRoot('dist'), {
  pages: new Map([['/', { body, headers: { 'content-type': 'text/html; charset=utf-8' } }]]),
});
const browser = await chromium.launch({ executablePath: findChrome(), args: chromeArguments });
const page = await browser.newPage({ viewport: { width: 1100, height: 600 }, reducedMotion: 'reduce' });
await page.goto(server.url);
const faces = await page
  .locator('concentration-board:state(preview)')
  .evaluate(({ state }) => state.cards.map(({ face }) => face));
await page.getByRole('button', { name: 'ready' }).click();
await page.evaluate(async (faces) => {
  const [english, spanish, board] = document.body.children;
  for (const word of ['adieu', 'brace']) await english.guess(word);
  for (const word of ['barco', 'arbol']) await spanish.guess(word);
  for (const face of 'ADK')
    for (const index of [faces.indexOf(face), faces.lastIndexOf(face)]) board.pick(index + 1);
  board.pick(faces.indexOf('H') + 1);
  english.focus();
}, faces);
await page.keyboard.type('tr');
await page.getByRole('button', { name: 'Compartir', exact: true }).waitFor();
await page.screenshot({ path: fromRoot('docs/picture.png') });
await browser.close();
server.close();
