// What a game does not do. How long the rest takes is the benchmark's business.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { reach, useHosts } from './support/hosts.js';
import { trackTimers } from './support/timers.js';

const site = useHosts();

it('changes one tile for a letter, and its row’s label', async () => {
  const { page } = await site.open('<jordle-game skip-welcome seed="a"></jordle-game>');
  const game = page.locator('jordle-game');
  await reach(game, 'playing');
  await game.evaluate(async (element) => {
    element.focus();
    await element.guess('immix');
    await element.updateComplete;
    const grid = element.shadowRoot.querySelector('jordle-grid');
    await grid.updateComplete;
    window.changes = [];
    const observer = new MutationObserver((records) =>
      window.changes.push(...records.map(({ attributeName, target }) => attributeName ?? target.textContent)),
    );
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    for (const { shadowRoot } of [element, grid]) observer.observe(shadowRoot, all);
  });
  await page.keyboard.type('cr');
  assert.deepEqual(await page.evaluate(() => window.changes), ['role', 'aria-label', 'C', 'aria-label', 'R']);
});

async function trackAtNoon(page) {
  await page.addInitScript(trackTimers);
  await page.addInitScript(() => (Date.now = () => Date.parse('2026-03-10T12:00Z')));
}

for (const [markup, phase, delays] of [
  ['<jordle-game></jordle-game>', 'welcome', []],
  ['<jordle-game skip-welcome></jordle-game>', 'playing', []],
  ['<jordle-game skip-welcome mode="daily"></jordle-game>', 'playing', [60_000]],
  ['<concentration-board></concentration-board>', 'welcome', []],
]) {
  it(`${markup} waits with ${delays.length ? 'one timer, for the next minute' : 'no timer'}`, async () => {
    const { page } = await site.open(markup, { prepare: trackAtNoon });
    await page.locator(`main > :state(${phase})`).waitFor();
    await page.waitForLoadState('networkidle');
    assert.deepEqual(await page.evaluate(() => [...window.timers.values()]), delays);
  });
}

it('does not tick each second after a practice game, which shows no countdown', async () => {
  const { page } = await site.open('<jordle-game mode="daily" max-guesses="1"></jordle-game>', {
    prepare: trackAtNoon,
  });
  await page.locator('jordle-game').evaluate(async (game) => {
    await game.guess('immix');
    game.restart();
    await game.guess('immix');
  });
  await page.getByRole('button', { name: 'New word' }).waitFor();
  assert.deepEqual(await page.evaluate(() => [...window.timers.values()]), [60_000]);
});
