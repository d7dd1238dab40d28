import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { part, reach, stateOf } from './support/hosts.js';
import { button } from './support/jordle.js';
import { useDemo } from './support/maker.js';
import { PHONE } from './support/site.js';

const demo = useDemo();
const site = demo.host;

const TAG = 'jordle-word-search';
const GAME = `<${TAG} words="cat, dog, bird" skip-welcome></${TAG}>`;
const GAME_FILE = /lazy\/jordle-word-search-/;
// prettier-ignore
const ENDS = { cat: [[0, 2], [2, 4]], dog: [[3, 2], [1, 4]], bird: [[0, 1], [3, 1]] };

async function find(game, ...words) {
  await reach(game, 'playing');
  for (const word of words)
    for (const [row, column] of ENDS[word])
      await part(game, 'cell')
        .nth(5 * row + column)
        .click();
}

const foundIn = async (game) =>
  (await stateOf(game)).words.flatMap(({ word, found }) => (found ? [word] : []));

describe('dist/jordle.js loads a word search', () => {
  it('only when one is added, with the properties that were set before', async () => {
    const { page, requests } = await site.open('<p>No game</p><svg><font-face /></svg>');
    await page.evaluate((tag) => {
      window.game = Object.assign(document.createElement(tag), {
        words: ['cat', 'dog'],
        skipWelcome: true,
        size: 6,
      });
      return customElements.whenDefined('jordle-game').then(() => null);
    }, TAG);
    assert.deepEqual(
      requests.filter((url) => url.includes('lazy/')),
      [],
    );
    await page.evaluate(() => document.querySelector('p').append(window.game));
    await reach(page.locator(TAG), 'playing');
    const { rows, words } = await stateOf(page.locator(TAG));
    assert.deepEqual([rows.length, words.map(({ word }) => word)], [6, ['cat', 'dog']]);
    assert.deepEqual(
      requests.filter((url) => url.includes('crossword')),
      [],
    );
  });

  it('that is later put in a shadow root inside another', async () => {
    const { page } = await site.open(
      '<div><template shadowrootmode="open"><p><template shadowrootmode="open"></template></p></template></div>',
    );
    await page.locator('p').evaluate(({ shadowRoot }, markup) => (shadowRoot.innerHTML = markup), GAME);
    await find(page.locator(TAG), 'cat');
    assert.deepEqual(await foundIn(page.locator(TAG)), ['cat']);
  });

  it('that a page’s own element draws once it is defined', async () => {
    const { page } = await site.open('<my-page></my-page>');
    await page.evaluate((markup) => {
      class MyPage extends HTMLElement {
        connectedCallback() {
          this.attachShadow({ mode: 'open' }).innerHTML = markup;
        }
      }
      customElements.define('my-page', MyPage);
    }, GAME);
    await reach(page.locator(TAG), 'playing');
    assert.equal((await stateOf(page.locator(TAG))).words.length, 3);
  });

  it('whose file has failed once', async () => {
    const { page, requests } = await site.open(GAME, {
      prepare: (page) => page.route(GAME_FILE, (route) => route.fulfill({ status: 503 }), { times: 1 }),
    });
    await reach(page.locator(TAG), 'playing');
    assert.equal(new Set(requests.filter((url) => GAME_FILE.test(url))).size, 2);
  });
});

