// What needs a real double tap or drag, full screen or the browser's own measure of layout shift.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { encodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { concentration, jordle, modal, part, reach, stateOf, type } from './support/hosts.js';
import { button } from './support/jordle.js';
import { textFile, useDemo } from './support/maker.js';
import { axeFaults, holdRequests } from './support/site.js';

const demo = useDemo();
const WINDOW = { viewport: { width: 390, height: 640 }, reducedMotion: 'reduce' };
const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

async function centreOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

/**
 * Each tap carries the time at which it was made, so that a busy machine does not turn a double tap into two.
 * The pause lets whatever the first tap brings take its place.
 */
async function tapTwice(page, points, tap) {
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [index, [x, y]] of points.entries()) {
    await tap(input, { x, y }, start + index * 0.08, index + 1);
    await page.waitForTimeout(80);
  }
}

const DOUBLE_TAPS = {
  mouse: (page, first, second = first) =>
    tapTwice(page, [first, second], async (input, point, timestamp, clickCount) => {
      for (const type of ['mousePressed', 'mouseReleased'])
        await input.send('Input.dispatchMouseEvent', {
          type,
          ...point,
          button: 'left',
          clickCount,
          timestamp,
        });
    }),
  finger: (page, [x, y], second = [x + 3, y - 2]) =>
    tapTwice(page, [[x, y], second], (input, point, timestamp) =>
      Promise.all([
        input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp }),
        input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp }),
      ]),
    ),
};

for (const [pointer, doubleTap] of Object.entries(DOUBLE_TAPS)) {
  const hasTouch = pointer === 'finger';

  async function open(markup) {
    const { page } = await demo.host.open(markup, { ...WINDOW, hasTouch });
    const game = page.locator('main > :is(jordle-game, concentration-board)');
    const twice = async (target) => {
      // Long enough for the last tap to be forgotten.
      await page.waitForTimeout(550);
      await doubleTap(page, await centreOf(target));
    };
    return { page, game, twice };
  }

  test(`a double tap of a ${pointer} spends one hint`, async () => {
    const { game, twice } = await open('<jordle-game answer="planet" hints="2" skip-welcome></jordle-game>');
    await reach(game, 'playing');
    await twice(part(game, 'hint-button'));
    await part(game, 'status').getByText('Letter 1').waitFor();
    assert.equal(await part(game, 'hint-button').getAttribute('title'), 'Hints left: 1');
  });

  test(`the second tap of a ${pointer} hits nothing that took a button’s place in the word game`, async () => {
    const { page, game, twice } = await open(
      '<jordle-game mode="list" words="crane\nmoist\nplumb" skip-welcome></jordle-game>',
    );
    await reach(game, 'playing');
    await type(game, 'crane');
    await twice(part(game, 'next-button'));
    assert.deepEqual([(await stateOf(game)).number, (await stateOf(game)).draft], [2, '']);

    await part(game, 'settings-button').click();
    await modal(game).waitFor();
    await page.keyboard.press('Escape');
    await twice(part(game, 'settings-button'));
    assert.equal(await modal(game).count(), 1);
    await game.evaluate((element) => {
      window.clicks = 0;
      element.shadowRoot.addEventListener('click', () => window.clicks++);
    });
    await twice(button(modal(game), 'Close'));
    assert.deepEqual([await modal(game).count(), await page.evaluate('clicks')], [0, 1]);

    await twice(game.locator('[value=o]'));
    assert.equal((await stateOf(game)).draft, 'oo');
  });

  test(`the second tap of a ${pointer} turns no card after Play, and skips no preview after Play again`, async () => {
    const { page, game, twice } = await open(
      '<concentration-board seed="host" size="2" preview-seconds="0"></concentration-board>',
    );
    const [x, y] = await centreOf(part(game, 'play-button'));
    await doubleTap(page, [x + 30, y]);
    await reach(game, 'playing');
    assert.equal(await part(game, 'face-up').count(), 0);

    // Two neighbours, each tapped at the edge that they share.
    await page.waitForTimeout(550);
    const [first, second] = await Promise.all(
      [0, 1].map((index) => part(game, 'card').nth(index).boundingBox()),
    );
    const middle = first.y + first.height / 2;
    await doubleTap(page, [first.x + first.width - 1, middle], [second.x + 1, middle]);
    assert.equal((await stateOf(game)).moves, 1);

    await game.evaluate((element) => (element.previewSeconds = 600));
    await game.evaluate((element) => element.quit());
    await twice(button(game, 'Play again'));
    assert.equal((await stateOf(game)).phase, 'preview');
  });

  test(`the second tap of a ${pointer} on the maker’s Delete deletes no second list`, async () => {
    const maker = await demo.openMaker(undefined, { hasTouch });
    for (const name of ['a.txt', 'b.txt']) await maker.openFile(textFile(name, 'otter, Swims'));
    await maker.lists();
    await doubleTap(maker.page, await centreOf(button(maker.page, 'Delete b')));
    assert.deepEqual(await maker.lists(), ['a']);
  });
}

