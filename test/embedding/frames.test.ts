// What play.html tells a page on another origin.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { encodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { useDemo } from './support/maker.js';
import { examples } from './support/manual.js';

const demo = useDemo();
const LISTENER = `<script>heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>`;

async function frame(puzzle, { height = 640, script = LISTENER, ...options } = {}) {
  const address = demo.url(`play.html#${await encodePuzzle(puzzle)}`);
  const markup = `<iframe src="${address}" title="Puzzle" width="100%" height="${height}" style="border:0"></iframe>`;
  const { page } = await demo.host.open(markup + script, {
    script: null,
    reducedMotion: 'reduce',
    ...options,
  });
  return { page, inside: page.frameLocator('iframe') };
}

const hear = (page, type) =>
  page
    .waitForFunction((type) => window.heard.findLast((message) => message.type === type), type)
    .then((handle) => handle.jsonValue());

it('posts each event of a game, and never the name that a pupil hands in', async () => {
  const { page, inside } = await frame({ game: 'jordle', answer: 'heron', skipWelcome: true, handIn: true });
  await inside.locator('jordle-game:state(playing)').click();
  await page.keyboard.type('crane\nheron\n');
  const { source, detail } = await hear(page, 'jordle-end');
  assert.deepEqual([source, detail.won, detail.answer], ['jordle', true, 'heron']);
  await inside.getByRole('button', { name: 'Hand in' }).first().click();
  await inside.getByRole('textbox').first().fill('Zénaïde');
  await page.keyboard.press('Enter');
  await inside.getByRole('img', { name: 'QR code' }).waitFor();
  await hear(page, 'jordle-result');
  const heard = await page.evaluate(() => window.heard);
  assert.deepEqual(
    heard.map(({ type }) => type).filter((type) => /start|guess|end/.test(type)),
    ['jordle-start', 'jordle-guess', 'jordle-guess', 'jordle-end'],
  );
  assert.doesNotMatch(JSON.stringify(heard), /Zénaïde|report\.html/);
});

it('posts the events of a game that was chosen from the menu', async () => {
  const { page, inside } = await frame({ words: ['heron', 'robin'], games: ['word-search', 'jordle'] });
  await inside.getByRole('button', { name: /^Word search/ }).click();
  await inside.locator('jordle-word-search:state(welcome), jordle-word-search:state(playing)').waitFor();
  for (const play of await inside.locator('[part=play-button]').all()) await play.click();
  assert.equal((await hear(page, 'word-search-start')).source, 'jordle');
});

it('the manual’s recipe gives a frame the height that it needs, and counts a finished game', async () => {
  const recipe = examples('docs/embedding.md', 'js').find((text) => text.includes("'resize'"));
  const script = `<script>dataLayer = []</script><script type="module">${recipe}</script>`;
  const { page, inside } = await frame(
    { game: 'jordle', answer: 'heron', skipWelcome: true },
    { height: 150, script },
  );
  await page.locator('iframe[height="640"]').waitFor();
  await inside.locator('jordle-game:state(playing)').click();
  await page.keyboard.type('heron\n');
  await page.waitForFunction(() => window.dataLayer.some(({ event, won }) => event === 'jordle-end' && won));
  assert.ok(await inside.locator('html').evaluate((root) => root.scrollHeight <= root.clientHeight));
});
