import assert from 'node:assert/strict';
import { test } from 'node:test';
import { extractText } from 'unpdf';
import { fromRoot } from '../../scripts/lib/paths.js';
import { useDemo } from './support/maker.js';

const demo = useDemo();

const TITLE = 'Unit 3 <b>';
const MARKUP = '<i id=x>red';
const ROWS = [
  ['le chien', 'the dog'],
  ["l'eau", 'water'],
  ['la pomme de terre', 'potato'],
  ['un élève', 'a pupil'],
  ['le grand-père', 'grandfather'],
  ['la fenêtre', 'window'],
  ['le cœur', 'heart'],
  ["aujourd'hui", 'today'],
  ['la bibliothèque', 'a place where you can borrow books and read quietly after school'],
  ['le garçon', 'boy'],
  ['Noël', 'Christmas'],
  ['la forêt', 'forest'],
  ['manger', 'to eat'],
  ['photosynthesis', 'the process by which green plants use sunlight to make food from air and water'],
  ['le fromage', 'cheese'],
  ['la maison', 'house'],
  ["l'école", 'school'],
  ['le cahier', 'exercise book'],
  ['rouge', MARKUP],
  ['vert', 'green'],
  ['le matin', 'morning'],
  ['la nuit', 'night'],
  ["s'il vous plaît", 'please'],
  ['merci', 'thank you'],
  ['le vélo', 'bicycle'],
];
const WORDS = ROWS.map(([word]) => word);
const CLUES = ROWS.map(([, clue]) => clue);

async function open(rows, options) {
  const maker = await demo.openMaker(undefined, options);
  await maker.paste(rows.map((row) => row.join('\t')).join('\n'));
  await maker.pick('Worksheets');
  return maker;
}

const fitted = ({ page }) => page.locator('.worksheets[aria-busy=false] .sheet[style]').first().waitFor();

async function show(maker, kind, options = {}) {
  const panel = maker.page.locator('.worksheets');
  await panel.getByRole('radio', { name: kind }).check();
  for (const [name, label] of Object.entries(options))
    await panel.getByLabel(name, { exact: true }).selectOption({ label });
  await fitted(maker);
}

/** The text of each printed page. Ligatures become their letters. */
async function print({ page }, format = 'A4') {
  const { text } = await extractText(new Uint8Array(await page.pdf({ format })));
  return text.map((text) => text.normalize('NFKC'));
}

const inOneLine = (text) => text.replace(/\s+/g, ' ').trim();
const missingFrom = (page, texts) =>
  texts.filter((text) => !inOneLine(page).toLowerCase().includes(text.toLowerCase()));

// The kind, its options, its name and instruction on paper, and the texts that a pupil is given.
const SHEETS = [
  ['Crossword', {}, 'Crossword', 'Solve the clues', CLUES],
  ['Word search', {}, 'Word search', 'Find the words', WORDS],
  ['Matching', {}, 'Matching', 'Write the matching letter', [...WORDS, ...CLUES]],
  ['Test', { 'Pupils write': 'The word, from its clue' }, 'Word test', 'Write the word', CLUES],
  ['Test', { 'Pupils write': 'The meaning of the word' }, 'Word test', 'Write what', WORDS],
  ['Test', { 'Pupils write': 'The word, from mixed letters' }, 'Word test', 'Put the letters', CLUES],
  ['Cards', { 'Cards for': 'Concentration' }, 'Concentration', 'Cut out the cards', [...WORDS, ...CLUES]],
  ['Cards', { 'Cards for': 'Flashcards, to fold' }, 'Flashcards', 'Cut out, fold', [...WORDS, ...CLUES]],
];

