import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { useHosts } from './support/hosts.js';
import { key, reachPhase, stateOf } from './support/jordle.js';
import { PHONE } from './support/site.js';

const site = useHosts();
const CRANE = (more = '') => `<jordle-game answer="crane" skip-welcome ${more}></jordle-game>`;

/** Opens a page that stays in its first frame until `goOn()`. The browser itself still paints. */
async function openHeld(body, options = {}) {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { requestAnimationFrame, setTimeout } = window;
      const held = [];
      window.requestAnimationFrame = window.setTimeout = (callback) => held.push(callback);
      window.goOn = () => {
        Object.assign(window, { requestAnimationFrame, setTimeout });
        held.forEach((callback) => callback());
      };
    });
  const { page } = await site.open(body, { script: 'jordle-game.js', prepare, ...options });
  return { page, goOn: () => page.evaluate(() => window.goOn()) };
}

const count = (page, name) => page.locator(`[part~=${name}]`).count();

describe('a page’s first game, without a welcome', () => {
  it('shows its keyboard first; the keys take taps, and stay as and where they are', async () => {
    const { page, goOn } = await openHeld(CRANE(), PHONE);
    const boxes = () =>
      page
        .locator('[part~=key]')
        .evaluateAll((keys) => keys.map((one) => one.getBoundingClientRect().toJSON()));
    const before = await boxes();
    assert.equal(before.length, 28);
    assert.equal(await count(page, 'tile'), 0);
    const first = await key(page, 'c').elementHandle();
    for (const letter of 'cr') await key(page, letter).tap();
    await goOn();
    await reachPhase(page, 'playing');
    assert.deepEqual(await boxes(), before);
    assert.ok(await first.evaluate((element) => element.isConnected));
    assert.deepEqual((await page.locator('[part~=tile]').allInnerTexts()).slice(0, 3), ['C', 'R', '']);
  });

  it('has the game’s height, theme and key labels from the start', async () => {
    const { page, goOn } = await openHeld(CRANE('theme="dark" max-guesses="10"'));
    const look = async () => [
      await page.locator('jordle-game').boundingBox(),
      await key(page, 'q').evaluate((element) => getComputedStyle(element).backgroundColor),
      await page.getByRole('group', { name: 'Keyboard' }).ariaSnapshot(),
    ];
    const before = await look();
    assert.equal(await count(page, 'tile'), 0);
    await goOn();
    await reachPhase(page, 'playing');
    assert.deepEqual(await look(), before);
  });

  it('draws the rest at once for focus(), and loses no key', async () => {
    const { page, goOn } = await openHeld(CRANE());
    await page.locator('jordle-game').evaluate((game) => game.focus());
    await page.keyboard.type('crane\n');
    assert.equal(await count(page, 'restart-button'), 1);
    await goOn();
    await reachPhase(page, 'won');
  });

  for (const [way, takeFocus] of Object.entries({
    'a click': (page) => key(page, 'c').click(),
    'a dialog that opens': (page) =>
      page.evaluate(() => document.querySelector('body > main dialog').showModal()),
  })) {
    it(`does not leave the focus on a key after ${way}`, async () => {
      const { page, goOn } = await openHeld(`<dialog ${way === 'a click' ? 'open' : ''}>${CRANE()}</dialog>`);
      await takeFocus(page);
      await goOn();
      await reachPhase(page, 'playing');
      const { draft } = await stateOf(page);
      await page.keyboard.press('Enter');
      assert.equal((await stateOf(page)).draft, draft);
      await page.getByRole('alert').getByText('The word has 5 letters.').waitFor();
    });
  }

  it('takes the page’s keys meanwhile', async () => {
    const { page, goOn } = await openHeld(CRANE('key-scope="page"'));
    await page.keyboard.type('cra');
    await goOn();
    await reachPhase(page, 'playing');
    assert.equal((await stateOf(page)).draft, 'cra');
  });

  it('is drawn whole where a property from before the upgrade takes the keyboard away', async () => {
    const { page } = await openHeld(
      `${CRANE()}<script>document.querySelector('jordle-game').keyboard = 'none'</script>`,
    );
    assert.deepEqual([await count(page, 'key'), await count(page, 'tile')], [0, 30]);
  });

  it('is whole by updateComplete, even where no frame comes; a later game is whole at once', async () => {
    const { page } = await site.open('', { script: 'jordle-game.js' });
    const hasGrid = await page.evaluate(async (markup) => {
      window.requestAnimationFrame = () => 0;
      const add = () => (document.body.insertAdjacentHTML('beforeend', markup), document.body.lastChild);
      const isWhole = (game) => Boolean(game.shadowRoot.querySelector('jordle-grid'));
      const first = add();
      await first.updateComplete;
      const results = [isWhole(first)];
      const second = add();
      await new Promise((resolve) => setTimeout(resolve));
      return [...results, isWhole(second)];
    }, CRANE());
    assert.deepEqual(hasGrid, [true, true]);
  });
});
