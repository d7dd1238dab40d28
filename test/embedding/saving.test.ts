import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { fromRoot } from '../../scripts/lib/paths.js';
import { button, reachPhase, stateOf } from './support/jordle.js';
import { useSite } from './support/site.js';

const site = useSite();
const DAILY = '<jordle-game mode="daily" time-zone="UTC" skip-welcome></jordle-game>';
const BOARD =
  '<concentration-board size="3" seed="a" preview-seconds="600" skip-welcome></concentration-board>';
const KEY = 'jordle:daily:Jordle:en';

const sample = (game) => readFileSync(fromRoot(`test/core/fixtures/${game}-version-1.json`), 'utf8');
const guess = (page, word) => page.locator('jordle-game').evaluate((game, word) => game.guess(word), word);
const reachRows = (page, count) =>
  page.waitForFunction((count) => document.querySelector('jordle-game').state?.rows.length === count, count);

async function figures(page) {
  await page.locator('.figures').waitFor();
  return (await page.locator('.figures dd').allInnerTexts()).join(' ');
}

/** Opens a page on the day of PLUMP, with something stored already. */
const open = (body, stored = {}, init = '') =>
  site.open(body, {
    async prepare(page) {
      await page.clock.setFixedTime('2026-03-10T12:00Z');
      await page.addInitScript(
        `localStorage.length || Object.assign(localStorage, ${JSON.stringify(stored)}); ${init}`,
      );
    },
  });

describe('version 1', () => {
  it('gives a Jordle game back with its difficulty, hints, theme and streak', async () => {
    const { page, warnings } = await open(DAILY, { [KEY]: sample('jordle') });
    await reachRows(page, 1);
    await assert.rejects(guess(page, 'crane'), /The guess must use M\./);
    await guess(page, 'plump');
    assert.equal(await figures(page), '4 75% 3 3');
    const { games } = JSON.parse(await page.evaluate((key) => localStorage[key], KEY));
    assert.deepEqual(
      Object.values(games).map(({ guesses, hints, revealed }) => [guesses, hints, revealed]),
      [[['moist', 'plump'], 1, [2]]],
    );
    await button(page, 'Settings').click();
    assert.ok(await page.getByLabel('Dark').isChecked());
    assert.deepEqual(warnings, []);
  });

  it('gives a board back with its record and no preview, again after a reload', async () => {
    const { page } = await open(BOARD, { 'concentration:Concentration': sample('concentration') });
    const pick = async (...cards) => {
      await page.locator('concentration-board:state(playing)').waitFor();
      return page.locator('concentration-board').evaluate((board, cards) => {
        cards.forEach((card) => board.pick(card));
        return board.state.moves;
      }, cards);
    };
    assert.equal(await pick(2, 9), 3);
    await page.reload();
    assert.equal(await pick(3, 4, 3, 7, 4, 8), 6);
    await page.getByText('Best: 5 moves').waitFor();
  });
});

it('resumes a random game behind its welcome screen', async () => {
  const { page } = await open('<jordle-game></jordle-game>');
  await guess(page, 'aahed');
  const { rows } = await stateOf(page);
  await page.waitForFunction(() => localStorage.length);
  await page.reload();
  await button(page, 'Play').click();
  await reachRows(page, 1);
  assert.deepEqual((await stateOf(page)).rows, rows);
});

it('keeps two tabs in step, and counts their game once', async () => {
  const { page } = await open(DAILY);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await reachPhase(other, 'playing');
  await guess(page, 'crane');
  await reachRows(other, 1);
  await guess(other, 'plump');
  await reachPhase(page, 'won');
  await other.reload();
  assert.deepEqual([await figures(page), await figures(other)], ['1 100% 1 1', '1 100% 1 1']);
});

for (const [fault, init] of [
  [
    'cannot be read',
    `Object.defineProperty(window, 'localStorage', { get() { throw new Error('Denied'); } })`,
  ],
  ['is full', `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`],
]) {
  it(`plays, and warns once, when localStorage ${fault}`, async () => {
    const { page, warnings } = await open(DAILY, {}, init);
    await guess(page, 'crane');
    await guess(page, 'plump');
    assert.equal(await figures(page), '1 100% 1 1');
    assert.deepEqual(warnings, ['<jordle-game storage>: Storage cannot be used, so this game is not saved.']);
  });
}

it('moves statistics to another device, counts nothing twice, and refuses other files', async () => {
  const { page: old } = await open(DAILY, { [KEY]: sample('jordle') });
  await reachRows(old, 1);
  await button(old, 'Statistics').click();
  const [download] = await Promise.all([old.waitForEvent('download'), button(old, 'Export').click()]);
  const exported = readFileSync(await download.path(), 'utf8');
  assert.deepEqual(JSON.parse(exported), {
    version: 1,
    series: KEY,
    results: JSON.parse(sample('jordle')).results,
    games: {},
  });

  const { page } = await open(DAILY);
  await button(page, 'Statistics').click();
  for (const [text, message] of [
    [exported, 'were imported'],
    ['rubbish', 'does not hold statistics'],
    [exported.replace('"version":1', '"version":2'), 'newer version'],
    [exported.replace(KEY, 'jordle:birds'), 'another game: jordle:birds'],
    [exported, 'were imported'],
  ]) {
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });
    await page.getByText(message).waitFor();
    assert.equal(await figures(page), '3 67% 2 2');
  }
  await page.reload();
  await guess(page, 'plump');
  assert.equal(await figures(page), '4 75% 3 3');
});
