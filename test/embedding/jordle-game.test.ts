import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { fromRoot } from '../../scripts/lib/paths.js';
import { button, enter, key, reachPhase, stateOf, WORDS_FILE } from './support/jordle.js';
import { axeFaults, holdRequests, PHONE, useSite } from './support/site.js';

const site = useSite();
const PASTED = '<jordle-game></jordle-game>';
const CRANE = '<jordle-game answer="crane" skip-welcome></jordle-game>';

const scripts = (requests) =>
  requests.filter((url) => /\.js\b/.test(url)).map((url) => url.replace(site.distUrl(), ''));
const guesses = async (page) => (await stateOf(page)).rows.map(({ guess }) => guess);

async function assertAccessible(page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    assert.deepEqual(await axeFaults(page), [], colorScheme);
  }
}

async function openFocused(body, options = {}) {
  const { page } = await site.open(body, options);
  await reachPhase(page, 'playing');
  await page.locator('jordle-game').evaluate((game) => game.focus());
  return page;
}

describe('the two pasted lines, on another origin', () => {
  it('play a whole game, with help and Restart', async () => {
    const { page, requests, warnings } = await site.open(PASTED);
    await button(page, 'Play').click();
    await button(page, 'Instructions').click();
    await page.getByRole('dialog', { name: 'How to play' }).waitFor();
    await page.keyboard.press('Escape');
    // Real words that are never answers, so that all six miss.
    const misses = ['aahed', 'abaci', 'oxeye', 'zoeae', 'yclad', 'xylyl'];
    await enter(page, ...misses);
    await reachPhase(page, 'lost');
    const { answer } = await stateOf(page);
    assert.deepEqual(await guesses(page), misses);
    assert.equal(await page.locator('[part=status]').innerText(), `The word was ${answer.toUpperCase()}.`);

    await button(page, 'Restart').click();
    await page.getByText('Try guessing a word!').waitFor();
    assert.deepEqual(await guesses(page), []);
    assert.deepEqual(warnings, []);
    assert.deepEqual(
      requests.filter((url) => !url.startsWith(site.distUrl())),
      [page.url()],
    );
  });

  it('find the picture beside the bundle', async () => {
    const { page } = await site.open(PASTED);
    const picture = page.locator('[part=welcome] img');
    await picture.evaluate((image) => image.decode());
    assert.equal(await picture.evaluate((image) => image.currentSrc), site.distUrl('jordleImage.jpg'));
  });

  it('keep a readable welcome screen without the picture', async () => {
    const { page } = await site.open(PASTED, {
      prepare: (page) => page.route('**/jordleImage.jpg', (route) => route.fulfill({ status: 404 })),
    });
    await button(page, 'Play').waitFor();
    await page.locator('[part=welcome] img').waitFor({ state: 'hidden' });
    assert.ok(await page.getByRole('heading', { name: 'Jordle' }).isVisible());
    assert.deepEqual(await axeFaults(page), []);
  });
});

