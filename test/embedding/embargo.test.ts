// A daily whose list is written each day by a job, as readers meet it.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { encodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { holdBack } from '../../src/core/jordle/embargo.js';
import { button, reachPhase, stateOf } from './support/jordle.js';
import { useSite } from './support/site.js';

const site = useSite();
const COMING = /Today’s puzzle is on its way/;
const day = (number) => `2027-03-0${number}`;
const BIRDS = ['heron', 'robin', 'swift', 'crane'];

/** What the job writes on a day. An empty word is a day without a puzzle. */
async function runJob(through, words = BIRDS, settings = {}) {
  const entries = words.flatMap((word, place) => (word ? { word, date: day(place + 1) } : []));
  const held = holdBack(entries, undefined, day(through));
  return site.publish(
    '/today.txt',
    await encodePuzzle({ game: 'jordle', mode: 'daily', timeZone: 'UTC', ...held, ...settings }),
  );
}

async function openOn(today, prepare = undefined) {
  const visit = await site.open('<jordle-game src="/today.txt" skip-welcome></jordle-game>', {
    reducedMotion: 'reduce',
    async prepare(page) {
      await page.clock.install({ time: `${day(today)}T12:00Z` });
      await prepare?.(page);
    },
  });
  const { page } = visit;
  const game = page.locator('jordle-game');
  const guess = (word) => game.evaluate((element, word) => element.guess(word), word);
  return {
    ...visit,
    guess,
    async turnTo(next) {
      await page.clock.setSystemTime(`${day(next)}T00:00:05Z`);
      await page.clock.fastForward(61_000);
    },
    reachDay: (next) =>
      page.waitForFunction((date) => document.querySelector('jordle-game').state?.date === date, day(next)),
    async win(word) {
      await reachPhase(page, 'playing');
      assert.equal(await guess(word), 'ggggg');
      await page.waitForFunction(() => {
        const { date } = document.querySelector('jordle-game').state;
        return Object.values(localStorage).some((text) => JSON.parse(text).results?.[date]);
      });
    },
    async streak() {
      await page.locator('.figures dd').first().waitFor();
      return Number((await page.locator('.figures dd').allInnerTexts())[2]);
    },
  };
}

it('an open game takes the new word at midnight, past a cache that has yesterday’s file', async () => {
  const address = await runJob(1);
  const stale = await (await fetch(address)).text();
  const reader = await openOn(1, (page) => page.route(address, (route) => route.fulfill({ body: stale })));
  await reader.win('heron');
  await runJob(2);
  await reader.turnTo(2);
  await reader.reachDay(2);
  await reader.win('robin');
  assert.equal(await reader.streak(), 2);
  assert.deepEqual(reader.warnings, []);

  await reader.page.reload();
  await reachPhase(reader.page, 'won');
  assert.equal((await stateOf(reader.page)).answer, 'robin');
});

it('while the job is late the game says so, plays no other word, and then goes on by itself', async () => {
  await runJob(1, BIRDS, { fallback: 'built-in' });
  const reader = await openOn(1);
  await reader.win('heron');
  const asked = reader.page.waitForResponse(/fresh=/);
  await reader.turnTo(2);
  await asked;
  await reader.page.getByText(COMING).first().waitFor();
  await runJob(2, BIRDS, { fallback: 'built-in' });
  for (let minute = 0; minute < 200 && (await stateOf(reader.page))?.date !== day(2); minute++)
    await reader.page.clock.fastForward(60_000);
  await reader.win('robin');
  assert.equal(await reader.streak(), 2);
});

it('a day on which the job never ran ends no streak of a reader who came', async () => {
  await runJob(1);
  const reader = await openOn(1);
  await reader.win('heron');
  await reader.turnTo(2);
  await reader.page.waitForFunction(() => Object.values(localStorage).join().includes('excused'));
  await runJob(3);
  await reader.turnTo(3);
  await reader.page.reload();
  await reader.win('swift');
  assert.equal(await reader.streak(), 2);
});

it('a day that was published and missed does end it', async () => {
  await runJob(1);
  const reader = await openOn(1);
  await reader.win('heron');
  await runJob(3);
  await reader.turnTo(3);
  await reader.reachDay(3);
  await reader.win('swift');
  assert.equal(await reader.streak(), 1);
});

it('a planned gap is no late job, and asks for nothing more', async () => {
  await runJob(2, ['heron', '', 'swift']);
  const { page, requests } = await openOn(2);
  await page
    .getByText(/no puzzle today/i)
    .first()
    .waitFor();
  await page.clock.fastForward(600_000);
  await button(page, 'Archive').first().click();
  await page.getByRole('dialog', { name: 'Archive' }).waitFor();
  assert.equal(requests.filter((url) => url.includes('today.txt')).length, 1);
});

it('a schedule that is published before its first day starts on it', async () => {
  const words = ['', 'robin'];
  await runJob(1, words);
  const reader = await openOn(1);
  await reader.page
    .getByText(/no puzzle today|first puzzle/i)
    .first()
    .waitFor();
  await runJob(2, words);
  await reader.turnTo(2);
  await reader.reachDay(2);
  await reader.win('robin');
});

it('a changed word leaves a finished game and its streak as they were', async () => {
  await runJob(1);
  const reader = await openOn(1);
  await reader.win('heron');
  const corrected = ['egret', 'robin'];
  await runJob(1, corrected);
  await reader.page.reload();
  await reachPhase(reader.page, 'won');
  const { answer, rows } = await stateOf(reader.page);
  assert.deepEqual([answer, rows.map(({ guess }) => guess)], ['heron', ['heron']]);
  await runJob(2, corrected);
  await reader.turnTo(2);
  await reader.reachDay(2);
  await reader.win('robin');
  assert.equal(await reader.streak(), 2);
});

it('a game in play at midnight is left alone, and counts for its day', async () => {
  await runJob(1);
  const reader = await openOn(1);
  await reachPhase(reader.page, 'playing');
  await reader.guess('crane');
  await runJob(2);
  await reader.turnTo(2);
  await reader.win('heron');
  await reader.page.getByRole('group', { name: 'Result' }).getByText('Today’s puzzle').click();
  await reader.reachDay(2);
  await reader.win('robin');
  assert.equal(await reader.streak(), 2);
});
