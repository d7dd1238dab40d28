import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encode } from 'uqr';
import writeWorkbook from 'write-excel-file/node';
import { seededRandom } from '../../src/core/random.js';
import { weeks } from '../core/support/workbook.js';
import { button, reachPhase } from './support/jordle.js';
import { useDemo } from './support/maker.js';

const demo = useDemo();
const LINK = 'Link and QR code';
const ADDRESS = 'The public address of this site';

/** Words that do not pack well. */
function noise(count) {
  const random = seededRandom('noise');
  const letter = () => String.fromCharCode(97 + Math.floor(random() * 26));
  return Array.from({ length: count }, () => Array.from({ length: 12 }, letter).join('')).join('\n');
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
  await maker.openFile({ name: 'term.xlsx', mimeType: 'application/octet-stream', buffer });
  const [first, problem, last] = await maker.rows();
  assert.match(first.join('|'), /^2\|otter\|Swims, "floats"\|Tue,? 4 Mar 2098$/);
  assert.match(problem.join('|'), /^3\|.*"R2D2" cannot be played/s);
  assert.match(last.join('|'), /^4\|heron\|42\|Thu,? 6 Mar 2098$/);
  await maker.page.getByText(/runs out after Thu,? 6 Mar 2098. Days in between with no word: 1/).waitFor();
  await maker.page.locator('jordle-game').getByText('Swims, "floats"').first().waitFor();

  for (const [name, bytes, message] of [
    ['cut.xlsx', buffer.subarray(0, 200), /not a list that the maker can read/],
    ['blank.txt', Buffer.from('\n'), /is empty/],
  ]) {
    await maker.openFile({ name, mimeType: 'application/octet-stream', buffer: bytes });
    assert.match(await maker.page.locator('.notices').textContent(), message);
    assert.equal((await maker.rows()).length, 3);
  }
});

test('a workbook’s sheet can be chosen, and what was guessed can be changed and is kept', async () => {
  const maker = await demo.openMaker();
  const { page } = maker;
  await maker.openFile({ name: 'weeks.xlsx', mimeType: 'application/octet-stream', buffer: weeks() });
  assert.equal(await maker.field('Sheet').inputValue(), 'Week 3');
  await maker.choose('Sheet', 'Week 1');
  await page.getByText('Line 1 is read as an entry, not as a header.').waitFor();
  await page.getByText('Change how the list is read').click();
  await maker.choose('The first row is', 'A header');
  await maker.choose('Column 2 (Capital)', 'Words');
  await page.reload();
  await maker.ready();
  assert.deepEqual(await maker.rows(), [['2', 'lima', 'Peru']]);

  const rich = 'word,clue,note,link\nami(e) (m),friend,Close,https://example.com/';
  await maker.openFile({ name: 'next.csv', mimeType: 'text/csv', buffer: Buffer.from(rich) });
  const rows = await maker.rows();
  assert.match(rows.join(), /^2,ami \(m\)or amie,friendNote: CloseLink: https/);
  const link = await maker.take(LINK);
  await page.goto(demo.url(`maker.html${new URL(link).hash}`));
  await page.getByText('Opened the puzzle.').waitFor();
  await maker.ready();
  assert.deepEqual(await maker.rows(), rows);
});

test('the draft survives a reload, and every output opens again as the same puzzle', async () => {
  const maker = await demo.openMaker();
  const { page } = maker;
  await maker.field('Heading').fill('Week 3');
  await maker.field('Right place').fill('#fefefe');
  await maker.paste('otter - Swims, "floats"\nsea lion');
  await page.getByText('“Right place” is hard to tell from “Background” on a light page').waitFor();
  await maker.choose('Tries', '4');
  const file = await maker.takeFile();
  const texts = [await maker.take('Web page'), await maker.take('Iframe'), await maker.take(LINK)];
  const link = texts[2];
  await page.reload();
  assert.equal(await maker.take(LINK), link);

  const reopens = async (open) => {
    await button(page, 'Start over').click();
    await maker.ready();
    assert.notEqual(await maker.take(LINK), link);
    await open();
    await page.getByText('2 words ready').waitFor();
    assert.equal(await maker.take(LINK), link);
  };
  await page.getByText('Edit a puzzle that you made before').click();
  for (const text of [...texts, `Play ${link} by Friday`]) {
    await reopens(async () => {
      await maker.field('Its link, code or snippet').fill(text);
      await button(page, 'Open').click();
    });
  }
  await reopens(() => maker.openFile(file));
  await reopens(() => page.goto(link.replace('play.html', 'maker.html')));
  await reopens(() => button(page, 'Undo').click());
  assert.equal(await maker.field('Language of the buttons').locator(':checked').textContent(), 'English');

  await maker.field('Its link, code or snippet').fill(link.slice(0, -20));
  await button(page, 'Open').click();
  await page.getByText('cut off or damaged').waitFor();
  assert.equal(await maker.take(LINK), link);
});

