import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { findCode } from '../../src/core/codes/find-code.js';
import { decodePuzzle, encodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { checkCode, gamesIn, puzzleFor, puzzlesIn } from '../../src/core/codes/puzzle-set.js';
import { fingerprint } from '../../src/core/fingerprint.js';
import { GAME_NAMES } from '../../src/core/games.js';

const PICTURE = 'data:image/png;base64,AAAA';
const words = [
  { word: 'chien', clue: 'dog' },
  { word: 'chat', clue: 'cat', image: PICTURE },
];

test('each game of a set gets the shared settings, its own, and the list in its own form', async () => {
  const games = ['crossword', { game: 'jordle', mode: 'list', heading: 'Own' }, 'concentration'] as const;
  const set = await decodePuzzle(await encodePuzzle({ games, words, heading: 'Pets', lang: 'fr' }));
  assert.deepEqual(puzzlesIn(set), [
    { game: 'crossword', heading: 'Pets', lang: 'fr', words },
    { game: 'jordle', heading: 'Own', lang: 'fr', mode: 'list', words },
    {
      game: 'concentration',
      heading: 'Pets',
      lang: 'fr',
      pairs: [
        ['chien', 'dog'],
        ['chat', { image: PICTURE, alt: 'cat' }],
      ],
    },
  ]);
  assert.equal(puzzleFor(set, 'flashcards'), undefined);
});

test('a set holds its list once, and packs again to the same code', async () => {
  const code = await encodePuzzle({ games: GAME_NAMES, words, accents: 'required', digraphs: 'on' });
  const set = await decodePuzzle(code);
  assert.deepEqual(gamesIn(set), GAME_NAMES);
  assert.equal(JSON.stringify(set).split('chien').length, 2);
  assert.equal(await encodePuzzle(set), code);
});

test('a set may have its list as text, or none', () => {
  const pairsOf = (given: object): unknown => puzzlesIn(checkCode({ games: ['concentration'], ...given }));
  assert.deepEqual(pairsOf({ words: 'a - b' }), [{ game: 'concentration', pairs: 'a - b' }]);
  assert.deepEqual(pairsOf({}), [{ game: 'concentration' }]);
});

test('a picture that is none does not stop a game of a set', () => {
  const list = [{ word: 'chat', clue: 'cat', image: 'data:text/html,x' }];
  assert.deepEqual(puzzlesIn(checkCode({ games: ['concentration'], words: list })), [
    { game: 'concentration', pairs: [['chat', 'cat']] },
  ]);
});

test('a set drops what reaches beyond its games, and refuses what is not valid', () => {
  const set = checkCode({ games: [{ game: 'jordle', src: '/a', words: ['own'] }], storageKey: 'b' });
  assert.deepEqual(puzzlesIn(set), [{ game: 'jordle' }]);
  for (const games of [
    [],
    'jordle',
    ['chess'],
    [null],
    ['jordle', 'jordle'],
    [{ game: 'jordle', mode: 'x' }],
  ])
    assert.throws(() => checkCode({ games }), { reason: 'invalid' });
  assert.throws(() => checkCode({ games: ['jordle'], words: [1] }), { reason: 'invalid' });
});

test('a code is found in a sentence, a snippet, and a link that was escaped or wrapped', async () => {
  const code = await encodePuzzle({ games: GAME_NAMES, words });
  const link = `https://example.org/play.html#${code}`;
  const escaped = [...code].map((each) => `%${each.charCodeAt(0).toString(16).toUpperCase()}`).join('');
  for (const text of [
    ` ${code}\n`,
    `See ${link}.`,
    `(${link})`,
    `${link} by Friday - thanks`,
    `#${escaped}`,
    `<jordle-game puzzle="${code}">`,
    `${link.replace(/.{40}/g, '$&\r\n')}\nRegards`,
    `#j1-broken-1, or else ${link}`,
  ])
    assert.equal(findCode(text), code, text);
  assert.equal(findCode(`${link.slice(0, -9)} and more`), code.slice(0, -9));
  assert.equal(findCode('otter, heron, j1-ish'), undefined);
});

test('a code with bytes after its compressed data is refused', async () => {
  const stream = deflateSync('{"game":"jordle"}');
  const codeOf = (...parts: Buffer[]): string => {
    const body = `j1-${Buffer.concat(parts).toString('base64url')}`;
    return `${body}-${fingerprint(body)}`;
  };
  assert.deepEqual(await decodePuzzle(codeOf(stream)), { game: 'jordle' });
  for (const extra of [Buffer.of(0), stream, stream.subarray(-4)])
    await assert.rejects(decodePuzzle(codeOf(stream, extra)), { reason: 'damaged' });
});
