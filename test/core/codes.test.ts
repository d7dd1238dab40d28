import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { decodePuzzle, encodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { MAX_BYTES } from '../../src/core/lists/limits.js';
import { fingerprint } from '../../src/core/fingerprint.js';

// Links that are out in the world: add samples, and never change one.
const samples = JSON.parse(readFileSync(new URL('fixtures/codes-v1.json', import.meta.url), 'utf8'));

const sign = (body) => `${body}-${fingerprint(body)}`;

/** A code with a right checksum, made without the encoder's checks. */
const forge = (content, version = 1) =>
  sign(
    `j${version}-${deflateSync(typeof content === 'string' ? content : JSON.stringify(content)).toString('base64url')}`,
  );

test('codes of version 1 still give their settings', async () => {
  for (const { code, settings } of samples) assert.deepEqual(await decodePuzzle(code), settings);
});

test('any puzzle comes back from its code, which is safe in a URL', async () => {
  const text = fc.string({ unit: 'binary' });
  const look = {
    heading: fc.constantFrom('</script>', '"Año" & \'día\'', 'كلمات 🦦'),
    theme: fc.constantFrom('auto', 'light', 'dark'),
    skipWelcome: fc.boolean(),
    lang: fc.constantFrom('en', 'ar', 'pt-BR'),
    colors: fc.record({ surface: fc.constantFrom('#abc', '#0B7A6B') }),
  };
  const puzzle = (game, fields) =>
    fc.record({ game: fc.constant(game), ...look, ...fields }, { requiredKeys: ['game'] });
  const puzzles = fc.oneof(
    puzzle('jordle', {
      words: fc.oneof(text, fc.array(fc.oneof(text, fc.record({ word: text, clue: text })))),
      maxGuesses: fc.integer({ min: 1, max: 12 }),
      hints: fc.integer({ min: 0, max: 99 }),
    }),
    puzzle('concentration', { pairs: fc.array(fc.tuple(text, text)), previewSeconds: fc.nat(60) }),
  );
  const property = fc.asyncProperty(puzzles, async (settings) => {
    const code = await encodePuzzle(settings);
    assert.match(code, /^j1-[\w-]+$/);
    assert.deepEqual(await decodePuzzle(code), JSON.parse(JSON.stringify(settings)));
  });
  await fc.assert(property, { seed: 8, numRuns: 150 });
});

test('a code does not show its answer, and may be wrapped', async () => {
  const code = await encodePuzzle({ game: 'jordle', answer: 'crane' });
  assert.doesNotMatch(code, /crane/i);
  assert.equal((await decodePuzzle(` ${code.replace(/.{20}/g, '$&\r\n')}\n`)).answer, 'crane');
});

test('every cut and every changed character is refused', async () => {
  const characters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_%'];
  for (const { code } of samples.slice(2)) {
    for (let at = 0; at < code.length; at++) {
      const [before, after] = [code.slice(0, at), code.slice(at + 1)];
      const changed = characters.map((character) => before + character + after);
      for (const other of [before, after, before + after, ...changed].filter((other) => other !== code))
        await assert.rejects(decodePuzzle(other), { reason: 'damaged' }, other);
    }
  }
});

test('what is no code is called damaged', async () => {
  for (const code of [undefined, 5, '', 'crane', sign('j1-AAAA'), sign('j1-*'), forge('{"game":')])
    await assert.rejects(decodePuzzle(code), { name: 'PuzzleCodeError', message: /cut off or damaged/ });
});

test('each field is checked on encoding and on decoding', async () => {
  const common = {
    game: ['chess', null],
    seed: [{}],
    heading: [['a'], 'a'.repeat(201)],
    skipWelcome: ['yes'],
    theme: ['pink'],
    lang: ['en"><b>'],
    colors: ['#fff', { surface: 'red' }, { text: '#fff;background:url(a.png)' }, { radius: '#fff' }],
  };
  const byGame = {
    jordle: {
      mode: ['weekly'],
      answer: [5],
      words: [5, [5], [{ clue: 'a' }], [{ word: 'a', clue: {} }], [{ word: 'a', video: 'a.mp4' }]],
      wordLength: [3, 9],
      maxGuesses: [0, 13, 1.5],
      wordLang: ['?'],
      dictionary: [true],
      difficulty: ['easy'],
      date: ['2027-02-30'],
      timeZone: ['Mars/Olympus'],
      startDate: ['tomorrow'],
      fallback: ['any'],
      hints: [-1],
      keyboard: ['piano'],
    },
    concentration: {
      size: [1, 8],
      previewSeconds: [-1],
      missSeconds: [61],
      pairs: [{}, [['a']], [['a', 5]], [['a', { image: 'javascript:void 0' }]]],
      players: [5],
    },
  };
  for (const [game, fields] of Object.entries(byGame)) {
    for (const [name, values] of Object.entries({ ...common, ...fields })) {
      for (const value of values) {
        const refusal = { reason: 'invalid', message: new RegExp(`puzzle's ${name} is not valid`) };
        await assert.rejects(decodePuzzle(forge({ game, [name]: value })), refusal);
        await assert.rejects(encodePuzzle({ game, [name]: value }), refusal);
      }
    }
  }
});

test('a code sets nothing that reaches beyond the game', async () => {
  const names = [
    'src',
    'puzzle',
    'storage',
    'storageKey',
    'store',
    'shareUrl',
    'keyScope',
    'messages',
    'innerHTML',
  ];
  for (const game of ['jordle', 'concentration']) {
    const given = { game, heading: 'Kept', ...Object.fromEntries(names.map((name) => [name, 'page'])) };
    assert.deepEqual(await decodePuzzle(forge(given)), { game, heading: 'Kept' });
    assert.equal(await encodePuzzle(given), await encodePuzzle({ game, heading: 'Kept' }));
  }
});

test('a puzzle may unpack to 2 MB, and no further', async () => {
  const ofSize = (bytes) => forge('{"game":"jordle"}'.padEnd(bytes));
  assert.deepEqual(await decodePuzzle(ofSize(MAX_BYTES)), { game: 'jordle' });
  await assert.rejects(decodePuzzle(ofSize(MAX_BYTES + 1)), { reason: 'too-big' });
  const small = ofSize(10 * MAX_BYTES);
  assert.ok(small.length < 30_000);
  await assert.rejects(decodePuzzle(small), { reason: 'too-big' });
  await assert.rejects(encodePuzzle({ game: 'jordle', words: 'a'.repeat(MAX_BYTES) }), { reason: 'too-big' });
});

test('a newer version is named as such', async () => {
  await assert.rejects(decodePuzzle(forge({ game: 'jordle' }, 2)), {
    reason: 'newer',
    message: /newer version/,
  });
});