test('the maker names what cards have no place for', async () => {
  const maker = await demo.openMaker();
  await maker.paste('word,clue,also,note\nvélo,bike,bicyclette,Short for vélocipède\nchat,cat,,');
  assert.equal(await maker.page.getByText('out of the puzzle').count(), 0);
  await maker.pick('Concentration');
  await maker.page
    .getByText('Concentration leaves these out of the puzzle: other right answers, notes.')
    .waitFor();
  assert.equal((await maker.rows())[0][1], 'vélo');
});

test('a language without built-in words does not outlast its list', async () => {
  const maker = await demo.openMaker();
  await maker.paste('koira\nkissa');
  await maker.choose('Language of the words', 'Finnish');
  await maker.paste('');
  assert.equal(await maker.field('Language of the words').locator(':checked').textContent(), 'English');
  await reachPhase(maker.page, 'playing');
});

test('links follow the public address, and say when they cannot be handed out', async () => {
  const maker = await demo.openMaker();
  const { page } = maker;
  const warnings = () => page.locator('.take-away .warning').allInnerTexts().then(String);
  assert.ok((await maker.take(LINK)).startsWith(demo.url('play.html#j1-')));
  assert.match(await warnings(), /others cannot open it.*Download the game as one file/s);
  await maker.fill(ADDRESS, 'not an address');
  assert.match(await warnings(), /not a web address/);
  await maker.fill(ADDRESS, 'example.org/games/maker.html');
  const link = await maker.take(LINK);
  assert.match(link, /^https:\/\/example\.org\/games\/play\.html#j1-/);
  assert.equal(await warnings(), '');

  await button(page, 'Show it large').click();
  const { data, size } = encode(link, { ecc: 'L', border: 4 });
  const drawn = await page.locator('.projector .qr path').evaluate((path, size) => {
    const pen = new OffscreenCanvas(size, size).getContext('2d');
    pen.fill(new Path2D(path.getAttribute('d')));
    return pen
      .getImageData(0, 0, size, size)
      .data.filter((_, at) => at % 4 === 3)
      .join();
  }, size);
  assert.equal(
    drawn,
    data
      .flat()
      .map((isDark) => (isDark ? 255 : 0))
      .join(),
  );
  await page.keyboard.press('Escape');

  await maker.paste(noise(150));
  assert.match(await warnings(), /too big for a QR code.*Download the game/s);
  assert.equal(await page.locator('.qr').count(), 0);
  await maker.paste(noise(900));
  assert.match(await warnings(), /too big for a link.*Download the game/s);
  assert.equal(await page.locator('#output').count(), 0);
});

test('paper gets the sheet or the QR code, and nothing else', async () => {
  const maker = await demo.openMaker();
  const printed = async (way) => {
    await maker.pick(way);
    await maker.page.emulateMedia({ media: 'print' });
    const text = await maker.page.locator('body').innerText();
    await maker.page.emulateMedia({ media: 'screen' });
    return text.replace(/\s+/g, ' ').trim();
  };
  await maker.paste('otter - Swims\nnewt - Small');
  assert.equal(await printed('Print'), 'Jordle Swims Small Answer key OTTER – Swims NEWT – Small');
  assert.equal(await maker.page.locator('.boxes i').count(), 6 * (5 + 4));
  assert.equal(await printed(LINK), 'Jordle');
});

test('two made dailies keep their statistics apart, and an edit keeps them', async () => {
  const maker = await demo.openMaker();
  const links = [];
  for (const list of ['otter\nheron', 'stoat\nshrew', 'stoat\nshrew\nmouse']) {
    await maker.paste(list);
    await maker.choose('Play the words', 'One word a day');
    await maker.choose('Tries', '1');
    links.push(await maker.take(LINK));
  }
  await button(maker.page, 'Keep those of the list before').waitFor();
  const { page } = await demo.visit(links[0]);
  const figuresAfter = async (link, word) => {
    await page.goto('about:blank');
    await page.goto(link);
    await page.locator('jordle-game').evaluate((game, word) => (word ? game.guess(word) : game.play()), word);
    await page.locator('.figures').waitFor();
    return (await page.locator('.figures dd').allInnerTexts()).join(' ');
  };
  assert.equal(await figuresAfter(links[0], 'crane'), '1 0% 0 0');
  assert.equal(await figuresAfter(links[1], 'stoat'), '1 100% 1 1');
  assert.equal(await figuresAfter(links[2], ''), '1 100% 1 1');
});

test('a word whose clue is a picture’s address is warned of', async () => {
  const maker = await demo.openMaker();
  await maker.paste('renard,fox.svg\nchien,dog');
  const row = maker.page.getByRole('row').filter({ hasText: 'cannot load pictures' });
  assert.match(await row.textContent(), /renard/i);
});