describe('a word search whose file fails', () => {
  async function openWithout(file, markup = GAME) {
    const { page } = await site.open(markup, {
      script: `${TAG}.js`,
      prepare: (page) => page.route(file, (route) => route.fulfill({ status: 503 })),
    });
    const mend = async () => {
      await button(page, 'Try again').waitFor();
      await page.unroute(file);
      // A retry by the game itself may come first.
      await button(page, 'Try again').evaluateAll((all) => all.forEach((again) => again.click()));
    };
    return { page, game: page.locator(TAG), mend };
  }

  for (const file of [/grid-game-list/, /read-list/, /word-search-layout/])
    it(`says so, and plays at the next try: ${file.source}`, async () => {
      const { game, mend } = await openWithout(file);
      await reach(game, 'error');
      await mend();
      await find(game, 'dog');
      assert.deepEqual(await foundIn(game), ['dog']);
    });

  it('says so, and plays at the next try: built-in words', async () => {
    const { game, mend } = await openWithout(/words-en-5/, `<${TAG} skip-welcome></${TAG}>`);
    await reach(game, 'error');
    await mend();
    await reach(game, 'playing');
    assert.equal((await stateOf(game)).words.length, 10);
  });

  it('plays on without saving, and then saves what was played', async () => {
    const { page, game, mend } = await openWithout(/grid-game-saving/);
    await button(page, 'Try again').waitFor();
    await find(game, 'dog');
    await mend();
    await page.waitForFunction(() => localStorage['word-search:']?.includes('"found":[1]'));
  });

  it('is won without its result, which then comes', async () => {
    const { game, mend } = await openWithout(/grid-game-panels/);
    await find(game, 'cat', 'dog', 'bird');
    await reach(game, 'won');
    await mend();
    assert.match(await part(game, 'result').innerText(), /^Solved in/);
  });
});

it('is played on a phone under a strict policy, with a reload halfway, and a drag does not scroll', async () => {
  const { page } = await site.open(GAME + '<p>More</p>'.repeat(40), {
    ...PHONE,
    headers: { 'content-security-policy': `default-src ${site.distUrl()} data:` },
  });
  const game = page.locator(TAG);
  const input = await page.context().newCDPSession(page);
  const middleOf = async ([row, column]) => {
    const { x, y, width, height } = await part(game, 'cell')
      .nth(5 * row + column)
      .boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  async function swipe(from, to) {
    const touch = (type, ...touchPoints) => input.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    for (const share of [0.3, 0.6, 1])
      await touch('touchMove', { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
    await touch('touchEnd');
  }
  await reach(game, 'playing');
  await swipe(await middleOf(ENDS.bird[1]), await middleOf(ENDS.bird[0]));
  await page.waitForFunction(() => localStorage.length);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.reload();
  await reach(game, 'playing');
  assert.deepEqual(await foundIn(game), ['bird']);
  for (const { x, y } of await Promise.all([...ENDS.cat, ...ENDS.dog].map(middleOf)))
    await page.touchscreen.tap(x, y);
  await reach(game, 'won');
  // Elsewhere, the same swipe does scroll.
  await swipe({ x: 150, y: 200 }, { x: 150, y: 60 });
  await page.waitForFunction(() => scrollY > 0);
});

it('is printed with the grid that its link shows, and a key', async () => {
  const maker = await demo.openMaker();
  await maker.only('Word search');
  await maker.paste('chien - dog\nle chat - the cat\nrenard - fox');
  await maker.choose('Words run', 'Also backwards');
  await maker.choose('Beside the grid', 'Only their clues');
  const link = await maker.take('Link and QR code');
  await maker.pick('Worksheets');
  await maker.page.locator('.worksheets').getByRole('radio', { name: 'Word search' }).check();
  const grids = maker.page.locator('.search-grid');
  await grids.last().waitFor({ state: 'attached' });
  const printed = await grids.first().locator('span').allTextContents();
  assert.equal(
    (await maker.page.locator('.sheet-instruction').textContent()).replaceAll('\ufe0e', ''),
    'Find the words hidden in the grid. → ↓ ↘ ↗ ← ↑ ↖ ↙',
  );
  const listed = await maker.page.locator('.sheet .sheet-text').allTextContents();
  assert.deepEqual(listed, ['dog (5)', 'the cat (2,4)', 'fox (6)', 'CHIEN', 'LE CHAT', 'RENARD']);
  assert.deepEqual(
    [await grids.first().locator('svg').count(), await grids.last().locator('svg').count()],
    [0, 3],
  );

  const { page } = await demo.visit(link);
  await button(page, 'Play').click();
  await reach(page.locator(TAG), 'playing');
  assert.deepEqual(await part(page, 'cell').allTextContents(), printed);
});
