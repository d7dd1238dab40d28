import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../scripts/lib/paths.js';
import { reach, stateOf } from './support/hosts.js';
import { useDemo } from './support/maker.js';

const demo = useDemo();

const CLUE = `</script><i id=x> "it's" & <!--`;
const ANSWERS = { [CLUE]: 'sea lion', Wades: 'heron', Leaps: 'trout', Dams: 'beaver' };
const LIST = Object.entries(ANSWERS)
  .map(([clue, word]) => `${word}\t${clue}`)
  .join('\n');

async function make(list = LIST) {
  const maker = await demo.openMaker();
  await maker.only('Crossword');
  await maker.paste(list);
  return maker;
}

/** Solves the crossword on a page with real keys, and gives its rows. */
async function solve(page) {
  const game = page.locator('jordle-crossword');
  await game.locator('[part=play-button]').click();
  await reach(game, 'playing');
  for (let left = Object.keys(ANSWERS).length; left; left--) {
    const clue = await game.locator('[part=clue] [dir=auto]').first().innerText();
    await page.keyboard.type(`${ANSWERS[clue.replace(/\s*\([\d,]+\)$/, '')]}\n`, { delay: 5 });
  }
  await reach(game, 'won');
  assert.equal(await page.locator('#x').count(), 0);
  return (await stateOf(game)).rows;
}

test('a crossword has one grid in its link, its file, its .ipuz and on paper, and its text stays text', async () => {
  const maker = await make();
  await (await maker.unfold('Another grid for the same words')).check();
  const link = await maker.take('Link and QR code');
  const file = pathToFileURL(await maker.takeFile()).href;
  const ipuz = demo.host.publish(
    '/river.ipuz',
    readFileSync(await maker.download('Save the crossword as .ipuz')),
  );

  const rows = await solve((await demo.visit(link)).page);
  const offline = await demo.visit(file);
  assert.deepEqual(await solve(offline.page), rows);
  assert.deepEqual(
    offline.requests.filter((url) => !url.startsWith('data:')),
    [file],
  );
  assert.deepEqual(
    await solve((await demo.host.open(`<jordle-crossword src="${ipuz}"></jordle-crossword>`)).page),
    rows,
  );

  await maker.pick('Worksheets');
  const cells = maker.page.locator('.answer-key .crossword-grid > span');
  await cells.first().waitFor();
  assert.deepEqual(
    await cells.evaluateAll((all) =>
      all.map(
        ({ style, textContent }) =>
          `${style.gridRowStart} ${style.gridColumnStart} ${textContent.replace(/[\d\s]/g, '')}`,
      ),
    ),
    rows.flatMap((line, row) =>
      line.flatMap((letter, column) => (letter ? `${row + 1} ${column + 1} ${letter.toUpperCase()}` : [])),
    ),
  );
  assert.equal(await maker.page.locator('.sheet').getByText(CLUE).count(), 1);
  assert.equal(await maker.page.locator('#x').count(), 0);
});

test('a picture that is added to a row is its clue, on screen, on paper and when it is opened again', async () => {
  const maker = await make('otter\nheron');
  await maker.field('Add a picture to row 1').setInputFiles(fromRoot('docs/picture.png'));
  await maker.page.locator('.preview [part~=list-clue] img').waitFor({ state: 'attached' });
  await maker.pick('Worksheets');
  await maker.page.locator('.sheet li img').waitFor();
  assert.equal(await maker.page.locator('.sheet li', { hasText: 'Anagram' }).count(), 1);

  const other = await demo.openMaker();
  await other.field('Open .txt, .csv or .xlsx').setInputFiles(await maker.takeFile());
  await other.page.getByRole('button', { name: 'Remove the picture of row 1' }).waitFor();
  assert.deepEqual(await other.rows(), [['otter'], ['heron']]);
});

test('the maker says what to do with a setter’s file', async () => {
  const maker = await demo.openMaker();
  await maker.openFile({ name: 'daily.puz', mimeType: 'application/octet-stream', buffer: Buffer.from('x') });
  await maker.page.getByText('daily.puz is a finished crossword').waitFor();
});
