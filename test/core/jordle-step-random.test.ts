// Seeded random play: whatever the actions, restores and new days, these stay true.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { addDays } from '../../src/core/calendar.js';
import { isOver } from '../../src/core/jordle/grid.js';
import { scoreGuess } from '../../src/core/jordle/score-guess.js';
import { startPlay, step } from '../../src/core/jordle/step.js';
import { pick, seededRandom } from '../../src/core/random.js';
import { MODES, NOON, rulesFor, saveOf, WORDS } from './support/jordle.js';

const GAMES = 60;
const ACTIONS = 120;

/** Makes any write to the data throw. */
function freeze(data) {
  if (typeof data === 'object' && data && !Object.isFrozen(data))
    Object.values(Object.freeze(data)).forEach(freeze);
  return data;
}

function randomAction(random, { today }, saves) {
  const day = (...steps) => addDays(today, pick(steps, random));
  return pick(
    [
      { type: 'type', text: pick(['a', 'É', 'crane', '4', 'mo ist'], random) },
      { type: 'erase' },
      { type: 'submit' },
      ...[0, 1, 2].map(() => ({ type: 'submit', word: pick([...WORDS, 'cat', 'xxxxx'], random) })),
      { type: 'hint', place: pick([0, 1, 2, 3, 4], random) },
      { type: pick(['start', 'next', 'next', 'restart'], random) },
      { type: 'openDay', date: day(0, -1, -2) },
      { type: 'newDay', today: day(0, 0, 0, 0, -1, 1), wasAway: random() < 0.3 },
      ...saves.slice(-1).map(() => ({ type: 'restore', saved: pick(saves, random), now: NOON })),
    ],
    random,
  );
}

function checkRound({ rows, draft, answer, puzzle, hints }, rules) {
  assert.ok(rows.length <= rules.maxGuesses && draft.length <= answer.length && hints <= rules.hints);
  for (const { tiles, marks } of rows) assert.equal(marks, scoreGuess(tiles.join(''), puzzle.word));
  assert.ok(rows.slice(0, -1).every(({ marks }) => marks !== 'ggggg'));
}

function checkChange(before, action, { state, events }) {
  const [old, round] = [before.round, state.round];
  const has = (type) => events.some((event) => event.type === type);
  assert.equal(has('end'), has('guess') && isOver(round));
  if (has('refused')) assert.equal(state, before);
  if (has('guess')) assert.deepEqual(round.rows.slice(0, -1), old.rows);
  if (action.type === 'newDay' && old?.rows.length && !isOver(old)) assert.equal(round, old);
  if (!has('deal') && action.type !== 'restore') {
    assert.equal(round?.rows.length, old && old.rows.length + Number(has('guess')));
    if (old?.difficulty) assert.equal(round.difficulty, old.difficulty);
  }
}

/** What is saved of a round opens as that round on a new page. */
function checkReload({ round, today }, saved, rules) {
  let fresh = startPlay(rules, 'reload', today);
  if (round.puzzle.kind === 'practice')
    fresh = step(
      step(fresh, { type: 'openDay', date: '2026-03-09' }, rules).state,
      { type: 'restart' },
      rules,
    ).state;
  if (round.puzzle.date) fresh = step(fresh, { type: 'openDay', date: round.puzzle.date }, rules).state;
  const again = step(fresh, { type: 'restore', saved, now: NOON }, rules).state.round;
  const kept = ({ id, puzzle, rows, hints, revealed }) => [
    id,
    puzzle.word,
    puzzle.number,
    rows,
    hints,
    revealed,
  ];
  assert.deepEqual(kept(again), kept(round));
}

for (const [name, mode] of Object.entries(MODES)) {
  it(`keeps the rules through random ${name} play`, () => {
    const seen = new Set();
    for (let game = 0; game < GAMES; game++) {
      const random = seededRandom(`${name} ${game}`);
      const rules = rulesFor(mode(), { maxGuesses: pick([1, 3, 6], random) });
      const saves = [];
      let state = startPlay(rules, 'game', '2026-03-09');
      for (let turn = 0; turn < ACTIONS; turn++) {
        rules.difficulty = pick(['normal', 'normal', 'hard', 'ultra'], random);
        const action = freeze(randomAction(random, state, saves));
        const outcome = step(freeze(state), action, rules);
        assert.deepEqual(step(state, action, rules), outcome);
        checkChange(state, action, outcome);
        outcome.events.forEach(({ type }) => seen.add(type));
        ({ state } = outcome);
        if (state.round) checkRound(state.round, rules);
        const { saved } = saveOf(state, rules);
        if (!saved) continue;
        saves.push(saved);
        checkReload(state, saved, rules);
      }
    }
    const expected = { random: [], list: ['listEnd'], daily: ['day'] }[name];
    for (const type of ['start', 'guess', 'refused', 'hint', 'end', 'deal', 'resume', ...expected])
      assert.ok(seen.has(type), `No ${type} came`);
  });
}
