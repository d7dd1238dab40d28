import assert from 'node:assert/strict';
import { it } from 'node:test';
import { SeriesNames } from '../../src/maker/series.js';

/** Gives a letter for each list's series, as the lists follow each other in one draft. A digit dates a word. */
function seriesOf(lists, first = undefined) {
  const names = new SeriesNames();
  const seen = [];
  let series = first;
  return lists
    .map((list) => {
      const entries = (list.match(/\S+/g) ?? []).map((item) => ({
        word: item.replace(/\d/, ''),
        date: item.match(/\d/)?.[0].padStart(10, '2026-03-0'),
      }));
      series = names.nameFor(entries, { series });
      if (!seen.includes(series)) seen.push(series);
      return series === '' ? '-' : 'ABC'[seen.indexOf(series)];
    })
    .join('');
}

for (const [what, lists, expected] of [
  [
    'stays through corrections and additions',
    ['cat dog', 'cat fox', 'cat fox hen owl yak', 'hen owl elk'],
    'AAAA',
  ],
  ['changes with another list', ['cat dog', 'sun sea'], 'AB'],
  ['comes back with a list that was deleted and pasted again', ['cat dog', '', 'cat dog'], 'ABA'],
  ['stays when a schedule goes on with new words', ['1cat 2dog', '3sun 4sea'], 'AA'],
  ['changes with another schedule for the same days', ['1cat 2dog', '1sun 2sea'], 'AB'],
]) {
  it(`a made puzzle’s series ${what}`, () => assert.equal(seriesOf(lists), expected));
}

it('a puzzle that was made without a series gets none from an edit', () =>
  assert.equal(seriesOf(['cat dog', 'cat fox', 'sun sea'], ''), '--B'));
