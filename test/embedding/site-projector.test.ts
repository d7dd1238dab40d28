import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { projectorLink } from '../../src/site/address.js';
import { makeFile, openAsBlob } from './support/files.js';
import { onDisk, useDemo } from './support/maker.js';
import { axeFaults } from './support/site.js';

const demo = useDemo();
const WORDS = { dog: 'le chien', '<i>cat': 'le chat' };
const words = Object.entries(WORDS).map(([clue, word]) => ({ word, clue }));

test('a class plays a quiz by keys, and a reload loses nothing', async () => {
  const code = await encodePuzzle({ games: ['crossword', 'flashcards'], words });
  const { page } = await demo.visit(projectorLink(demo.url(), code));
  const clue = page.locator('.clue');
  await page.getByRole('radio', { name: '3' }).check();
  await page.getByLabel('Seconds for each word').fill('90');
  assert.deepEqual(await axeFaults(page), []);
  await page.getByLabel('Team 3').pressSequentially('<b>Fuse 2\n');

  const first = await clue.innerText();
  assert.equal(await page.getByText(WORDS[first]).count(), 0);
  assert.equal(await page.getByRole('timer').innerText(), '1:30');
  await page.keyboard.type('st');
  await page.getByRole('button', { name: 'Pause the timer' }).waitFor();
  const second = await clue.innerText();
  assert.notEqual(second, first);
  await page.keyboard.type('31u');
  await page.reload();
  await page.getByText(WORDS[second]).waitFor();
  assert.deepEqual(await axeFaults(page), []);

  await page.keyboard.type('e');
  await page.getByRole('button', { name: 'Start again' }).click();
  await page.getByText('The scores will be lost.').waitFor();
  await page.getByRole('button', { name: 'Continue' }).press('Enter');
  await page.getByText(WORDS[second]).waitFor();

  await page.keyboard.press('Space');
  await clue.getByText(first).waitFor();
  await page.getByRole('button', { name: 'Fuse' }).click();
  await page.keyboard.press('Space');
  await page.getByRole('heading', { name: 'Standings' }).waitFor();
  const rows = await page.getByRole('listitem').allInnerTexts();
  assert.deepEqual(
    rows.map((row) => row.replace(/\s+/g, ' ')),
    ['1 <b>Fuse 2 2', '2 Team 1 0', '2 Team 2 0'],
  );
  assert.deepEqual(await axeFaults(page), []);
});

test('the quiz is in the code’s language from a folder and as one file, and a broken picture gives an anagram', async () => {
  const puzzle = {
    game: 'crossword',
    lang: 'fr',
    words: [{ word: 'ou', image: 'data:image/png;base64,AAAA' }],
  } as const;
  const code = await encodePuzzle(puzzle);
  const { page } = await demo.visit(projectorLink(onDisk('/'), code));
  await page.getByRole('heading', { name: 'Quiz de classe' }).waitFor();
  const file = await openAsBlob(page, await makeFile(page, 'projectorFile', puzzle, code));
  await file.getByRole('button', { name: 'Jouer' }).click();
  await file.getByText('U O').waitFor();
  await file.getByRole('button', { name: 'Révéler' }).press('Enter');
  assert.equal(await file.locator('.word').innerText(), 'ou');
});
