import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { addDays } from '../../src/core/calendar.js';
import { Tally } from '../../src/core/jordle/statistics.js';
import { pick, seededRandom, shuffle } from '../../src/core/random.js';

const summarize = (results, maxGuesses, lastDue = undefined) =>
  new Tally(results).summarize(maxGuesses, lastDue);

/** One character a day, up to yesterday: Won, Lost, `-` not played, `.` no puzzle. */
function afterDays(days, order = (results) => results) {
  const results = [];
  let previous;
  [...days].forEach((day, index) => {
    const date = addDays('2026-02-20', index);
    // Times run backwards, since only dates may matter.
    if (/[WL]/.test(day)) results.push({ at: 1000 - index, won: day === 'W', guesses: 3, date, previous });
    if (day !== '.') previous = date;
  });
  return summarize(order(results), 6, previous);
}

describe('daily streaks', () => {
  for (const [days, streak, best] of [
    ['', 0, 0],
    ['WWW', 3, 3],
    ['WWW-W', 1, 3],
    ['WWW-', 0, 3],
    ['WWLW', 1, 2],
    ['WW..W.', 3, 3],
  ]) {
    it(`are ${streak}, and at best ${best}, after "${days}"`, () => {
      assert.deepEqual([afterDays(days).streak, afterDays(days).bestStreak], [streak, best]);
    });
  }

  it('are the runs of wins in any history, in any order', () => {
    const random = seededRandom('streaks');
    for (let round = 0; round < 500; round++) {
      const days = Array.from({ length: round % 40 }, () => pick([...'WWWWWL-..'], random)).join('');
      const runs = days
        .replaceAll('.', '')
        .split(/[L-]/)
        .map(({ length }) => length);
      const won = days.split('W').length - 1;
      assert.deepEqual(
        afterDays(days, (results) => shuffle(results, random)),
        {
          played: days.replace(/[-.]/g, '').length,
          won,
          streak: runs.at(-1),
          bestStreak: Math.max(...runs),
          distribution: [0, 0, won, 0, 0, 0],
        },
        days,
      );
    }
  });
});

describe('games without dates', () => {
  it('count in the order that they ended, and keep wins beyond today’s limit', () => {
    const results = [
      { at: 3, won: true, guesses: 4 },
      { at: 1, won: true, guesses: 1 },
      { at: 2, won: false, guesses: 2 },
    ];
    assert.deepEqual(summarize(results, 2), {
      played: 3,
      won: 2,
      streak: 1,
      bestStreak: 1,
      distribution: [1, 0, 0, 1],
    });
  });
});

describe('a tally', () => {
  const win = (date) => ({ at: Date.parse(date), won: true, guesses: 3, date, previous: addDays(date, -1) });
  const days = ['01', '02', '03', '04', '05', '06'].map((day) => win(`2026-03-${day}`));

  it('lets a result from a clock that was ahead wait for its day', () => {
    const results = [...days, win('2027-03-03')];
    const on = (today) => new Tally(results, today).summarize(6, addDays(today, -1));
    assert.deepEqual([on('2026-03-06').streak, on('2026-03-06').played], [6, 6]);
    assert.deepEqual([on('2027-03-03').streak, on('2027-03-03').played], [1, 7]);
  });

  it('goes on from where it was, but not with a result that belongs earlier', () => {
    const tally = new Tally(days.slice(1, 5));
    assert.deepEqual([tally.add(days[5]), tally.add(days[0])], [true, false]);
    assert.deepEqual(tally.summarize(6), new Tally(days.slice(1)).summarize(6));
  });
});
