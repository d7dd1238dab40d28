import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { planLines } from '../../src/components/jordle-game/wrapping/plan-lines.js';
import { english } from '../../src/core/language/alphabet.js';
import { findGaps } from '../../src/core/language/punctuation.js';

const PHONE = { width: 304, height: 280, rows: 6, least: 18, comfortable: 30, most: 62 };

const toPhrase = (text) => ({ tiles: text.replace(/[ '-]/g, '').length, gaps: findGaps(text, english) });

function linesOf(text, room = PHONE) {
  const letters = text.replace(/[ '-]/g, '');
  const { starts } = planLines(toPhrase(text), room);
  return starts.map((from, line) => letters.slice(from, starts[line + 1])).join('/');
}

for (const [text, lines] of [
  ['ice cream', 'icecream'],
  ['characterization', 'characterization'],
  ['un sandwich au jambon', 'unsandwich/aujambon'],
  ['jack-in-the-box', 'jackin/thebox'],
  ['je voudrais un verre de limonade', 'jevoudrais/unverrede/limonade'],
  ['donaudampfschifffahrtskapitaen', 'donaudampfschif/ffahrtskapitaen'],
]) {
  test(`on a phone, "${text}" is ${lines}`, () => assert.equal(linesOf(text), lines));
}

test('any phrase of up to 30 tiles is readable, fits the width, and keeps its words whole', () => {
  const words = fc.array(fc.integer({ min: 1, max: 16 }), { minLength: 1, maxLength: 6 });
  const sizes = [fc.integer({ min: 300, max: 1200 }), fc.integer({ min: 100, max: 900 })];
  fc.assert(
    fc.property(words, ...sizes, fc.integer({ min: 1, max: 12 }), (lengths, width, height, rows) => {
      const phrase = toPhrase(lengths.map((length) => 'x'.repeat(length)).join(' '));
      fc.pre(phrase.tiles <= 30);
      const { starts, columns, size } = planLines(phrase, { ...PHONE, width, height, rows });
      assert.ok(size >= PHONE.least && size * columns <= width + 0.01);
      assert.ok(starts.slice(1).every((start) => phrase.gaps[start]));
    }),
    { seed: 1, numRuns: 500 },
  );
});
