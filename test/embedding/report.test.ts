import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { codeOf, toLink } from '../core/report/support.js';
import { onDisk, textFile, useDemo } from './support/maker.js';
import { axeFaults } from './support/site.js';

const { url, visit } = useDemo();
const MARKUP = '=1+1 <img src=x>';
const codes = await Promise.all([codeOf('Ana Silva', '+~x'), codeOf('Ben', '++x'), codeOf(MARKUP, '+x')]);
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const said = (page, text) => page.getByRole('status').getByText(text).waitFor();
const names = (page) => page.locator('.marks tbody button').allInnerTexts();

test('from pasted links to the figures, the CSV, a new puzzle and the library', async () => {
  const { page } = await visit(url('report.html'));
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const cut = toLink(await codeOf('Dee', '+++')).slice(0, -20);
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    `${codes.map(toLink).join('\n')}\nDee: ${cut}`,
  );
  await page.getByLabel('Paste any text').press('ControlOrMeta+V');
  await said(page, 'Hand-ins added: 3.');
  assert.match(await page.locator('.problems').innerText(), /Line 4 \(Dee:\)/);
  await page
    .getByLabel('Open files')
    .setInputFiles([textFile('Ben.txt', toLink(codes[1])), textFile('a.txt', 'hi')]);
  await said(page, 'Already here: 1. No pupil’s link was found in: a.txt.');
  assert.deepEqual(await names(page), [MARKUP, 'Ana Silva', 'Ben']);
  await page.getByLabel('Class list').fill('SILVA, Ána\nBen\nDee');
  assert.deepEqual(await page.locator('.missing li').allInnerTexts(), ['Dee']);
  assert.deepEqual(await page.locator('.figures dd').allInnerTexts(), ['2 / 3', '56%', '2 / 3', '1:00']);
  assert.deepEqual(await axeFaults(page), []);

  await page.getByRole('button', { name: 'Ana Silva' }).press('Enter');
  await page.getByRole('dialog').getByText('la fenêtr', { exact: true }).waitFor();
  await page.keyboard.press('Escape');
  assert.equal(await page.locator(':focus').innerText(), 'Ana Silva');

  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download CSV')]);
  assert.match(
    readFileSync(await file.path(), 'utf8'),
    /^\ufeffPupil,.*\n'=1\+1 <img src=x>,1,3,33,Unf.*\n.*\n.*\nDee,/,
  );

  await press(page, 'New puzzle of these words');
  assert.equal(await page.locator('#name').inputValue(), 'Week 3: hardest words');
  assert.equal(await page.getByLabel('Word, row 1', { exact: true }).inputValue(), 'la fenêtre');
  await page.getByRole('button', { name: 'My lists' }).click();
  await page.getByRole('link', { name: 'Week 3' }).click();
  await press(page, 'Erase');
  await press(page, 'Undo');
  assert.deepEqual(await page.locator('.missing li').allInnerTexts(), ['Dee']);
});

test('links opened in several tabs at once each reach their own report, which can be erased', async () => {
  const { page } = await visit(url(`report.html#${codes[0]}`));
  await said(page, 'Added: Ana Silva.');
  const other = await codeOf('Cy', '+x', { words: ['un', 'deux'], at: 1_900_000_000_000 });
  const tabs = await Promise.all(
    [codes[1], codes[2], other].map(async (code) => {
      const tab = await page.context().newPage();
      await tab.goto(url(`report.html#${code}`));
      await said(tab, 'Added:');
      assert.doesNotMatch(tab.url(), /#/);
      return tab;
    }),
  );
  await page.getByLabel('Class reports (2)').waitFor();
  await page.locator('.marks tbody tr').nth(2).waitFor();
  assert.deepEqual(await names(tabs[2]), ['Cy']);
  await press(page, 'Erase');
  await tabs[0].getByRole('button', { name: 'Cy' }).waitFor();
});

test('works from disk, on a dark phone in Arabic', async () => {
  const options = { locale: 'ar', colorScheme: 'dark', viewport: { width: 360, height: 700 } };
  const { page } = await visit(`${onDisk('report.html')}#${codes[0]}`, options);
  await page.getByRole('heading', { name: 'أصعب الكلمات' }).waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual(await axeFaults(page), []);
});

test('the one-file maker shows the report, and goes back to make a puzzle', async () => {
  const { page } = await visit(onDisk('jordle-maker.html'));
  await page.getByRole('button', { name: 'My lists' }).click();
  await page.getByRole('link', { name: 'Add pupils’ results' }).click();
  await page.getByLabel('Paste any text').fill(toLink(codes[0]));
  await press(page, 'Add');
  await press(page, 'New puzzle of these words');
  assert.equal(await page.locator('#name').inputValue(), 'Week 3: hardest words');
});
