import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { createEmptyCard, fsrs } from 'ts-fsrs';
import { root } from '../../../scripts/lib/paths.js';
import { addDays, daysBetween } from '../../../src/core/calendar.js';
import { countWords } from '../../../src/core/flashcards/lesson.js';
import { standingFrom } from '../../../src/core/flashcards/schedule.js';
import { flashcardFormat } from '../../../src/core/saves/flashcards.js';
import { deckOf, FIRST_DAY, numbered, Pupil } from '../support/flashcards.js';

/** Comes back each day, and takes a lesson if anything is due or new. Gives the days on which each word was met. */
function study(pupil, days, knows) {
  const met = {};
  for (; pupil.day < days; pupil.day++) {
    const { due, new: fresh } = pupil.open().counts;
    if (!due && !fresh) continue;
    for (const word of new Set(pupil.finish(knows).map((task) => task.replace(/^\w+ /, ''))))
      (met[word] ??= []).push(pupil.day);
  }
  return met;
}

describe('over ten weeks', () => {
  it('a word that is known waits longer each time, and one that is missed comes back the next day', () => {
    const pupil = new Pupil('facile - easy\ndur - hard');
    const missedOn = new Set();
    const { facile, dur } = study(
      pupil,
      70,
      ({ word }) => word !== 'dur' || pupil.day > 3 || missedOn.size === missedOn.add(pupil.day).size,
    );
    assert.deepEqual(facile, [0, 2, 13, 59]);
    assert.deepEqual(dur.slice(0, 5), [0, 1, 2, 3, 4]);
    assert.ok(dur.length > 10 && dur.at(-1) - dur.at(-2) > 5, `${dur}`);
  });

  it('a long list comes twenty words at a time, what is due first, until all are known', () => {
    const pupil = new Pupil(numbered(70));
    const met = study(pupil, 70);
    assert.deepEqual(
      [0, 19, 20, 40, 69].map((word) => met[`mot ${word}`][0]),
      [0, 0, 1, 4, 5],
    );
    assert.deepEqual(pupil.counts, { new: 0, learning: 0, known: 70, due: 0 });
  });
});

describe('a pupil who comes back', () => {
  const after = (day, knows = undefined) => {
    const pupil = new Pupil(numbered(3));
    pupil.finish(knows);
    return Object.assign(pupil, { day }).open();
  };

  it('the same day sees the summary, and can practise although nothing is due', () => {
    const pupil = after(0);
    assert.deepEqual(
      [pupil.task, countWords(pupil.rules)],
      [undefined, { counts: { new: 0, learning: 3, known: 0, due: 0 }, next: '2027-03-03' }],
    );
    assert.equal(pupil.act({ type: 'restart', seed: 'a' }).lesson.reason, 'extra');
    assert.deepEqual(pupil.finish(), ['type mot 0', 'type mot 1', 'type mot 2']);
    assert.equal(countWords(pupil.rules).next, '2027-03-03');
  });

  it('the next day gets what was missed, and not what was known', () => {
    let isFirst = true;
    const pupil = after(1, ({ word }) => word !== 'mot 1' || !isFirst || (isFirst = false));
    assert.deepEqual([pupil.counts.due, pupil.finish()], [1, ['type mot 1']]);
  });

  it('to a list that was edited keeps the history of its other words, in any case and with any remark', () => {
    const pupil = after(2);
    pupil.deck = deckOf([
      { word: 'neuf', clue: 'new' },
      { word: 'Mot 2', clue: 'another clue', remark: 'm' },
    ]);
    assert.deepEqual(pupil.open().counts, { new: 1, learning: 1, known: 0, due: 1 });
    assert.deepEqual(pupil.finish(), ['type Mot 2', 'see neuf', 'choose neuf', 'type neuf']);
  });

  it('with a clock that was put back loses nothing', () => {
    const pupil = after(-30);
    pupil.finish();
    assert.deepEqual(Object.keys(pupil.record.results['w:mot 0']).sort(), ['2027-01-30', FIRST_DAY]);
  });
});

const history = fc.dictionary(
  fc.nat(60).map((day) => addDays(FIRST_DAY, day)),
  fc.constantFrom(1, 2, 3),
  { maxKeys: 6 },
);

it('a word that was not missed is due when the library’s own scheduler says', () =>
  fc.assert(
    fc.property(history, (days) => {
      const dates = Object.keys(days).sort();
      fc.pre(dates.length > 0 && days[dates.at(-1)] > 1);
      const scheduler = fsrs();
      const { stability } = dates.reduce(
        (card, date) => scheduler.next(card, new Date(date), days[date]).card,
        createEmptyCard(new Date(dates[0])),
      );
      assert.equal(
        daysBetween(dates.at(-1), standingFrom(days).due),
        Math.min(365, Math.max(1, Math.round(stability))),
      );
    }),
    { seed: 18 },
  ));

it('histories from several devices join to the same one in any order, and again change nothing', () =>
  fc.assert(
    fc.property(history, history, history, (a, b, c) => {
      const join = (...all) => all.reduce((one, other) => flashcardFormat.mergeResults(one, other));
      const joined = join(a, b, c);
      assert.deepEqual({ ...join(c, a, b) }, { ...joined });
      assert.equal(join(joined, b), joined);
      for (const [date, grade] of [a, b, c].flatMap(Object.entries))
        assert.ok(grade === 1 ? joined[date] === 1 : joined[date]);
    }),
    { seed: 18 },
  ));

it('loading the scheduler leaves a page’s Date as it was', () => {
  const script = `Date.prototype.format = () => 'own';
    const before = Object.getOwnPropertyNames(Date.prototype).join();
    await import('./src/core/flashcards/schedule.ts');
    console.log(new Date().format(), before === Object.getOwnPropertyNames(Date.prototype).join());`;
  assert.equal(
    execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script], {
      cwd: root,
      encoding: 'utf8',
    }),
    'own true\n',
  );
});
