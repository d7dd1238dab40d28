import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodePuzzle } from '../../src/core/index.js';
import { button } from './support/jordle.js';
import { LINK, NAME, textFile, useDemo } from './support/maker.js';
import { axeFaults, PHONE } from './support/site.js';

const demo = useDemo();
const DOT =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

async function openWithLists(options) {
  const maker = await demo.openMaker(undefined, options);
  await maker.openFile(textFile('River.txt', 'otter - Swims\nhéron - Wades'));
  await maker.openFile(textFile('Pond.txt', 'newt - Small\notter - Swims'));
  return maker;
}

test('lists are searched, copied, merged, deleted and brought back', async () => {
  const maker = await openWithLists(PHONE);
  const { page } = maker;
  assert.deepEqual(await maker.lists(), ['Pond', 'River']);
  await page.getByText('Your lists live in this browser').waitFor();
  assert.deepEqual(await axeFaults(page), []);
  await maker.field('Search names and words').fill('HERON');
  assert.deepEqual(await maker.lists(), ['River']);
  await maker.field('Search names and words').fill('');

  await button(page, 'Duplicate River').click();
  await button(page, 'Delete River').click();
  assert.deepEqual(await maker.lists(), ['River (copy)', 'Pond']);
  await button(page, 'Undo').press('Enter');
  for (const name of ['Tick River', 'Tick Pond']) await maker.field(name).check();
  await maker.press('Merge the ticked lists');
  assert.deepEqual(
    (await maker.rows()).map(([word]) => word),
    ['otter', 'héron', 'newt'],
  );
  await page.reload();
  await maker.ready();
  assert.deepEqual(await maker.lists(), ['Revision', 'River (copy)', 'Pond', 'River']);
  await page.goBack();
  assert.equal(await maker.field(NAME).inputValue(), 'Revision');
});

test('one backup takes every list to another browser, and adds nothing twice', async () => {
  const maker = await openWithLists();
  const link = await maker.take(LINK);
  await maker.lists();
  const backup = await maker.download('Save a backup');
  const other = await demo.openMaker();
  await other.lists();
  for (const count of [2, 0]) {
    await other.field('Open a backup').setInputFiles(backup);
    await other.page.getByText(`Lists added from the backup: ${count}.`).waitFor();
  }
  await other.page.locator('.open', { hasText: 'Pond' }).click();
  assert.equal(await other.take(LINK), link);
});

test('two tabs lose nothing: one types, and the other changes a setting', async () => {
  const one = await demo.openMaker();
  await one.paste('otter - Swims');
  const two = await demo.openTab(one);
  await Promise.all([
    one.paste('otter - Swims\nheron - Wades'),
    two.choose('Way to practise', 'Type the answer'),
  ]);
  await two.page.getByText('2 rows').waitFor();
  await one.page.locator('option:checked', { hasText: 'Type the answer' }).waitFor({ state: 'attached' });
  const third = await demo.openTab(one);
  const { words, games } = await decodePuzzle((await third.take(LINK)).split('#')[1]);
  assert.deepEqual([words.length, games[0]], [2, { game: 'flashcards', mode: 'type' }]);
});

test('the maker asks for its lists to be kept, and says when they cannot be', async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      navigator.storage.persist = async () => (window.hasAsked = true);
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
  const maker = await demo.openMaker(undefined, { prepare });
  await maker.paste('otter');
  await maker.page.getByText('This browser cannot keep your lists.').waitFor();
  assert.equal(await maker.page.evaluate('hasAsked'), true);
  assert.deepEqual(await maker.lists(), ['otter']);
});

// Drafts as the first release saved them, and the puzzles that it made of them.
for (const [draft, puzzle] of [
  [
    {
      game: 'jordle',
      text: 'otter - Swims\nsea lion',
      pictures: {},
      settings: { heading: 'Week 3', maxGuesses: '4', lang: 'fr' },
      colors: { correct: '#006600' },
    },
    {
      game: 'jordle',
      heading: 'Week 3',
      lang: 'fr',
      maxGuesses: 4,
      colors: { correct: '#006600' },
      words: [{ word: 'otter', clue: 'Swims' }, 'sea lion'],
    },
  ],
  [
    {
      game: 'concentration',
      text: 'Chat - cat\nchien - dog',
      pictures: { 'word:chat': DOT },
      settings: { heading: 'Pets', players: '2' },
      colors: {},
    },
    {
      game: 'concentration',
      heading: 'Pets',
      lang: 'en',
      players: 2,
      pairs: [
        ['Chat', { image: DOT, alt: 'cat' }],
        ['chien', 'dog'],
      ],
    },
  ],
])
  test(`a version 1 draft of ${draft.game} becomes the first list, once`, async () => {
    const text = JSON.stringify({ version: 1, ...draft, address: 'example.org/games/' });
    const prepare = (page) =>
      page.addInitScript((text) => localStorage.setItem('jordle-maker:draft', text), text);
    const maker = await demo.openMaker(undefined, { prepare });
    const [address, code] = (await maker.take(LINK)).split('#');
    assert.equal(address, 'https://example.org/games/play.html');
    assert.deepEqual(await decodePuzzle(code), puzzle);
    await maker.fill(NAME, 'Renamed');
    await maker.page.reload();
    await maker.ready();
    assert.deepEqual(await maker.lists(), ['Renamed']);
  });
