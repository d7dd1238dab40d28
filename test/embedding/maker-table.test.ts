import assert from 'node:assert/strict';
import { test } from 'node:test';
import writeWorkbook from 'write-excel-file/node';
import { decodePuzzle } from '../../src/core/index.js';
import { weeks } from '../core/support/workbook.js';
import { button } from './support/jordle.js';
import { LINK, textFile, useDemo } from './support/maker.js';

const demo = useDemo();
const binaryFile = (name, buffer) => ({ name, mimeType: 'application/octet-stream', buffer });
const DRAWING = {
  name: 'fish.svg',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24"><circle r="9"/></svg>'),
};
const pictures = ({ page }) =>
  page
    .locator('.table tbody:not(.spare)')
    .evaluateAll((rows) => rows.map((row) => row.querySelectorAll('img').length));

/** A tenth of a second of silence. */
function silence() {
  const header = 'UklGRkQDAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YSADAAA=';
  const buffer = Buffer.concat([Buffer.from(header, 'base64'), Buffer.alloc(800, 128)]);
  return { name: 'word.wav', mimeType: 'audio/wav', buffer };
}

test('a spreadsheet becomes a schedule, with each problem beside its row', async () => {
  const day = (date) => ({ value: new Date(date), format: 'dd/mm/yyyy' });
  const buffer = await writeWorkbook([
    ['Date', 'Word', 'Clue'],
    [day('2098-03-04'), 'Otter', 'Swims, "floats"'],
    [day('2098-03-05'), 'R2D2', 'Beeps'],
    [day('2098-03-06'), 'Heron', 42],
  ]).toBuffer();
  const maker = await demo.openMaker(undefined, { timezoneId: 'America/Los_Angeles' });
  await maker.openFile(binaryFile('term.xlsx', buffer));
  const [first, problem, last] = await maker.rows();
  assert.deepEqual(first, ['Otter', 'Swims, "floats"', '2098-03-04']);
  assert.match(problem.at(-1), /^Not in: Jordle\..*R2D2/s);
  assert.deepEqual(last, ['Heron', '42', '2098-03-06']);
  await maker.page.getByText(/Last word: Thu.*2098. Days in between with no word: 1/).waitFor();
  await maker.page.locator('jordle-game').getByText('Swims, "floats"').first().waitFor();

  for (const [name, bytes, message] of [
    ['cut.xlsx', buffer.subarray(0, 200), /not a list that the maker can read/],
    ['blank.txt', Buffer.from('\n'), /is empty/],
    ['huge.csv', Buffer.from('otter,Swims\n'.repeat(260_000)), /too big: a list can be 2 MB/],
  ]) {
    await maker.openFile(binaryFile(name, bytes));
    assert.match(await maker.page.locator('.notices').textContent(), message);
    assert.equal((await maker.rows()).length, 3);
  }
});

test('a workbook’s sheet can be chosen, and what was guessed can be changed and is kept', async () => {
  const maker = await demo.openMaker();
  await maker.openFile(binaryFile('weeks.xlsx', weeks()));
  assert.equal(await maker.field('Sheet').inputValue(), 'Week 3');
  await maker.choose('Sheet', 'Week 1');
  await maker.choose('The first line is', 'A header');
  await maker.choose('Column 2 (Capital)', 'Word');
  await maker.page.reload();
  await maker.ready();
  assert.deepEqual(await maker.rows(), [['Lima', 'Peru']]);
});

test('cells, columns and rows are corrected in place, and each edit can be undone', async () => {
  const maker = await demo.openMaker();
  await maker.paste('Beast\tBête\ndog\tchein\ncat\tchat\nkitten\tchat');
  const states = [await maker.rows()];
  for (const edit of [
    () => maker.press('Row 1 is a header'),
    () => maker.press('Swap words and clues'),
    () => maker.fill('Word, row 1', 'chien'),
    () => maker.press('Delete row 3'),
  ]) {
    await edit();
    states.push(await maker.rows());
  }
  assert.match(states[2][2].at(-1), /Row 2 has the same word/);
  assert.deepEqual(states.pop(), [
    ['chien', 'dog'],
    ['chat', 'cat'],
  ]);
  for (const state of states.reverse()) {
    await maker.press('Undo');
    assert.deepEqual(await maker.rows(), state);
  }
});

test('a paste is undone by itself, and a column of clues fills down', async () => {
  const maker = await demo.openMaker();
  await maker.page.locator('#list').focus();
  await maker.pasteWithKeys('chat\nchien');
  await maker.page.keyboard.type('xx');
  await maker.press('Undo');
  await maker.field('Clue, row 1').focus();
  await maker.pasteWithKeys('cat\ndog');
  await maker.ready();
  assert.deepEqual(await maker.rows(), [
    ['chat', 'cat'],
    ['chien', 'dog'],
  ]);
});

test('a picture is sharp, and stays with its row alone', async () => {
  const maker = await demo.openMaker();
  await maker.paste('poison - fish\nbat - flies\nbat - hits');
  for (const row of [1, 2]) {
    await maker.field(`Add a picture to row ${row}`).setInputFiles(DRAWING);
    await button(maker.page, `Remove the picture of row ${row}`).waitFor();
  }
  await maker.fill('Word, row 1', 'poisson');
  await maker.page.reload();
  await maker.ready();
  assert.deepEqual(await pictures(maker), [1, 1, 0]);
  const picture = maker.page.locator('.table img').first();
  assert.equal(await picture.evaluate((image) => image.decode().then(() => image.naturalWidth)), 320);
  await maker.openFile(textFile('other.txt', 'poisson\nbat'));
  assert.deepEqual(await pictures(maker), [0, 0]);
});

test('a sound goes into the link, and a file that is no sound is named', async () => {
  const maker = await demo.openMaker();
  await maker.paste('chien - dog');
  await maker.field('Add a sound to row 1').setInputFiles({ ...silence(), buffer: Buffer.from('no') });
  await maker.page.getByText('word.wav is not a sound').waitFor();
  await maker.field('Add a sound to row 1').setInputFiles(silence());
  await button(maker.page, 'Remove the sound of row 1').waitFor();
  const { words } = await decodePuzzle((await maker.take(LINK)).split('#')[1]);
  assert.equal(words[0].audio, `data:audio/wav;base64,${silence().buffer.toString('base64')}`);
});

test('a word whose clue is a picture’s address is warned of', async () => {
  const maker = await demo.openMaker();
  await maker.paste('renard,fox.svg\nchien,dog');
  const [fox, dog] = await maker.rows();
  assert.match(fox.at(-1), /cannot load a picture/);
  assert.deepEqual(dog, ['chien', 'dog']);
});

test('10,000 rows are shown 50 at a time, and any is found and corrected', async () => {
  const wordAt = (place) => `w${[...`${place}`].map((digit) => 'abcdefghij'[digit]).join('')}x`;
  const maker = await demo.openMaker();
  const lines = Array.from({ length: 10_000 }, (_, place) => `${wordAt(place)},clue ${place}.`);
  await maker.openFile(textFile('all.csv', lines.join('\n')));
  assert.equal((await maker.rows()).length, 50);
  await maker.fill('Search the rows', 'clue 9876.');
  await maker.fill('Clue, row 9877', 'corrected');
  await maker.page.reload();
  await maker.ready();
  await maker.fill('Search the rows', 'CORRECTED');
  assert.deepEqual(await maker.rows(), [[wordAt(9876), 'corrected']]);
});
