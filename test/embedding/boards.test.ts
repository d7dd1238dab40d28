import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { decodePuzzle, encodePuzzle } from '../../src/core/index.js';
import { button, enter, reachPhase, stateOf } from './support/jordle.js';
import { LINK, textFile, useDemo } from './support/maker.js';

const demo = useDemo();
const LIST = 'crane\tA bird\nmoist\tDamp\nthink\tPonder';

async function rulesOf(maker) {
  const link = await maker.take(LINK);
  const { mode, boards, adversary, maxGuesses, difficulty } = await decodePuzzle(link.split('#')[1]);
  return { link, rules: JSON.parse(JSON.stringify({ mode, boards, adversary, maxGuesses, difficulty })) };
}

async function openOffline(maker) {
  const { page } = await demo.visit(pathToFileURL(await maker.takeFile()).href);
  await button(page, 'Play').click();
  await reachPhase(page, 'playing');
  return page;
}

test('their file loads only when one of them is asked for', async () => {
  for (const [attributes, count] of [
    ['boards="1"', 0],
    ['boards="2"', 1],
    ['adversary', 1],
  ]) {
    const { page, requests } = await demo.host.open(`<jordle-game skip-welcome ${attributes}></jordle-game>`);
    await page.locator('jordle-game').evaluate((game) => game.guess('crane'));
    assert.equal(requests.filter((url) => url.includes('/variants-')).length, count, attributes);
  }
});

test('the maker names the words that several boards would never deal', async () => {
  const maker = await demo.openMaker();
  await maker.paste(`${LIST}\nox\tIt pulls`);
  await maker.only('Jordle');
  await maker.choose('Words at once', '4');
  const warning = maker.page.getByText(/only: 3\. Never played.*: ox$/);
  assert.equal(await warning.count(), 0);
  await maker.choose('Play the words', 'In random order');
  await warning.waitFor();
});

test('the maker makes several boards without hard mode, which reopen and play from one file', async () => {
  const maker = await demo.openMaker();
  await maker.paste(LIST);
  await maker.only('Jordle');
  await maker.choose('Difficulty', 'Hard: use letters found');
  await maker.choose('Words at once', '3');
  await maker.choose('Tries', '6');
  const { link, rules } = await rulesOf(maker);
  assert.deepEqual(rules, { mode: 'list', boards: 3, maxGuesses: 6 });

  const other = await demo.openMaker();
  await other.openFile(textFile('link.txt', link));
  assert.deepEqual((await rulesOf(other)).rules, rules);

  const page = await openOffline(maker);
  await enter(page, 'think', 'crane', 'moist');
  await reachPhase(page, 'won');
  assert.deepEqual((await stateOf(page)).answers, ['crane', 'moist', 'think']);
});

test('the maker makes an adversary without an order, which plays from one file', async () => {
  const maker = await demo.openMaker();
  await maker.paste(LIST);
  await maker.only('Jordle');
  await (await maker.unfold('Adversary: the word keeps changing, and no clue is shown')).check();
  await maker.ready();
  assert.deepEqual((await rulesOf(maker)).rules, { adversary: true });
  await (await openOffline(maker)).getByText('3 words still fit.').waitFor();
});

test('a daily of built-in words has the same boards in one file as on the web', async () => {
  const code = await encodePuzzle({
    game: 'jordle',
    mode: 'daily',
    wordLang: 'es',
    boards: 2,
    maxGuesses: 2,
    dictionary: 'off',
  });
  const maker = await demo.openMaker();
  await maker.openFile(textFile('code.txt', code));
  const { page: online } = await demo.visit(demo.url(`play.html#${code}`));
  await button(online, 'Play').click();
  const answers = [];
  for (const page of [online, await openOffline(maker)]) {
    await enter(page, 'xxxxx', 'xxxxx');
    await reachPhase(page, 'lost');
    answers.push((await stateOf(page)).answers);
  }
  assert.equal(answers[0].length, 2);
  assert.deepEqual(answers[1], answers[0]);
});

test('the menu says how many words a game has at once', async () => {
  const code = await encodePuzzle({
    words: ['crane', 'moist'],
    games: ['word-search', { game: 'jordle', boards: 2 }],
  });
  const { page } = await demo.visit(demo.url(`play.html#${code}`));
  await page.getByText('Words at once: 2. Tries: 7.').waitFor();
});
