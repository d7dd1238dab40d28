import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, reachPhase } from './support/jordle.js';
import { useDemo, winBoard } from './support/maker.js';
import { axeFaults } from './support/site.js';

const demo = useDemo();
const PAIRS = [
  ['chien', 'dog'],
  ['chat', 'cat'],
];

/** Opens the page with another list in animals.csv. The test can change `lesson.pairs` for the next load. */
async function openClassroom(lesson = { pairs: PAIRS }) {
  const prepare = (page) =>
    page.route('**/animals.csv', (route) =>
      route.fulfill({ body: ['word,clue', ...lesson.pairs].join('\n') }),
    );
  return (await demo.visit(demo.url('classroom.html'), { prepare })).page;
}

/** Plays each word after so many wrong spellings. Six lose it. */
async function spell(page, mistakes) {
  const game = page.locator('jordle-game');
  await button(game, 'Play').click();
  for (const [index, [word]] of PAIRS.entries()) {
    if (index) await game.evaluate((element) => element.next());
    await reachPhase(page, 'playing');
    const wrong = [...'bdfgjk'].slice(0, mistakes).map((letter) => letter + word.slice(1));
    for (const guess of [...wrong, word].slice(0, 6))
      await game.evaluate((element, guess) => element.guess(guess), guess);
  }
}

const match = (page) =>
  winBoard(page.locator('section', { has: page.locator('concentration-board') }), PAIRS);
const summaryOf = async (page) => (await page.locator('#revise p').allInnerTexts()).filter(Boolean);
const MATCHED = 'Matching: Pairs found: 2. Wrong moves: 0.';

async function reload(page, text) {
  await page.waitForFunction(() => localStorage['classroom:spelling']);
  await page.reload();
  await page.locator('#revise').getByText(text).waitFor();
}

test('words that took six tries are not praised', async () => {
  const page = await openClassroom();
  await spell(page, 5);
  assert.deepEqual(await summaryOf(page), [
    'Matching: Not finished yet.',
    'Spelling: Words found: 2 of 2. Right first time: 0. Look at these again: chien (6 tries), chat (6 tries).',
  ]);
});

test('winning the pairs does not hide the lost words, nor does a reload', async () => {
  const page = await openClassroom();
  await spell(page, 6);
  await match(page);
  const summary = [
    MATCHED,
    'Spelling: Words found: 0 of 2. Right first time: 0. Look at these again: chien (not found), chat (not found).',
  ];
  assert.deepEqual(await summaryOf(page), summary);
  await reload(page, 'Words found');
  assert.deepEqual(await summaryOf(page), summary);
  assert.deepEqual(await axeFaults(page), []);
});

test('two perfect games are praised, and next week’s long list starts afresh, in rounds', async () => {
  const lesson = { pairs: PAIRS };
  const page = await openClassroom(lesson);
  await match(page);
  assert.deepEqual(await summaryOf(page), [MATCHED, 'Spelling: Not finished yet.']);
  await spell(page, 0);
  await reload(page, 'No mistakes. Well done!');

  lesson.pairs = [...'abcdefghijklmnopqrstuvwxy'].map((letter) => [`mot${letter}`, `word ${letter}`]);
  await page.reload();
  await button(page.locator('concentration-board'), 'Play').click();
  await page.getByText('Round 1 of 4').waitFor();
  assert.deepEqual(await summaryOf(page), ['Matching: Not finished yet.', 'Spelling: Not finished yet.']);
});