test('a dialog stays open when a selection is dragged out of it, and closes on its backdrop', async () => {
  const { page } = await demo.host.open(jordle.markup(), { reducedMotion: 'reduce' });
  const game = page.locator(jordle.tag);
  await part(game, 'instructions-button').click();
  await modal(game).locator('li').first().hover();
  await page.mouse.down();
  await page.mouse.move(3, 3);
  await page.mouse.up();
  assert.equal(await modal(game).count(), 1);
  await page.mouse.click(30, 30);
  assert.equal(await modal(game).count(), 0);
});

async function fillsAndOffersFullScreen(page, names = ['Full screen', 'Leave full screen']) {
  const game = page.locator('main :is(jordle-game, concentration-board)');
  await reach(game, 'welcome');
  assert.deepEqual(await game.locator('.frame').boundingBox(), { x: 0, y: 0, ...PROJECTOR.viewport });
  await button(page, names[0]).click();
  await button(page, names[1]).waitFor();
  assert.equal(await page.evaluate(() => document.fullscreenElement?.localName), 'html');
  await part(game, 'play-button').click();
  await game.locator('.bar').waitFor();
  assert.deepEqual(await axeFaults(page), []);
  await button(page, names[1]).click();
  await button(page, names[0]).waitFor();
  return game;
}

test('play.html fills a projector and offers full screen in the puzzle’s language, and the keys still play', async () => {
  const code = await encodePuzzle({ game: 'jordle', answer: 'haus', lang: 'de' });
  const { page } = await demo.visit(demo.url(`play.html#${code}`), PROJECTOR);
  const game = await fillsAndOffersFullScreen(page, ['Vollbild', 'Vollbild beenden']);
  await page.keyboard.type('haus\n');
  await reach(game, 'won');
});

test('the one file fills a projector and offers full screen', async () => {
  const maker = await demo.openMaker();
  await maker.only('Concentration');
  const { page } = await demo.visit(pathToFileURL(await maker.takeFile()).href, PROJECTOR);
  await fillsAndOffersFullScreen(page);
});

test('the iframe snippet allows full screen, and a frame that does not has no button', async () => {
  const maker = await demo.openMaker();
  const snippet = await maker.take('Iframe');
  const { page } = await demo.host.open(snippet + snippet.replace('; fullscreen', ''), { script: null });
  const counts = [];
  for (const frame of await page.locator('iframe').all()) {
    await button(frame.contentFrame(), 'Play').waitFor();
    counts.push(await button(frame.contentFrame(), 'Full screen').count());
  }
  assert.deepEqual(counts, [1, 0]);
});

test('the newspaper can be read when the player chooses Dark', async () => {
  const { page } = await demo.visit(demo.url('newspaper.html'));
  const game = page.locator('jordle-game');
  await game.evaluate((element) => element.guess('jumpy'));
  await part(game, 'settings-button').click();
  await page.getByLabel('Dark').check();
  assert.deepEqual(await axeFaults(page), []);
  await page.keyboard.press('Escape');
  assert.deepEqual(await axeFaults(page), []);
});

const opacityOf = (page) =>
  page.locator('.root:has(> .frame)').evaluate((root) => getComputedStyle(root).opacity);

test('a game whose Arabic does not load shows in English', async () => {
  const { page } = await demo.host.open(jordle.markup('lang="ar" word-lang="en"'), {
    prepare: (page) => page.route(/messages-ar/, (route) => route.abort()),
  });
  await button(page, 'Try again').waitFor();
  assert.equal(await opacityOf(page), '1');
});

for (const player of [jordle, concentration]) {
  for (const viewport of [WINDOW.viewport, { width: 667, height: 320 }]) {
    test(`<${player.tag} lang="ar"> does not shift at ${viewport.width} px when its translation arrives`, async () => {
      let release;
      const { page } = await demo.host.open(player.markup('lang="ar" word-lang="en"'), {
        viewport,
        prepare: async (page) => (release = await holdRequests(page, /messages-ar/)),
      });
      const paint = () =>
        page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
      await reach(page.locator(player.tag), 'playing');
      await paint();
      await page.evaluate(() => {
        window.shifts = [];
        new PerformanceObserver((list) => window.shifts.push(...list.getEntries())).observe({
          type: 'layout-shift',
        });
      });
      release();
      await button(page, 'التعليمات').waitFor();
      await paint();
      await paint();
      const shift = await page.evaluate(() => window.shifts.reduce((sum, { value }) => sum + value, 0));
      assert.equal(shift, 0);
      assert.equal(await opacityOf(page), '1');
    });
  }
}
