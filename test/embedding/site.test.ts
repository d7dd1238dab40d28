import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { button, enter, reachPhase, stateOf } from './support/jordle.js';
import { onDisk, useDemo, winWord } from './support/maker.js';
import { axeFaults, PHONE } from './support/site.js';

const demo = useDemo();
const code = await encodePuzzle({ game: 'jordle', answer: 'crane' });
const READY = ':is(jordle-game, concentration-board):is(:state(welcome), :state(playing))';

async function checkPage({ page, requests, warnings }) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    assert.deepEqual(await axeFaults(page), [], colorScheme);
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(demo.url()) && !url.startsWith('data:')),
    [],
  );
  assert.deepEqual(warnings, []);
}

for (const [name, games] of [
  ['index.html', 2],
  ['classroom.html', 2],
  ['newspaper.html', 1],
  [`play.html#${code}`, 1],
]) {
  test(`${name.split('#')[0]} fits a phone, passes axe and asks no other site`, async () => {
    const visit = await demo.visit(demo.url(name), PHONE);
    await visit.page
      .locator(READY)
      .nth(games - 1)
      .waitFor();
    await checkPage(visit);
  });
}

test('maker.html fits a phone, passes axe and asks no other site', async () => {
  const maker = await demo.openMaker(undefined, PHONE);
  await maker.paste('2098-01-04, otter, Swims\n2098-01-05, r2d2, Beeps');
  await maker.pick('Link and QR code');
  await reachPhase(maker.page, 'playing');
  await checkPage(maker);
});

test('a player challenges a friend with a word of their own', async () => {
  const { page } = await demo.visit(demo.url(`play.html#${code}`));
  await button(page, 'Play').click();
  await reachPhase(page, 'playing');
  await enter(page, 'crane');
  await button(page, 'Challenge a friend').click();
  await enter(page, 'r2');
  await page.getByText('no digits or symbols').waitFor();
  await page.getByLabel('Your word').clear();
  await enter(page, 'Fox');
  const link = await page.getByLabel('The link').inputValue();
  await page.goto(link);
  await reachPhase(page, 'welcome');
  await winWord(page, 'fox');
  assert.equal((await stateOf(page)).answer, 'fox');
});

test('a link that is cut off says so, and plays no other puzzle', async () => {
  const { page } = await demo.visit(demo.url(`play.html#${code.slice(0, -4)}`));
  await page.getByText('cut off or damaged').waitFor();
  await page.goto(demo.url('play.html'));
  await page.getByText('This link has no puzzle in it').waitFor();
  assert.equal(await page.locator('jordle-game').count(), 0);
});

test('the newspaper logs what its game does', async () => {
  const { page } = await demo.visit(demo.url('newspaper.html'));
  await reachPhase(page, 'playing');
  await page.locator('jordle-game').evaluate((game) => game.focus());
  await enter(page, 'zzzzz');
  await page.getByRole('log').getByText('jordle-invalid {"guess":"zzzzz"').waitFor();
});

test('the front page’s snippets play on another site, and the page itself from a folder', async () => {
  const { page } = await demo.visit(demo.url());
  const snippets = await page.locator('.snippet pre').allTextContents();
  for (const address of [demo.host.publish('/both.html', snippets.join('')), onDisk('index.html')]) {
    await page.goto(address);
    await page.locator(READY).nth(1).waitFor();
  }
});