describe('loading', () => {
  for (const [fate, prepare] of [
    ['held back', (page) => holdRequests(page, '**/lazy/*')],
    ['failing', (page) => page.route('**/lazy/*', (route) => route.abort())],
  ]) {
    it(`needs one script to win a fixed word, with every lazy file ${fate}`, async () => {
      const { page } = await site.open('<jordle-game answer="crane"></jordle-game>', {
        script: 'jordle-game.js',
        prepare,
      });
      await button(page, 'Play').click();
      await enter(page, 'moist', 'crane');
      await reachPhase(page, 'won');
      assert.deepEqual(await guesses(page), ['moist', 'crane']);
    });
  }

  it('covers nothing with its offer to try again, and leaves the keyboard where it was', async () => {
    const box = (page, selector) => page.locator(selector).boundingBox();
    const { page: usual } = await site.open(CRANE, PHONE);
    await reachPhase(usual, 'playing');
    const prepare = (page) => page.route('**/lazy/*', (route) => route.abort());
    const { page } = await site.open(CRANE, { ...PHONE, prepare });
    const [restart, offer, status] = [
      await box(page, '[part=restart-button]'),
      await box(page, '.failed'),
      await box(page, '[part=status]'),
    ];
    assert.ok(restart.y + restart.height <= offer.y && offer.y + offer.height <= status.y);
    assert.deepEqual(await box(page, '[part=keyboard]'), await box(usual, '[part=keyboard]'));
  });

  it('keeps the size of a low game’s tiles under that offer, which is next after the title bar', async () => {
    const markup = CRANE.replace('>', ' style="--jordle-height: 24em">');
    const tile = (page) => page.locator('[part~=tile]').first().boundingBox();
    const { page: usual } = await site.open(markup, PHONE);
    await reachPhase(usual, 'playing');
    const prepare = (page) => page.route('**/lazy/*', (route) => route.abort());
    const { page } = await site.open(markup, { ...PHONE, prepare });
    await button(page, 'Try again').waitFor();
    assert.deepEqual(await tile(page), await tile(usual));
    await button(page, 'Restart').press('Tab');
    assert.equal(await page.locator('.failed button:focus').count(), 1);
  });

  it('takes at most 36,000 bytes of gzip from jordle-game.js to the first scored guess', async () => {
    const { page, requests } = await site.open(PASTED, { script: 'jordle-game.js' });
    await button(page, 'Play').click();
    await enter(page, 'aahed');
    await page.locator('[part~=tile][part*=" "]').first().waitFor();
    const files = scripts(requests);
    const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(fromRoot('dist', file))).length, 0);
    assert.ok(files.some((file) => WORDS_FILE.test(file)));
    assert.ok(bytes <= 36_000, `${files.join(' + ')} = ${bytes}`);
  });

  it('asks for the words after it has drawn a frame', async () => {
    const { page } = await site.open('', { script: 'jordle-game.js' });
    const { drawn, asked } = await page.evaluate(async () => {
      const game = document.querySelector('main').appendChild(document.createElement('jordle-game'));
      // A resize observer reports within the frame that first lays the game out.
      const drawn = await new Promise((resolve) =>
        new ResizeObserver(() => resolve(performance.now())).observe(game),
      );
      await game.guess('aahed');
      const words = performance.getEntriesByType('resource').find(({ name }) => name.includes('/words-'));
      return { drawn, asked: words.startTime };
    });
    assert.ok(asked >= drawn, `drawn at ${drawn}, asked at ${asked}`);
  });

  it('loses no key typed before the words arrive', async () => {
    let release;
    const { page } = await site.open(PASTED, {
      script: 'jordle-game.js',
      prepare: async (page) => (release = await holdRequests(page, WORDS_FILE)),
    });
    await button(page, 'Play').click();
    await enter(page, 'aahed', 'abaci');
    await page.keyboard.type('cra');
    await page.getByRole('img', { name: 'Row 1: A, A, H, E, D' }).waitFor();
    await reachPhase(page, 'loading');
    await assertAccessible(page);

    release();
    await reachPhase(page, 'playing');
    assert.deepEqual(await guesses(page), ['aahed', 'abaci']);
    assert.equal((await stateOf(page)).draft, 'cra');
  });

  it('says when the words cannot load, and tries again until they do', async () => {
    const { page, warnings } = await site.open('<jordle-game skip-welcome></jordle-game>', {
      prepare: (page) => page.route(WORDS_FILE, (route) => route.abort()),
    });
    await page.getByRole('alert').getByText('Part of the game could not load.').waitFor();
    await assertAccessible(page);
    await Promise.all([page.waitForEvent('requestfailed'), button(page, 'Try again').click()]);
    await reachPhase(page, 'error');

    await page.unroute(WORDS_FILE);
    await button(page, 'Try again').click();
    await enter(page, 'aahed');
    await reachPhase(page, 'playing');
    assert.deepEqual(await guesses(page), ['aahed']);
    assert.equal(warnings.length, 2);
  });

  it('keeps the focus and the typed word when the words fail under a player', async () => {
    let fail;
    const failed = new Promise((resolve) => (fail = resolve));
    const { page } = await site.open(PASTED, {
      prepare: (page) => page.route(WORDS_FILE, (route) => failed.then(() => route.abort())),
    });
    await button(page, 'Play').click();
    await enter(page, 'aahed');
    fail();
    await reachPhase(page, 'error');
    const focused = await page.evaluate(() => document.activeElement.localName);

    await page.unroute(WORDS_FILE);
    await button(page, 'Try again').click();
    await reachPhase(page, 'playing');
    assert.deepEqual(await guesses(page), ['aahed']);
    assert.equal(focused, 'jordle-game');
  });
});

