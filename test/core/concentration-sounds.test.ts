import assert from 'node:assert/strict';
import { it } from 'node:test';
import { looksSame } from '../../src/core/concentration/faces.js';
import { toPair, toRow } from '../../src/core/concentration/list-rows.js';
import { readPairs } from '../../src/core/concentration/own-pairs.js';
import { toEntries } from '../../src/core/concentration/to-entries.js';
import { decodePuzzle, encodePuzzle } from '../../src/core/index.js';

const ROWS = [
  { word: 'chien', audio: 'a.mp3' },
  { word: 'chat', clue: 'cat', audio: 'b.mp3' },
  ['ours', 'bear'],
];
const sound = (alt, audio = '') => ({ audio, alt });

it('a word alone pairs with its sound, and speak makes every first card a sound', () => {
  assert.deepEqual(readPairs(ROWS).entries, [
    [sound('chien', 'a.mp3'), 'chien'],
    ['chat', 'cat'],
    ['ours', 'bear'],
  ]);
  assert.deepEqual(readPairs(ROWS, true).entries, [
    [sound('chien', 'a.mp3'), 'chien'],
    [sound('chat', 'b.mp3'), 'cat'],
    [sound('ours'), 'bear'],
  ]);
});

it('a sound with an unsafe address is its word, with a warning', () => {
  const { entries, problems } = readPairs([[sound('chien', 'javascript:x'), 'dog']]);
  assert.deepEqual([entries, problems.map(({ code }) => code)], [[['chien', 'dog']], ['listBadAddress']]);
});

it('two sounds are the same if they say one word', () => {
  assert.deepEqual(
    [sound('a', 'x.mp3'), sound('b'), 'a'].map((face) => looksSame(sound('a'), face)),
    [true, false, false],
  );
});

it('a row’s sound goes through a puzzle code and back to the maker', async () => {
  const row = { word: 'chien', clue: undefined, audio: 'data:audio/wav;base64,AAAA' };
  const { pairs } = await decodePuzzle(await encodePuzzle({ game: 'concentration', pairs: [toPair(row)] }));
  assert.deepEqual(toRow(pairs[0]), row);
});

it('pairs become flashcards with their text as the word', () => {
  const picture = { image: 'a.png', alt: 'A dog' };
  const entries = toEntries([
    ['chat', 'cat'],
    [picture, 'chien'],
    [sound('ours', 'b.mp3'), 'ours'],
    [picture, picture],
  ]);
  assert.deepEqual(JSON.parse(JSON.stringify(entries)), [
    { word: 'chat', clue: 'cat' },
    { word: 'chien', image: 'a.png' },
    { word: 'ours', audio: 'b.mp3' },
  ]);
});