test('25 words fit one A4 or Letter page, whole, in two versions with a key each, also from a phone', async () => {
  const maker = await open(ROWS, { viewport: { width: 360, height: 700 } });
  await maker.fill('Name, which pupils see too', TITLE);
  for (const row of [1, 2, 6]) {
    await maker.field(`Add a picture to row ${row}`).setInputFiles(fromRoot('docs/picture.png'));
    await maker.field(`Add a picture to row ${row}`).waitFor({ state: 'detached' });
  }
  await maker.ready();
  for (const [kind, options, name, instruction, given] of SHEETS) {
    await show(maker, kind, { ...options, Version: 'A and B' });
    assert.equal(await maker.page.evaluate(() => document.documentElement.scrollWidth), 360, instruction);
    assert.equal(
      await maker.page.locator('.sheet:first-child img').count(),
      given === WORDS ? 0 : 3,
      instruction,
    );
    for (const format of ['A4', 'Letter']) {
      const pages = await print(maker, format);
      const tops = ['A Name', 'B Name', '· Answer key A', '· Answer key B'].map(
        (end) => `${TITLE} ${name} ${end}`,
      );
      assert.deepEqual(
        pages.map((page, at) => inOneLine(page).slice(0, tops[at]?.length)),
        tops,
      );
      const [a, b, ...keys] = pages;
      for (const page of [a, b]) assert.deepEqual(missingFrom(page, [instruction, ...given]), []);
      for (const key of keys) assert.deepEqual(missingFrom(key, WORDS), []);
      if (given === CLUES) assert.doesNotMatch(a, /fromage/i);
      assert.notEqual(a.split('Name')[1], b.split('Name')[1], instruction);
    }
  }
  assert.equal(await maker.page.locator('#x').count(), 0);
});

test('a long matching has its own letters on each page, and its key is right', async () => {
  const rows = Array.from({ length: 40 }, (_, at) => [
    `${WORDS[at % 25]} ${at < 25 ? 'ici' : 'là'}`,
    `clue ${at}`,
  ]);
  const maker = await open([...rows, ['seul']]);
  await show(maker, 'Matching', { Version: 'B' });
  await maker.page.locator('.worksheets .warning', { hasText: 'seul' }).waitFor();
  const clueOf = new Map(rows);
  const solved = [];
  for (const part of await maker.page.locator('.matching').all()) {
    const [words, clues] = await Promise.all(
      [0, 1].map((at) => part.locator('ol').nth(at).locator('bdi').allTextContents()),
    );
    const letters = await part.locator('ol + ol .sheet-label').allTextContents();
    assert.equal(words.length, 20);
    assert.ok(words.every((word, at) => clueOf.get(word) !== clues[at]));
    solved.push(...words.map((word) => letters[clues.indexOf(clueOf.get(word))]));
  }
  assert.equal(solved.length, 40);
  assert.deepEqual(await maker.page.locator('.sheet-letter').allTextContents(), solved);

  await maker.field('With an answer key').uncheck();
  await fitted(maker);
  const pages = await print(maker, 'Letter');
  assert.deepEqual(
    pages.map((page) => /\d\/\d/.exec(page)?.[0]),
    ['1/2', '2/2'],
  );
});

test('a sheet is in the pupils’ language, from the right in Arabic, and prints by keyboard', async () => {
  const maker = await open([
    ['كتاب', 'book'],
    ['مكتبة', 'library'],
    ['بيت', 'house'],
  ]);
  const { page } = maker;
  await page.getByText('Language and colours of all the games').click();
  await maker.field('Language of the buttons').selectOption('ar');
  await page.locator('.sheet-name', { hasText: 'الاسم' }).waitFor();
  await fitted(maker);
  const [title, version] = await Promise.all(
    ['h3', '.sheet-version'].map((part) => page.locator(`.sheet ${part}`).first().boundingBox()),
  );
  assert.ok(version.x < title.x);
  const pages = await print(maker);
  assert.equal(pages.length, 2);
  assert.deepEqual([...new Set(pages.join().match(/[a-z]{2,}/gi))].sort(), ['book', 'house', 'library']);

  await page.evaluate(() => (window.print = () => (document.title = 'printed')));
  await maker.field('With an answer key').press('Tab');
  await page.keyboard.press('Enter');
  assert.equal(await page.title(), 'printed');
});
