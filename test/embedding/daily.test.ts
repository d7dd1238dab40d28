import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { run } from '../terminal/support/command.js';
import { button, reachPhase, stateOf } from './support/jordle.js';
import { useSite } from './support/site.js';

const site = useSite();
const DAILY = '<jordle-game mode="daily" skip-welcome></jordle-game>';

const guess = (page, word) => page.locator('jordle-game').evaluate((game, word) => game.guess(word), word);
const at = (moment, timezoneId = 'UTC') => ({
  timezoneId,
  prepare: (page) => page.clock.setFixedTime(moment),
});

describe('a daily game in the player’s zone', () => {
  // Santiago's clocks go back at midnight, so its last hour comes twice.
  for (const [zone, before, midnight, date, next] of [
    ['America/New_York', '2026-03-09T03:59:59.5Z', '2026-03-09T04:00Z', '2026-03-08', 'Mar 9, 2026'],
    ['America/Santiago', '2026-04-05T03:59:59.5Z', '2026-04-05T04:00Z', '2026-04-04', 'Apr 5, 2026'],
  ]) {
    it(`turns at midnight when the clocks change in ${zone}`, async () => {
      const { page } = await site.open(DAILY, at(before, zone));
      await reachPhase(page, 'playing');
      assert.equal((await stateOf(page)).date, date);
      await page.clock.setFixedTime(midnight);
      await page.getByText(next).waitFor();
    });
  }

  it('counts a game that is reloaded just after midnight for its own day', async () => {
    const { page } = await site.open(DAILY, at('2026-03-10T23:59+09:00', 'Asia/Tokyo'));
    await guess(page, 'crane');
    await page.waitForFunction(() => localStorage.length);
    await page.clock.setFixedTime('2026-03-11T00:01+09:00');
    await page.reload();
    await page.getByText('Mar 10, 2026').waitFor();
    assert.equal(await guess(page, 'plump'), 'ggggg');
    await page.getByRole('group', { name: 'Result' }).getByText('Today’s puzzle').click();
    assert.equal(await guess(page, 'decor'), 'ggggg');
    await reachPhase(page, 'won');
    assert.deepEqual(await page.locator('.figures dd').allInnerTexts(), ['2', '100%', '2', '2']);
  });
});

it('has the same word and number as `jordle play --daily`', async () => {
  const zone = 'Pacific/Kiritimati';
  const { page } = await site.open(
    `<jordle-game mode="daily" time-zone="${zone}" max-guesses="1"></jordle-game>`,
  );
  await guess(page, 'aahed');
  const { answer, number, date } = await stateOf(page);
  const { stdout } = await run(`jordle play --daily --time-zone ${zone} --date ${date}`, `${answer}\n`);
  assert.ok(stdout.startsWith(`Jordle #${number}, ${date}\n`), stdout);
  assert.match(stdout, new RegExp(`#1: ${answer}`, 'i'));
});

it('asks only for the files that the size budget counts, and for the panels on demand', async () => {
  const { page, requests } = await site.open('<jordle-game mode="daily" difficulty="hard"></jordle-game>', {
    script: 'jordle-game.js',
    ...at('2026-03-10T12:00Z'),
  });
  const unhashed = (url) => url.replace(/(lazy\/.+)-\w+/, '$1');
  const files = () => requests.flatMap((url) => /([\w-]+)\.js$/.exec(unhashed(url))?.[1] ?? []).sort();
  const counted = ['daily-mode', 'difficulty', 'jordle-game', 'jordle-game-saving', 'words-en-5'];
  await guess(page, 'crane');
  await page.waitForFunction(() => localStorage.length);
  assert.deepEqual(files(), counted);
  await button(page, 'Statistics').click();
  await page.getByRole('dialog', { name: 'Statistics' }).waitFor();
  assert.deepEqual(files(), [...counted, 'panels'].sort());
});
