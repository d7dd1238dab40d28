import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { addDays } from '../../src/core/calendar.js';
import { createSeries, EPOCH, pastEntries } from '../../src/core/jordle/daily.js';
import { builtInWordSource, dealRandom } from '../../src/core/jordle/puzzle.js';
import { english } from '../../src/core/language/alphabet.js';
import loadWords from '../../src/words/generated/en-5.js';

const list = loadWords();
const stock = builtInWordSource(list, english);
const wordsOf = (entries) => entries.map((entry) => entry?.word);
const run = (series, from, days) =>
  wordsOf(Array.from({ length: days }, (_, day) => series.on(addDays(from, day))));

describe('built-in words by date', () => {
  // Players have seen these. If this fails, mend the code and not the table.
  const PINNED = [
    ['2026-01-01', 1, 'worth', 'milky'],
    ['2026-03-10', 69, 'plump', 'sober'],
    ['2028-02-29', 790, 'phase', 'inane'],
    ['2040-06-01', 5266, 'craze', 'segue'],
  ];
  const edits = {
    'as released': list.answers,
    'when words.txt gains a word': ['aahed', ...list.answers],
    'when words.txt loses words': list.answers.filter((word) => !/worth|plump|above/.test(word)),
  };
  for (const [when, answers] of Object.entries(edits)) {
    it(`keep their dates and seeds ${when}`, () => {
      const edited = builtInWordSource({ ...list, answers }, english);
      const [plain, seeded] = [createSeries(edited), createSeries(edited, { seed: 'club' })];
      assert.deepEqual(
        PINNED.map(([date]) => [date, plain.on(date).number, plain.on(date).word, seeded.on(date).word]),
        PINNED,
      );
      assert.equal(dealRandom(edited, 'club', '').word, 'above');
    });
  }

  it('do not repeat until all are used', () => {
    assert.equal(
      new Set(run(createSeries(stock), addDays(EPOCH, 77), list.frozen.length)).size,
      list.frozen.length,
    );
  });

  it('take only their numbers from the start date', () => {
    const series = createSeries(stock, { startDate: '2026-03-10' });
    assert.deepEqual(run(series, '2026-03-09', 2), [undefined, 'plump']);
    assert.equal(series.on('2026-03-10').number, 1);
    assert.equal(series.before('2026-03-10'), undefined);
  });
});

describe('a schedule', () => {
  const entries = [
    { date: '2026-03-11', word: 'think' },
    { date: '2026-03-08', word: 'crane' },
    { date: '2026-03-09', word: 'moist' },
  ];

  it('has no word on a date that it lacks', () => {
    const series = createSeries({ entries });
    assert.deepEqual(run(series, '2026-03-07', 6), [
      undefined,
      'crane',
      'moist',
      undefined,
      'think',
      undefined,
    ]);
    assert.deepEqual([series.before('2026-03-11'), series.after('2026-03-09')], ['2026-03-09', '2026-03-11']);
    assert.equal(series.on('2026-03-11').number, 4);
  });

  it('falls back to the built-in word when asked', () => {
    const series = createSeries({ entries }, { fallback: stock.builtIn });
    assert.deepEqual(run(series, '2026-03-09', 3), ['moist', 'plump', 'think']);
    assert.deepEqual([series.on('2026-03-09').isFallback, series.on('2026-03-10').isFallback], [false, true]);
  });

  it('changes no other day when a word is replaced', () => {
    const edited = entries.with(2, { date: '2026-03-09', word: 'lousy' });
    assert.deepEqual(run(createSeries({ entries: edited }), '2026-03-08', 4), [
      'crane',
      'lousy',
      undefined,
      'think',
    ]);
  });

  it('offers only past words for practice', () => {
    assert.deepEqual(wordsOf(pastEntries(entries, '2026-03-08', '2026-03-09')), ['crane']);
  });
});

describe('a list without dates', () => {
  const entries = ['crane', 'moist', 'think'].map((word) => ({ word }));

  it('runs from the start date and wraps round', () => {
    const series = createSeries({ entries }, { startDate: '2026-03-08' });
    assert.deepEqual(run(series, '2026-03-07', 5), [undefined, 'crane', 'moist', 'think', 'crane']);
  });

  it('never offers today’s word for practice', () => {
    assert.deepEqual(wordsOf(pastEntries(entries, '2026-03-08', '2026-03-09')), ['crane']);
    assert.deepEqual(wordsOf(pastEntries(entries, '2026-03-08', '2026-03-12')), ['crane', 'think']);
  });
});
