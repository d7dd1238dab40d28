import assert from 'node:assert/strict';
import { test } from 'node:test';
import { csvParseRows } from 'd3-dsv';
import fc from 'fast-check';
import { isAttempt } from '../../../src/core/report/attempt.js';
import { takeAttendance } from '../../../src/core/report/class-list.js';
import { toCsv } from '../../../src/core/report/csv.js';
import { toFigures } from '../../../src/core/report/figures.js';
import { toReports } from '../../../src/core/report/reports.js';
import { resultOf } from './support.js';

let at = 0;
const attempt = (name, signs, rest = {}) => ({
  version: 1,
  id: `${++at}`,
  at,
  name,
  result: resultOf(signs, rest),
});

test('keeps puzzles apart, in whatever order they arrive', () => {
  const words = ['le chat', 'le chien', 'la souris'];
  const all = [
    ...[attempt('A', '+'), attempt('B', '+++'), attempt('C', '+x'), attempt('D', '+x', { words })],
    ...[attempt('E', 'xxx', { words }), attempt('F', '+++', { game: 'flashcards' })],
    attempt('G', '+++', { heading: 'Week 4' }),
  ];
  assert.ok(all.every(isAttempt));
  fc.assert(
    fc.property(fc.shuffledSubarray(all, { minLength: all.length }), (order) =>
      assert.deepEqual(
        toReports(order).map(({ attempts }) => attempts.map(({ name }) => name).join('')),
        ['G', 'F', 'DE', 'ABC'],
      ),
    ),
    { seed: 1 },
  );
});

test('counts the first, best or latest attempt', () => {
  const [report] = toReports([attempt('Zoé Roy', 'xx+'), attempt('roy zoe', '+~+'), attempt('ZOEROY', '+')]);
  const marks = (which) => toFigures(report, which).pupils.map(({ marks }) => marks.join(' '));
  assert.deepEqual(['first', 'best', 'latest'].map(marks), [
    ['wrong wrong right'],
    ['right helped right'],
    ['right untried untried'],
  ]);
});

test('ranks the words, and counts each wrong answer once a pupil', () => {
  const [report] = toReports([attempt('A', '+~x'), attempt('B', '++x'), attempt('C', '+x')]);
  const { hardest, finished, average } = toFigures(report, 'best');
  assert.deepEqual(
    hardest.map(({ word, mistakes }) => [word, mistakes]),
    [
      ['la fenêtre', [{ given: 'la fenêtr', count: 2 }]],
      ['l’élève', [{ given: 'l’élèv', count: 2 }]],
    ],
  );
  assert.deepEqual([finished, Math.round(average * 100)], [2, 56]);
});

test('matches a class list without case, accents, spacing or order', () => {
  const list = '1. DUPONT, Anne-Marie\nO’Brien\tSeán\tsean@school.example\n\nŁukasz\nAmy\nأحمد\nरमा';
  assert.deepEqual(
    takeAttendance(list, ['annemarie dupont', 'sean obrien', 'lukasz', 'May', 'احمد', 'राम']),
    {
      size: 6,
      missing: ['Amy', 'रमा'],
      unlisted: ['May', 'राम'],
    },
  );
  assert.equal(takeAttendance(' \n', ['May']), undefined);
});

test('no cell of the CSV starts a formula, whichever separator it is read with', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'=+-@ \t\n",;a1') });
  fc.assert(
    fc.property(fc.array(cell), (row) => {
      const csv = toCsv([['x', ...row]], ',');
      assert.equal(csv[0], '\ufeff');
      for (const read of [...csvParseRows(csv).flat(), ...csv.split(';')])
        assert.doesNotMatch(read, /^\s*[=+@-]/);
    }),
    { seed: 1 },
  );
});
