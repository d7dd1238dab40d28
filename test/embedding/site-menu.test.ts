import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodePuzzle, encodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { findCode } from '../../src/core/codes/find-code.js';
import { makeFile, openAsBlob } from './support/files.js';
import { useDemo } from './support/maker.js';
import { axeFaults, PHONE } from './support/site.js';

const demo = useDemo();
const code = await encodePuzzle({
  heading: '<b>Week 3',
  words: 'fox - red\nowl - wise',
  games: [{ game: 'jordle', mode: 'list' }, 'crossword', { game: 'flashcards', mode: 'flip' }],
});
const choice = (page, name) => page.getByRole('listitem').getByRole('button', { name });

test('the menu shows what is begun and done, through Back and a reload', async () => {
  const { page } = await demo.visit(demo.url(`play.html#${code}).`), PHONE);
  await page.getByRole('heading', { name: '<b>Week 3' }).waitFor();
  await choice(page, 'Crossword').click();
  await page.locator('jordle-crossword:state(playing)').waitFor();
  await page.reload();
  await page.locator('jordle-crossword:state(playing)').waitFor();
  await page.goBack();
  await choice(page, /Crossword.*Started/).waitFor();

  await choice(page, 'Jordle').press('Enter');
  for (const word of ['fox', 'owl']) {
    await page.locator('jordle-game:state(playing)').waitFor();
    await page.keyboard.type(`${word}\n`);
    await page.locator('jordle-game:state(won)').waitFor();
    if (word === 'fox') await page.getByRole('button', { name: 'Next word' }).click();
  }
  await page.locator('[slot=finish]').getByRole('button', { name: 'Menu' }).click();
  await choice(page, /Jordle.*Done/)
    .and(page.locator(':focus'))
    .waitFor();
  await page.reload();
  await page.getByText('Done: 1 of 3').waitFor();
  assert.deepEqual(await axeFaults(page), []);
});

test('the menu has the code’s language and colours, and its one file plays every game', async () => {
  const colors = { surface: '#102030' };
  const set = await encodePuzzle({ games: ['word-search', 'jordle'], lang: 'ar', wordLang: 'fr', colors });
  const { page } = await demo.visit(demo.url(`play.html#${set}`));
  await page.locator('[dir=rtl]').getByRole('heading', { name: 'اختر لعبة' }).waitFor();
  const background = await page
    .locator('.root')
    .first()
    .evaluate((root) => getComputedStyle(root).backgroundColor);
  assert.equal(background, 'rgb(16, 32, 48)');

  const text = await makeFile(page, 'offlineFile', await decodePuzzle(set), set);
  assert.equal(findCode(text), set);
  const file = await openAsBlob(page, text);
  for (const [place, tag] of ['jordle-word-search', 'jordle-game'].entries()) {
    await file.getByRole('listitem').nth(place).getByRole('button').press('Enter');
    await file.locator(`${tag}:state(playing)`).waitFor();
    await file.getByRole('button', { name: 'القائمة' }).press('Enter');
  }
  assert.deepEqual(await axeFaults(file), []);
});

test('in a frame on a white page, the player is light on a dark device', async () => {
  const escaped = code.replaceAll('_', '%5F').replaceAll('-', '%2D');
  const body = `<!doctype html><iframe src="${demo.url(`play.html#${escaped}`)}" width="600" height="600"></iframe>`;
  const { page } = await demo.visit(demo.host.publish('/white.html', body), { colorScheme: 'dark' });
  const frame = page.frameLocator('iframe');
  await choice(frame, 'Flashcards').click();
  await frame.getByRole('button', { name: 'Menu' }).press('Enter');
  await choice(frame, 'Flashcards').waitFor();
  const background = await frame.locator('body').evaluate((body) => getComputedStyle(body).backgroundColor);
  assert.equal(background, 'rgb(255, 255, 255)');
});
