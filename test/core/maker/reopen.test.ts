import assert from 'node:assert/strict';
import { test } from 'node:test';
import { encodePuzzle } from '../../../src/core/codes/puzzle-code.js';
import { toCode } from '../../../src/maker/games/puzzles.js';
import { reopen } from '../../../src/maker/games/reopen.js';
import { createList } from '../../../src/maker/library/list.js';
import { check } from '../../../src/maker/made.js';
import { sourceOf, withSource } from '../../../src/maker/words/reading.js';

function handOut(list) {
  const { checks, games } = check(list);
  return toCode(list, checks, games);
}
const withText = (list, text) => withSource(list, sourceOf(text, list));
const reopened = async (puzzle) => reopen(await encodePuzzle(puzzle));

test('a challenge that is a phrase reopens as one entry', async () => {
  for (const answer of ['un sandwich au jambon', 'oui, bien sûr'])
    assert.deepEqual(handOut(await reopened({ game: 'jordle', answer })).words, [answer]);
});

test('every part of an entry survives reopening', async () => {
  const words = [
    {
      word: "l'eau",
      clue: '"Water"',
      remark: 'f',
      also: ["de l'eau, merci"],
      image: 'eau.png',
      audio: 'eau.mp3',
      note: 'Plural: eaux',
      link: 'https://example.org/eau',
    },
    'm. dupont',
  ];
  assert.deepEqual(handOut(await reopened({ game: 'jordle', words })).words, words);
});

test('several games reopen as the same puzzle, with the settings of each', async () => {
  const settings = { 'flashcards.mode': 'type', 'jordle.maxGuesses': '4', lang: 'de', wordLang: 'fr' };
  const list = withText(
    createList({ name: 'Week 3', settings }),
    "l'eau (f) - water\nNoël - Christmas\n2+2 - 4",
  );
  const puzzle = handOut(list);
  assert.equal(puzzle.games.length, 5);
  assert.deepEqual(handOut(await reopened(puzzle)), puzzle);
});

test('a link opens with a full stop or a bracket after it, and with its _ escaped', async () => {
  const codes = await Promise.all(
    Array.from({ length: 20 }, (_, seed) =>
      encodePuzzle({ game: 'jordle', words: ['vole'], seed: `${Math.sqrt(seed)}` }),
    ),
  );
  const link = `https://example.org/play.html#${codes.find((code) => code.includes('_'))}`;
  for (const text of [`${link}.`, `(${link})`, link.replaceAll('_', '%5F')])
    assert.deepEqual(handOut(await reopen(text)).words, ['vole']);
});

test('the mode follows the list until it is chosen', async () => {
  const [plain, dated] = ['otter\nheron', '2027-03-01, otter\n2027-03-02, heron'];
  const list = createList({ games: ['jordle'] });
  const schedule = await reopened(handOut(withText(list, dated)));
  assert.equal(handOut(schedule).mode, 'daily');
  assert.equal(handOut(withText(schedule, plain)).mode, 'list');
  assert.equal(handOut(withText(await reopened(handOut(withText(list, plain))), dated)).mode, 'daily');
  assert.equal(handOut(withText({ ...list, settings: { 'jordle.mode': 'list' } }, dated)).mode, 'list');
});

test('until games are ticked, a list gets those that suit it', () => {
  const gamesFor = (text) => check(withText(createList(), text)).games;
  assert.equal(gamesFor('otter - Swims\nheron - Wades').length, 5);
  assert.deepEqual(gamesFor('2+2\t4\n3×3\t9\n1066\tHastings'), ['flashcards', 'concentration']);
  assert.deepEqual(gamesFor('2027-03-01, otter\n2027-03-02, heron'), ['jordle']);
});
