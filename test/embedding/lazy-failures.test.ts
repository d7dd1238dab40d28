import assert from 'node:assert/strict';
import { it } from 'node:test';
import { button, reachPhase, stateOf, WORDS_FILE } from './support/jordle.js';
import { axeFaults, holdRequests, useSite } from './support/site.js';

const site = useSite();
const SAVING_FILE = /jordle-game-saving/;
const guess = (page, word) =>
  page
    .locator('jordle-game')
    .first()
    .evaluate((game, word) => game.guess(word), word);

it('keeps two games in step after their saving file has failed once', async () => {
  const { page, requests } = await site.open(
    '<jordle-game mode="daily" skip-welcome></jordle-game>'.repeat(2),
    {
      prepare: (page) => page.route(SAVING_FILE, (route) => route.fulfill({ status: 503 }), { times: 1 }),
    },
  );
  await guess(page, 'aahed');
  await page.waitForFunction(() => document.querySelectorAll('jordle-game')[1].state.rows.length === 1);
  assert.equal(new Set(requests.filter((url) => SAVING_FILE.test(url))).size, 2);
});

it('keeps a list’s place when the saving file comes after a guess', async () => {
  const { page } = await site.open(
    '<jordle-game mode="list" words="sun\nsea\nsky" skip-welcome></jordle-game>',
  );
  await guess(page, 'sun');
  await button(page, 'Next word').click();
  const release = await holdRequests(page, SAVING_FILE);
  await page.reload();
  await guess(page, 'fog');
  assert.equal((await stateOf(page)).number, 1);
  release();
  await page.getByText('Word 2 of 3').waitFor();
  await page.reload();
  await page.getByText('Word 2 of 3').waitFor();
});

it('gives up on a file that never answers, and offers to reload', async () => {
  let asked;
  const isAsked = new Promise((resolve) => (asked = resolve));
  const { page } = await site.open('<jordle-game skip-welcome></jordle-game>', {
    async prepare(page) {
      await page.clock.install();
      await page.route(WORDS_FILE, () => asked(), { times: 1 });
    },
  });
  await isAsked;
  await page.clock.fastForward(15_000);
  await reachPhase(page, 'error');
  assert.deepEqual(await axeFaults(page), []);
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').last().click()]);
  await reachPhase(page, 'playing');
});

it('asks again for a saving file that failed, and saves what was played meanwhile', async () => {
  const { page } = await site.open('<jordle-game answer="crane" skip-welcome></jordle-game>', {
    prepare: (page) => page.route(SAVING_FILE, (route) => route.fulfill({ status: 503 })),
  });
  await button(page, 'Try again').waitFor();
  await guess(page, 'moist');
  await page.unroute(SAVING_FILE);
  await button(page, 'Try again').waitFor({ state: 'detached' });
  await page.waitForFunction(() => Object.values(localStorage).join().includes('moist'));
});

it('tells the player of a store that never answers a write', async () => {
  const { page } = await site.open('<jordle-game answer="crane" skip-welcome></jordle-game>', {
    prepare: (page) => page.clock.install(),
  });
  await reachPhase(page, 'playing');
  await page.locator('jordle-game').evaluate((game) => {
    game.store = { get: () => null, set: () => new Promise(() => (window.isWriting = true)) };
  });
  await guess(page, 'moist');
  await page.waitForFunction(() => window.isWriting);
  await page.clock.fastForward(15_000);
  await page.locator('.failed', { hasText: 'Your progress cannot be saved.' }).waitFor();
});
