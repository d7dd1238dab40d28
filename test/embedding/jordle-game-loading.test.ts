import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { BUDGETS } from '../../scripts/lib/budgets.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { button, enter, guesses, reachPhase, stateOf, WORDS_FILE } from './support/jordle.js';
import { axeFaults, holdRequests, PHONE, useSite } from './support/site.js';

const site = useSite();
const PASTED = '<jordle-game></jordle-game>';
const CRANE = '<jordle-game answer="crane" skip-welcome></jordle-game>';

const scripts = (requests) =>
  requests.filter((url) => /\.js\b/.test(url)).map((url) => url.replace(site.distUrl(), ''));
const failLazyFiles = (page) => page.route('**/lazy/*', (route) => route.abort());

async function assertAccessible(page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    assert.deepEqual(await axeFaults(page), [], colorScheme);
  }
}

/** The same game on two phones: one that gets its lazy files, and one that is offering to try again. */
async function openBesideFailed(markup) {
  const { page: usual } = await site.open(markup, PHONE);
  await reachPhase(usual, 'playing');
  const { page } = await site.open(markup, { ...PHONE, prepare: failLazyFiles });
  await button(page, 'Try again').waitFor();
  return { usual, page };
}

describe('loading', () => {
  for (const [fate, prepare] of [
    ['held back', (page) => holdRequests(page, '**/lazy/*')],
    ['failing', failLazyFiles],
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
    const { usual, page } = await openBesideFailed(CRANE);
    const [restart, offer, status] = [
      await box(page, '[part=restart-button]'),
      await box(page, '.failed'),
      await box(page, '[part=status]'),
    ];
    assert.ok(restart.y + restart.height <= offer.y && offer.y + offer.height <= status.y);
    assert.deepEqual(await box(page, '[part=keyboard]'), await box(usual, '[part=keyboard]'));
  });

  it('covers none of a low game’s play with that offer, which is next after the title bar', async () => {
    const { page } = await openBesideFailed(CRANE.replace('>', ' style="--jordle-height: 24em">'));
    const [offer, status, tile, keys, game] = await Promise.all(
      ['.failed', '[part=status]', '[part~=tile]', '[part=keyboard]', 'jordle-game'].map((selector) =>
        page.locator(selector).first().boundingBox(),
      ),
    );
    const bottom = ({ y, height }) => y + height;
    assert.ok(bottom(offer) <= status.y && bottom(status) <= tile.y && bottom(keys) <= bottom(game));
    await button(page, 'Restart').press('Tab');
    assert.equal(await page.locator('.failed button:focus').count(), 1);
  });

  it('keeps to its budget of gzip from jordle-game.js to the first scored guess', async () => {
    const { page, requests } = await site.open(PASTED, { script: 'jordle-game.js' });
    await button(page, 'Play').click();
    await enter(page, 'aahed');
    await page.locator('[part~=tile][part*=" "]').first().waitFor();
    const files = scripts(requests);
    const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(fromRoot('dist', file))).length, 0);
    assert.ok(files.some((file) => WORDS_FILE.test(file)));
    assert.ok(bytes <= BUDGETS.firstGuess, `${files.join(' + ')} = ${bytes}`);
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
