import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { seal } from '../../../src/core/codes/envelope.js';
import { decodeResult, encodeResult } from '../../../src/core/index.js';

const PAIRS =
  "le chien=the dog;l'eau=water;la pomme de terre=potato;un élève=a pupil;le grand-père=grandfather;la fenêtre=window;le cœur=heart;aujourd'hui=today;la bibliothèque=library;le garçon=boy;Noël=Christmas;la forêt=forest;manger=to eat;boire=to drink;le fromage=cheese;la maison=house;l'école=school;le cahier=exercise book;rouge=red;vert=green;le matin=morning;la nuit=night;s'il vous plaît=please;merci=thank you;le vélo=bicycle";
const items = PAIRS.split(';').map((pair, place) => {
  const [word, clue] = pair.split('=');
  const wrong = place % 5 ? [] : [[...word].reverse().join('')];
  return { word, clue, correct: !wrong.length, attempts: 1 + wrong.length, hints: 0, wrong };
});
const result = {
  game: 'flashcards',
  heading: 'Week 3: at home',
  completed: true,
  score: 20,
  total: 25,
  milliseconds: 412_345,
  items,
};

test('25 words with five mistakes are a link of under 1,000 characters', async () => {
  const code = await encodeResult({ name: 'Marie-Thérèse O’Sullivan', result, wordLang: 'fr' });
  assert.match(code, /^r1-[\w-]+$/);
  assert.ok(`https://teacher.github.io/jordle/report.html#${code}`.length < 1000, `${code.length}`);
});

test('a code of version 1 opens', async () => {
  const code =
    'r1-eJxFyEEKgzAQBdCrDH_TzV8kUaH0IoUGF0HHRpoaiBEP1WP0YiWrvuXzeOTvB7RX80csBfQeSwp7nEKZdxB31Zd0NwlVYn4rWMuhtHQDe-u6fqBHUpniqhuIdNFwYKRHjSpzfoI4Q9XSzhs6GmLTNU6iqZ2lpRmbH5ebKw4-15a522v';
  assert.deepEqual(await decodeResult(code), {
    name: 'Zoë',
    at: 1_800_000_000_000,
    wordLang: 'fr',
    result: { ...result, score: 1, items: items.slice(0, 2) },
  });
});

test('any names and results come back as they were, from a wrapped mail', () => {
  const text = fc.string({ unit: 'grapheme', maxLength: 8 });
  const item = fc.record(
    {
      word: text,
      clue: text,
      correct: fc.boolean(),
      attempts: fc.nat(),
      hints: fc.nat(),
      wrong: fc.array(text),
    },
    { requiredKeys: ['word', 'correct', 'attempts', 'hints', 'wrong'], noNullPrototype: true },
  );
  const results = fc.array(
    fc.array(item).map((items) => ({ ...result, items })),
    { minLength: 2, maxLength: 4 },
  );
  return fc.assert(
    fc.asyncProperty(text, results, async (given, results) => {
      const name = `=${given}`;
      const link = `https://example.org/report.html#${await encodeResult({ name, results, at: 5 })}`;
      const mail = `Dear Miss,\n> ${link.replace(/.{70}/g, '$&\r\n> ')}\nThanks`;
      assert.deepEqual(await decodeResult(mail), { name, at: 5, result: results[0], results });
    }),
    { seed: 20, numRuns: 40 },
  );
});

test('what is cut off, newer or no result is refused with its reason', async () => {
  const code = await encodeResult({ name: 'Ada', result });
  const sealed = (version, content) => seal({ letter: 'r', version }, content);
  for (const [text, reason] of [
    [code.slice(0, -9), 'damaged'],
    ['no link', 'damaged'],
    [await sealed(2, []), 'newer'],
    [await sealed(1, ['Ada', 5, 0, [['chess', '', true, 0, 0, 0, [], [], []]]]), 'invalid'],
    [await sealed(1, ['Ada', 5, 0, [['jordle', '', true, 2, 1, 0, [], [], []]]]), 'invalid'],
  ])
    await assert.rejects(decodeResult(text), { reason });
  for (const given of [{ name: ' ', result }, { name: 'a'.repeat(61), result }, { name: 'Ada' }])
    await assert.rejects(encodeResult(given), { reason: 'invalid' });
});
