import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodePuzzle } from '../../src/core/index.js';
import { button } from './support/jordle.js';
import { useDemo } from './support/maker.js';

const demo = useDemo();
const LIST = Array.from({ length: 25 }, (_, index) => `mot ${index + 1}\tword ${index + 1}`).join('\n');

async function takeLink(maker) {
  const link = await maker.take('Link and QR code');
  const { roundSize, faceUp } = await decodePuzzle(link.split('#')[1]);
  return { link, settings: { roundSize, faceUp } };
}

test('a long list gets rounds, which the teacher can change, and a reopened link keeps what it had', async () => {
  const maker = await demo.openMaker();
  await maker.only('Concentration');
  await maker.paste(LIST);
  await maker.choose('Way to play', 'Face up: matching');
  await maker.page.getByText('Pairs: 25. Rounds: 5, with one result.').waitFor({ state: 'attached' });
  const inRounds = await takeLink(maker);
  assert.deepEqual(inRounds.settings, { roundSize: 6, faceUp: true });

  await maker.choose('Pairs at a time', 'All at once');
  await maker.choose('Way to play', 'Face down: memory');
  const atOnce = await takeLink(maker);
  assert.deepEqual(atOnce.settings, { roundSize: undefined, faceUp: undefined });

  for (const { link, settings } of [inRounds, atOnce]) {
    const other = await demo.openMaker();
    await other.openFile({ name: 'link.txt', mimeType: 'text/plain', buffer: Buffer.from(link) });
    assert.deepEqual((await takeLink(other)).settings, settings);
  }

  const { page } = await demo.visit(inRounds.link);
  await button(page, 'Play').click();
  await page.getByText('Round 1 of 5').waitFor();
  assert.equal(await page.locator('[part~=face-up]').count(), 10);
});
