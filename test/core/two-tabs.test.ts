// Two tabs play on a slow, failing and reordering store while the clock jumps. A plain model says what must be kept.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { isOver } from '../../src/core/jordle/grid.js';
import { step } from '../../src/core/jordle/step.js';
import { pick, seededRandom } from '../../src/core/random.js';
import { MODES, NOON, rulesFor, WORDS } from './support/jordle.js';
import { KEY, openTab, SlowStore } from './support/tabs.js';

const RUNS = 120;
const STEPS = 70;
const YEAR = 365 * 86_400_000;

/** Enough results for the main key to count as long. */
const HISTORY = Object.fromEntries(
  Array.from({ length: 900 }, (_, at) => [`old${at}`, { at, won: true, guesses: 3 }]),
);

const guessesOf = (round) => round.rows.map(({ tiles }) => tiles.join(''));
const placeOf = (round) => (round.puzzle.number ?? 0) * 100 + round.rows.length;

/** Plays one run. Gives every round that a guess or Next led to, and what a new page then opens. */
async function simulate(seed, mode, actions) {
  const random = seededRandom(seed);
  const store = new SlowStore();
  const history = random() < 0.25 ? HISTORY : {};
  if (history === HISTORY) store.data.set(KEY, JSON.stringify({ version: 1, results: history, games: {} }));
  const clock = { now: NOON, today: '2026-03-10' };
  const open = () => openTab(rulesFor(mode(), { maxGuesses: 4 }), store, clock);
  const tabs = [open(), open()];
  const played = [];

  async function comeToRest() {
    for (const tab of [...tabs, ...tabs]) {
      tab.refresh();
      await store.finish();
    }
  }

  for (let turn = 0; turn < STEPS; turn++) {
    const index = pick([0, 1], random);
    const { session, refresh } = tabs[index];
    const chance = random();
    clock.now += random() < 0.05 ? pick([YEAR, -YEAR, -5000], random) : 1000;
    if (chance < 0.55) await store.advance(Math.floor(random() * store.waiting.length), random() < 0.15);
    else if (chance < 0.65) refresh();
    else if (chance < 0.68) {
      // No store can keep what a page that has closed never got to it, so a reload waits for the store.
      await comeToRest();
      tabs[index] = open();
    } else {
      const { round } = session.state;
      const word = random() < 0.3 ? round.puzzle.word : pick(WORDS, random);
      const action = { type: pick(actions, random), word };
      const after = step(session.state, action, session.rules);
      if (after.events.some(({ type }) => type === 'guess' || type === 'deal'))
        played.push(after.state.round);
      session.dispatch(action);
    }
  }
  await comeToRest();
  const fresh = open();
  fresh.startSaving();
  await store.finish();
  const { round } = fresh.session.state;
  const results = Object.entries(fresh.series.record.results).filter(([id]) => !(id in history));

  assert.equal(Object.keys(fresh.series.record.results).length, Object.keys(history).length + results.length);
  const finished = new Set(played.filter(isOver).map(({ id }) => id));
  assert.deepEqual(
    results.map(([id]) => id).sort(),
    [...finished].sort(),
    `${seed}: each finished game counts once`,
  );
  for (const { session } of played.length ? tabs : [])
    assert.deepEqual(
      [session.state.round.id, guessesOf(session.state.round)],
      [round.id, guessesOf(round)],
      `${seed}: the tabs agree`,
    );
  return { played, round, results };
}

describe('whatever the order of saved data, saving code and moves', () => {
  it('a list opens at the furthest place that either tab reached', async () => {
    let furthest = 0;
    for (let run = 0; run < RUNS; run++) {
      const { played, round } = await simulate(`list ${run}`, MODES.list, ['submit', 'submit', 'next']);
      const word = Math.max(1, ...played.map(({ puzzle }) => puzzle.number));
      assert.equal(round.puzzle.number, word, `list ${run}`);
      const reached = Math.max(0, ...played.map(placeOf));
      assert.ok(isOver(round) || placeOf(round) >= reached, `list ${run}`);
      furthest = Math.max(furthest, word);
    }
    assert.ok(furthest >= 4);
  });

  it('a daily is over if either tab finished it, else has the most guesses, and its result agrees', async () => {
    let joined = 0;
    for (let run = 0; run < RUNS; run++) {
      const { played, round, results } = await simulate(`daily ${run}`, MODES.daily, [
        'submit',
        'erase',
        'erase',
      ]);
      assert.equal(isOver(round), played.some(isOver), `daily ${run}`);
      if (!isOver(round))
        assert.equal(round.rows.length, Math.max(0, ...played.map(({ rows }) => rows.length)));
      else assert.equal(results[0][1].guesses, round.rows.length, `daily ${run}`);
      joined += Number(
        isOver(round) && played.every((other) => `${guessesOf(other)}` !== `${guessesOf(round)}`),
      );
    }
    assert.ok(joined > 0, 'No run had a win that lacked saved guesses');
  });

  for (const name of ['random', 'list']) {
    it(`${name} play with Restart ends in one game that was really played, and loses no result`, async () => {
      for (let run = 0; run < RUNS; run++) {
        const { played, round } = await simulate(`restart ${run}`, MODES[name], [
          'submit',
          'submit',
          'submit',
          'next',
          'restart',
        ]);
        assert.ok(!played.length || played.some(({ id }) => id === round.id), `restart ${run}`);
      }
    });
  }
});

describe('a long history', () => {
  async function openLong() {
    const store = new SlowStore();
    store.data.set(KEY, JSON.stringify({ version: 1, results: HISTORY, games: {} }));
    const tab = openTab(rulesFor(MODES.random()), store, { now: NOON });
    tab.startSaving();
    await store.finish();
    const win = async () => {
      tab.session.dispatch({ type: 'submit', word: tab.session.state.round.puzzle.word });
      tab.session.dispatch({ type: 'restart' });
      await store.finish();
    };
    return { store, tab, win };
  }

  it('is neither read nor written for a move', async () => {
    const { store, win } = await openLong();
    const touched = new Set();
    for (const method of ['get', 'set']) {
      const call = store[method];
      store[method] = (key, value) => (touched.add(key), call(key, value));
    }
    await win();
    assert.deepEqual([...touched], [`${KEY}:spare`]);
    assert.equal(Object.keys(JSON.parse(store.data.get(`${KEY}:spare`)).results).length, 1);
  });

  it('takes in a spare that has grown long when the tab is left, and the spare starts again', async () => {
    const { store, tab, win } = await openLong();
    const results = Object.fromEntries(Object.entries(HISTORY).map(([id, result]) => [`more ${id}`, result]));
    tab.series.add({ results });
    await win();
    tab.refresh();
    await store.finish();
    await win();
    const counts = [...store.data.values()].map((text) => Object.keys(JSON.parse(text).results).length);
    assert.deepEqual(counts, [1801, 1]);
  });
});
