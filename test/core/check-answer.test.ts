import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { isOneSlip } from '../../src/core/answers/slip.js';
import { checkAnswer } from '../../src/core/index.js';

const french = { lang: 'fr' };
const strict = { lang: 'fr', accents: 'required' };
const water = { word: "l'eau", remark: 'f' };
const tasty = { word: 'délicieux', also: ['délicieuse'] };

for (const [typed, entry, options, verdict] of [
  ['  L’EAU ', water, french, 'right'],
  ['l´eau', water, french, 'right'],
  ["l'eau (f)", water, french, 'right'],
  ['se lever', { word: 'lever', remark: 'se' }, french, 'right'],
  ['f', water, french, 'wrong'],
  ['delicieuse', tasty, french, 'right'],
  ['delicieuse', tasty, strict, 'accent'],
  ['délicieuze', tasty, strict, 'close'],
  ['cremebrulee', { word: 'crème brûlée' }, strict, 'accent'],
  ['Crème Brûlée'.normalize('NFD'), { word: 'crème brûlée' }, strict, 'right'],
  ['soeur', { word: 'sœur' }, strict, 'right'],
  ['cœur', { word: 'coeur' }, strict, 'right'],
  ['donde vas', { word: '¿dónde vas?' }, { lang: 'es' }, 'right'],
  ['bon appétit!', { word: 'Bon appétit !' }, strict, 'right'],
  ['je voudrais...', { word: 'je voudrais…' }, french, 'right'],
  ['nino', { word: 'niño' }, { lang: 'es' }, 'close'],
  ['ano', { word: 'año' }, { lang: 'es' }, 'wrong'],
  ['recieve', 'receive', {}, 'close'],
  ['hous', 'house', {}, 'close'],
  ['houses', 'house', {}, 'close'],
  ['mouss', 'house', {}, 'wrong'],
  ['cot', 'cat', {}, 'wrong'],
  ['', 'cat', {}, 'wrong'],
  ['?', 'cat', {}, 'wrong'],
  ['!', '?', {}, 'wrong'],
  ['?', '?', {}, 'right'],
  ['15', '1.5', {}, 'wrong'],
  ['5', '-5', {}, 'wrong'],
  ['–5', '-5', {}, 'right'],
  ['330', '3:30', {}, 'wrong'],
  ['1067', '1066', {}, 'wrong'],
  ['covid 19', 'COVID-19', {}, 'right'],
  ['ぱんだ', 'パンダ', { lang: 'ja' }, 'right'],
  ['ﾊﾟﾝﾀﾞ', 'パンダ', { lang: 'ja' }, 'right'],
  ['はんた', 'パンダ', { lang: 'ja' }, 'wrong'],
  ['학교'.normalize('NFD'), '학교', { lang: 'ko' }, 'right'],
  ['hoà bình', 'hòa bình', { lang: 'vi' }, 'right'],
  ['thuỷ', 'thủy', { lang: 'vi' }, 'right'],
  ['hoa binh', 'hòa bình', { lang: 'vi' }, 'accent'],
  ['IŞIK', 'ışık', { lang: 'tr' }, 'right'],
  ['αλογο', 'άλογο', { lang: 'el', accents: 'required' }, 'accent'],
  ['میروم', 'می\u200cروم', { lang: 'fa', accents: 'required' }, 'right'],
  ['bangor', 'ban|gor', { lang: 'cy' }, 'right'],
])
  test(`"${typed}" for ${JSON.stringify(entry)} with ${JSON.stringify(options)} is ${verdict}`, () =>
    assert.equal(checkAnswer(typed, entry, options), verdict));

test('one slip is one edit or one swap', () => {
  const letters = [...'abc'];
  const slipsOf = (word) =>
    [...word, ''].flatMap((_, at) => [
      ...letters.flatMap((letter) => [word.toSpliced(at, 0, letter), word.toSpliced(at, 1, letter)]),
      word.toSpliced(at, 1),
      word.toSpliced(at, 2, ...word.slice(at, at + 2).reverse()),
    ]);
  const word = fc.array(fc.constantFrom(...letters), { maxLength: 5 });
  const property = fc.property(word, word, (first, second) => {
    fc.pre(first.join() !== second.join());
    const isSlip = slipsOf(first).some((other) => other.join() === second.join());
    assert.equal(isOneSlip(first, second), isSlip);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