describe('composed letters', () => {
  async function openWithDevTools() {
    const page = await openFocused(CRANE);
    const session = await page.context().newCDPSession(page);
    const keyDown = (key, more = {}) =>
      session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, ...more });
    const compose = (text) =>
      session.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    const commit = (text) => session.send('Input.insertText', { text });
    return { page, keyDown, compose, commit };
  }

  it('types one letter for a dead key and its vowel', async () => {
    const { page, keyDown, compose, commit } = await openWithDevTools();
    await keyDown('Dead');
    await compose('´');
    assert.equal((await stateOf(page)).draft, '');
    await keyDown('é', { windowsVirtualKeyCode: 229 });
    await commit('é');
    assert.equal((await stateOf(page)).draft, 'é');
  });

  it('types what an IME commits, once, and the Enter that commits it is no guess', async () => {
    const { page, keyDown, compose, commit } = await openWithDevTools();
    await keyDown('Process', { windowsVirtualKeyCode: 229 });
    await compose('cr');
    await compose('cra');
    await keyDown('Enter', { windowsVirtualKeyCode: 229 });
    await commit('cra');
    assert.equal((await stateOf(page)).draft, 'cra');
    assert.equal(await page.getByRole('alert').innerText(), '');
    await enter(page, 'ne');
    await reachPhase(page, 'won');
  });

  it('types an AltGr letter, which Windows reports with Ctrl and Alt', async () => {
    const { page, keyDown } = await openWithDevTools();
    await keyDown('ą', { text: 'ą', modifiers: 3 });
    assert.equal((await stateOf(page)).draft, 'ą');
  });
});

describe('touch at 320 px', () => {
  it('fits the screen and plays to a win at one height', async () => {
    const { page } = await site.open('<jordle-game answer="crane"></jordle-game>', PHONE);
    const box = () => page.locator('jordle-game').boundingBox();
    await button(page, 'Play').waitFor();
    const welcome = await box();
    await button(page, 'Play').tap();
    await reachPhase(page, 'playing');
    const keys = await page
      .locator('[part~=key]')
      .evaluateAll((keys) => keys.map((key) => key.getBoundingClientRect().toJSON()));
    assert.equal(keys.length, 28);
    assert.deepEqual(
      keys.filter(
        ({ width, height, right, bottom }) => width < 24 || height < 40 || right > 320 || bottom > 568,
      ),
      [],
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    assert.deepEqual(await axeFaults(page, { rules: { 'target-size': { enabled: true } } }), []);

    for (const value of [...'crax', 'Backspace', ...'ne', 'Enter']) await key(page, value).tap();
    await reachPhase(page, 'won');
    assert.deepEqual(await box(), welcome);
  });

  it('gives two letters and no zoom for a double tap', async () => {
    const page = await openFocused(CRANE, PHONE);
    const { x, y, width, height } = await key(page, 'g').boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.getByRole('img', { name: 'Row 1: G, G', exact: true }).waitFor();
    assert.equal(await page.evaluate(() => visualViewport.scale), 1);
    // Safari zooms on a double tap wherever this is not set.
    assert.equal(await key(page, 'g').evaluate((key) => getComputedStyle(key).touchAction), 'manipulation');
  });
});

for (const colorScheme of ['light', 'dark']) {
  it(`tells the marks apart by fill and by shape in ${colorScheme} forced colours`, async () => {
    const page = await openFocused(CRANE, { colorScheme, forcedColors: 'active', reducedMotion: 'reduce' });
    await enter(page, 'carts');
    for (const kind of ['tile', 'key']) {
      const looks = [];
      for (const mark of ['correct', 'present', 'absent']) {
        const marked = page.locator(`[part="${kind} ${mark}"]`).first();
        looks.push(
          await marked.evaluate((element) => {
            const { content, borderRadius, rotate } = getComputedStyle(element, '::after');
            const shape = content === 'none' ? 'none' : `${borderRadius} ${rotate}`;
            return { fill: getComputedStyle(element).backgroundColor, shape };
          }),
        );
      }
      assert.equal(new Set(looks.map(({ fill }) => fill)).size, 3, `${kind} fills`);
      assert.equal(new Set(looks.map(({ shape }) => shape)).size, 3, `${kind} shapes`);
    }
    // axe reads the colours that the styles ask for, not those that the browser forces.
    assert.deepEqual(await axeFaults(page, { rules: { 'color-contrast': { enabled: false } } }), []);
  });
}
