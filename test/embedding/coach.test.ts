import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button, reachPhase } from './support/jordle.js';
import { PHONE, useSite } from './support/site.js';

const site = useSite();
/** Its first word is TABBY. */
const GAME = '<jordle-game seed="a" hints="2" skip-welcome></jordle-game>';

const coachFiles = (requests) => requests.flatMap((url) => url.match(/\/(coaching|review)-/)?.[1] ?? []);
const guess = (page, word) => page.locator('jordle-game').evaluate((game, word) => game.guess(word), word);

describe('the coach in the built game', () => {
  it('is not loaded by a whole game that never asks', async () => {
    const { page, requests } = await site.open(GAME);
    await reachPhase(page, 'playing');
    await guess(page, 'tabby');
    await button(page, 'Review').waitFor();
    assert.deepEqual(coachFiles(requests), []);
  });

  it('works on a phone, on a page that forbids workers and style elements', async () => {
    const headers = { 'content-security-policy': "worker-src 'none'; style-src-elem 'none'" };
    const { page, requests } = await site.open(GAME, { ...PHONE, headers });
    await reachPhase(page, 'playing');
    await guess(page, 'moist');
    await button(page, 'Hint').tap();
    await page.getByText('92 words still fit.').waitFor();
    assert.deepEqual(coachFiles(requests), ['coaching']);

    await guess(page, 'tabby');
    await button(page, 'Review').tap();
    await page.getByText('MOIST left 92 of 2030 words').waitFor();
    assert.deepEqual(coachFiles(requests), ['coaching', 'review']);
    assert.ok(await page.getByRole('dialog').evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth));
  });
});
