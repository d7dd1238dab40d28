import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button, enter, guesses, key, reachPhase, stateOf } from './support/jordle.js';
import { axeFaults, PHONE, useSite } from './support/site.js';

const site = useSite();
const PASTED = '<jordle-game></jordle-game>';
const CRANE = '<jordle-game answer="crane" skip-welcome></jordle-game>';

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
