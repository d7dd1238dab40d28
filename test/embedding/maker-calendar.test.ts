// The maker as an editor uses it.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { fromRoot } from '../../scripts/lib/paths.js';
import { findCode } from '../../src/core/codes/find-code.js';
import { decodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { button, reachPhase } from './support/jordle.js';
import { useDemo, winWord } from './support/maker.js';
import { axeFaults, PHONE } from './support/site.js';

const demo = useDemo();
const prepare = (page) => page.clock.setFixedTime('2027-03-10T12:00Z');
const TODAY = { prepare, timezoneId: 'UTC' };
const SCHEDULE = `date,word
2027-03-09,robin
2027-03-10,heron
2027-03-11,FERY
2027-03-14,robin
2027-03-15,bitch`;

async function openSchedule(options = {}, text = SCHEDULE) {
  const maker = await demo.openMaker(undefined, { ...TODAY, ...options });
  await maker.paste(text);
  await maker.page.locator('.calendar[aria-busy=false]').waitFor();
  return maker;
}

const findings = (page) =>
  page
    .locator('.findings [role=group]')
    .evaluateAll((groups) => groups.map((group) => [...group.children].map(({ innerText }) => innerText)));

const cell = (page, day) => page.locator(`[data-date="2027-03-${day}"] input`);

const puzzleOf = async (maker) => decodePuzzle(findCode(await maker.take('Iframe')));

async function wordsOf(maker) {
  const { words } = await puzzleOf(maker);
  return words.map(({ date, word }) => `${date.slice(5)} ${word}`);
}

it('the calendar names each gap, repeat, unknown and offensive word, and the end', async () => {
  const { page } = await openSchedule();
  assert.deepEqual(await findings(page), [
    ['Words that may offend', 'bitch · Mar 15'],
    ['Not in the dictionary', 'FERY · Mar 11'],
    ['Used before', 'robin · Mar 14'],
    ['Days with no word', 'Mar 12 – Mar 13'],
  ]);
  await page.getByText('The schedule runs out after Mon, Mar 15, 2027. Days left: 6.').waitFor();
  await button(page, 'robin · Mar 14').click();
  await page.getByText('This was also the word on Tue, Mar 9, 2027.').waitFor();
  assert.deepEqual(await axeFaults(page), []);
});

it('days are changed in place with the keys, undone, and kept through a reload', async () => {
  const maker = await openSchedule();
  const { page } = maker;
  await cell(page, 10).click();
  await page.keyboard.type('oops');
  await page.keyboard.press('Escape');
  await cell(page, 11).click();
  await page.keyboard.type('egret\nswift\nstork\ncrane\n');
  await page.keyboard.press('Backspace');
  const mended = ['03-09 robin', '03-10 heron', '03-11 egret', '03-12 swift', '03-13 stork', '03-14 crane'];
  assert.deepEqual(await wordsOf(maker), mended);
  assert.deepEqual(await findings(page), []);
  await cell(page, 15).press('ControlOrMeta+z');
  await maker.ready();
  await page.reload();
  await maker.ready();
  assert.deepEqual(await wordsOf(maker), [...mended, '03-15 bitch']);
});

it('a day with two words, a bad link and a word that cannot be looked up are each named', async () => {
  const rows = ['11,cargo,', '11,extra,', '12,heron,/birds', '13,goverment,www.example.org/a'];
  const maker = await openSchedule({}, ['date,word,link', ...rows.map((row) => `2027-03-${row}`)].join('\n'));
  assert.deepEqual(await findings(maker.page), [
    ['Days with a problem', 'cargo, extra · Mar 11', 'heron · Mar 12'],
    ['No dictionary could check these', 'goverment · Mar 13'],
  ]);
  await cell(maker.page, 11).fill('');
  assert.deepEqual(await wordsOf(maker), ['03-12 heron', '03-13 goverment']);
  assert.equal((await puzzleOf(maker)).words[1].link, 'https://www.example.org/a');
});

it('corrections that are pasted, or in a revised file, replace their days and keep the series', async () => {
  const maker = await openSchedule();
  const { page } = maker;
  const { series } = await puzzleOf(maker);
  await cell(page, 11).fill('egret');
  await page.getByText('Paste more words').click();
  await page.locator('#more').fill('2027-03-15 beach\n2027-03-16 stork');
  await button(page, 'Add them').click();
  await page.getByText('now replaced: 1').waitFor();
  const buffer = Buffer.from('date,word\n10/03/2027,swift\n14/03/2027,crane');
  await page.getByLabel('Open .txt').setInputFiles({ name: 'revised.csv', mimeType: 'text/csv', buffer });
  await page.getByRole('button', { name: /^Update .* with it instead/ }).click();
  assert.deepEqual(await wordsOf(maker), [
    '03-09 robin',
    '03-10 swift',
    '03-14 crane',
    '03-15 beach',
    '03-16 stork',
  ]);
  assert.equal((await puzzleOf(maker)).series, series);
  await button(page, 'My lists 1').waitFor();
});

it('dates that are written another way are edited in their own rows', async () => {
  const maker = await openSchedule({}, 'date,word\n13/03/2027,heron\n14/03/2027,robin');
  await cell(maker.page, 14).fill('swift');
  assert.deepEqual(await wordsOf(maker), ['03-13 heron', '03-14 swift']);
});

it('on a phone a day is edited under the month, and previewed with its note and link', async () => {
  const maker = await openSchedule(PHONE);
  const { page } = maker;
  await page.getByRole('button', { name: /March 12, 2027/ }).tap();
  await page.locator('#day-word').fill('swift');
  await page.locator('#day-note').fill('They are back');
  await page.locator('#day-link').fill('https://example.org/swifts');
  await maker.press('Preview this day');
  await page.getByText('No. 4 · Mar 12, 2027').waitFor();
  await page.locator('jordle-game:focus-within').waitFor();
  await page.keyboard.type('swift\n');
  await reachPhase(page, 'won');
  await page.locator('jordle-game').getByText('They are back').first().waitFor();
  const link = page.locator('jordle-game').getByRole('link', { name: /example\.org/ });
  assert.equal(await link.getAttribute('href'), 'https://example.org/swifts');
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

it('a daily list without dates is given them', async () => {
  const maker = await demo.openMaker(undefined, TODAY);
  await maker.paste('heron\nrobin');
  await maker.only('Jordle');
  await maker.choose('Play the words', 'One word a day');
  await maker.press('Plan the days in a calendar');
  assert.deepEqual(await wordsOf(maker), ['03-10 heron', '03-11 robin']);
});

it('the logo, welcome picture and share address reach the reader, who fetches nothing for them', async () => {
  const maker = await openSchedule();
  await maker.fill('Share address', 'javascript:alert(1)');
  await maker.page.getByText('This is not used').waitFor();
  await maker.fill('Share address', 'example.org/birds');
  for (const name of ['logo', 'welcomeImage']) {
    await maker.page.locator(`#${name} input`).setInputFiles(fromRoot('demo/icon.svg'));
    await maker.page.locator(`#${name} img`).waitFor();
  }
  await maker.ready();
  const code = findCode(await maker.take('Iframe'));
  const { page, requests } = await demo.visit(demo.url(`play.html#${code}`), TODAY);
  await reachPhase(page, 'welcome');
  assert.equal(await page.locator('jordle-game img[src^="data:image/"]:visible').count(), 2);
  await page.evaluate(() => addEventListener('jordle-share', ({ detail }) => (window.shared = detail.text)));
  await winWord(page, 'heron');
  await page.locator('[part=share-button]').click();
  const shared = await page.waitForFunction(() => window.shared);
  assert.match(await shared.jsonValue(), /\nhttps:\/\/example\.org\/birds$/);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(demo.url()) && !url.startsWith('data:')),
    [],
  );
});

it('a logo gets a backing only if it would vanish on light or on dark', async () => {
  const { page } = await openSchedule();
  await page.getByText('Logo, welcome picture and share address').click();
  for (const [ink, expected] of [
    ['#000', 'light'],
    ['#fff', 'dark'],
    ['#d9534f', 'clear'],
  ]) {
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="80" height="40"><circle cx="40" cy="20" r="9" fill="${ink}"/></svg>`;
    await page
      .locator('#logo input')
      .setInputFiles({ name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(svg) });
    const corner = await page.locator('#logo img').evaluate(async (logo) => {
      await logo.decode();
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      pen.drawImage(logo, 0, 0);
      const [red, , , alpha] = pen.getImageData(0, 0, 1, 1).data;
      return alpha ? (red > 127 ? 'light' : 'dark') : 'clear';
    });
    assert.equal(corner, expected, ink);
    await page.locator('#logo').getByRole('button', { name: 'Remove' }).click();
  }
});
