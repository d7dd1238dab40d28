import assert from 'node:assert/strict';
import { it } from 'node:test';
import { ownDays } from '../../src/core/jordle/days.js';
import { dailyMode } from '../../src/core/jordle/modes/daily.js';
import { excuseToday, wasChanged, withCorrections } from '../../src/core/jordle/modes/own-daily.js';
import { randomMode } from '../../src/core/jordle/modes/random-order.js';
import { jordleSavedForm } from '../../src/core/jordle/saved-form.js';
import { english } from '../../src/core/language/alphabet.js';
import { createRecord } from '../../src/core/saves/record.js';
import { NOON, player } from './support/jordle.js';

/** A reader on a day in March, of a list with these words by day. */
function reader(words, day, origin = 'gazette') {
  const entries = Object.entries(words).map(([day, word]) => ({ word, date: `2026-03-${day}` }));
  const source = { entries, alphabet: english };
  const mode = dailyMode(ownDays(source, { origin }), undefined, (pool) => randomMode(pool, 'a', ''));
  return player({ source, mode: withCorrections(mode) }, {}, `2026-03-${day}`);
}

const contextOf = (record = createRecord()) => ({ record, now: NOON, claim: (name) => name });

const recordAfter = ({ session, rules }, record = createRecord()) => ({
  ...record,
  ...jordleSavedForm.save(session.state, rules, contextOf(record)),
});

function comeBack(game, record) {
  jordleSavedForm.restore(game.session.state, game.rules, contextOf(record)).forEach(game.act);
  return [game.round.puzzle.word, game.round.phase, game.guesses];
}

it('keeps a finished game when its word is changed, but only for the same list', () => {
  const early = reader({ 10: 'crane' }, 10);
  early.guess('moist', 'crane');
  const record = recordAfter(early);
  assert.deepEqual(comeBack(reader({ 10: 'think' }, 10), record), ['crane', 'won', ['moist', 'crane']]);
  assert.deepEqual(comeBack(reader({ 10: 'think' }, 10, 'herald'), record), ['think', 'playing', []]);
});

it('starts an unfinished game again with the new word, and stores no word before the end', () => {
  const early = reader({ 10: 'crane' }, 10);
  early.guess('moist');
  const record = recordAfter(early);
  assert.doesNotMatch(JSON.stringify(record), /crane/);
  const late = reader({ 10: 'think' }, 10);
  assert.deepEqual(comeBack(late, record), ['think', 'playing', []]);
  assert.deepEqual(
    [wasChanged(late.round.puzzle, record), wasChanged(early.round.puzzle, record)],
    [true, false],
  );
  late.guess('think');
  const both = { ...record, games: { ...record.games, ...recordAfter(late, record).games } };
  assert.deepEqual(comeBack(reader({ 10: 'plumb' }, 10), both), ['think', 'won', ['think']]);
});

it('keeps the streak of a reader who came on a day whose puzzle was added later', () => {
  const first = reader({ 10: 'crane' }, 10);
  const tooEarly = reader({ 10: 'crane' }, 11).session.state;
  assert.equal(excuseToday(tooEarly, contextOf()), undefined, 'nothing is stored without results');
  first.guess('crane');
  const stayedAway = recordAfter(first);
  assert.equal(excuseToday(first.session.state, contextOf(stayedAway)), undefined);
  const came = { ...stayedAway, ...excuseToday(tooEarly, contextOf(stayedAway)) };
  assert.equal(excuseToday(tooEarly, contextOf(came)), undefined, 'a day is noted once');

  const last = reader({ 10: 'crane', 11: 'moist', 12: 'think' }, 12);
  last.guess('think');
  assert.equal(recordAfter(last, came).results['2026-03-12'].previous, '2026-03-10');
  assert.equal(recordAfter(last, stayedAway).results['2026-03-12'].previous, '2026-03-11');
});
