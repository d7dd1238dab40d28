import assert from 'node:assert/strict';
import { it } from 'node:test';
import { lengthsToLookUp, reviewSchedule } from '../../src/core/jordle/schedule-review.js';
import { alphabetOf } from '../../src/core/language/alphabets.js';
import { blanksBefore, daysOf, monthOf, weekdaysOf } from '../../src/core/month.js';

const english = alphabetOf('en');
const inMarch = (day) => `2027-03-${String(day).padStart(2, '0')}`;
const schedule = (words) => Object.entries(words).map(([day, word]) => ({ word, date: inMarch(day) }));
const dictionaries = new Map([
  [4, (word) => word === 'wren'],
  [5, () => true],
]);
const review = (words, today) =>
  reviewSchedule(schedule(words).reverse(), inMarch(today), english, dictionaries);

it('finds a repeat whatever its case and accents, and names its last use', () => {
  const { days } = review({ 1: 'heron', 2: 'robin', 3: 'Héron', 4: 'HERON' }, 1);
  assert.deepEqual(
    [...days.values()].map(({ repeats }) => repeats),
    [undefined, undefined, inMarch(1), inMarch(3)],
  );
});

it('tells a word that the dictionary lacks from one that it cannot judge', () => {
  const words = { 1: 'FERY', 2: 'wren', 3: 'albatross', 4: 'a jay' };
  assert.deepEqual(
    [...review(words, 1).days.values()].map(({ isUnknown }) => isUnknown),
    [true, false, undefined, undefined],
  );
  assert.deepEqual(lengthsToLookUp(schedule(words), english), [4, 9]);
});

it('finds an offensive word, also in a phrase, but not inside another word', () => {
  const { days } = review({ 1: 'Bitch', 2: 'oh shit', 3: 'scunthorpe' }, 1);
  assert.deepEqual(
    [...days.values()].map(({ isOffensive }) => isOffensive),
    [true, true, false],
  );
});

it('gives the gaps that are not over, and the days that are left', () => {
  const words = { 1: 'heron', 3: 'robin', 9: 'swift', 10: 'crane', 12: 'eagle' };
  const { gaps, first, last, daysLeft } = review(words, 6);
  assert.deepEqual(gaps, [
    { from: inMarch(6), to: inMarch(8) },
    { from: inMarch(11), to: inMarch(11) },
  ]);
  assert.deepEqual([first, last, daysLeft], [inMarch(1), inMarch(12), 7]);
  assert.deepEqual(
    [review(words, 12).daysLeft, review(words, 20).daysLeft, review({}, 1).daysLeft],
    [1, 0, 0],
  );
});

it('lays a month out from Monday', () => {
  const month = monthOf('2028-02-17');
  assert.deepEqual([daysOf(month).at(-1), blanksBefore(month)], ['2028-02-29', 1]);
  assert.deepEqual([weekdaysOf(month)[0], weekdaysOf(month)[6]], ['2028-01-31', '2028-02-06']);
});
