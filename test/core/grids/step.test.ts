// The shared rules and the saved form, played through the word search.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { gridSavedForm as form } from '../../../src/core/grids/saved-form.js';
import { hasPlayToLose, startPlay, step } from '../../../src/core/grids/step.js';
import { pick, seededRandom } from '../../../src/core/random.js';
import { addNews, createRecord, findNews } from '../../../src/core/saves/record.js';
import { Session } from '../../../src/core/session.js';
import { wordSearchGame as game } from '../../../src/core/word-search/rules.js';
import { CAT, COW, PUZZLE, select, TEA } from '../word-search/support.js';

const SAMPLE = JSON.parse(readFileSync('test/core/fixtures/word-search-version-1.json', 'utf8'));

let ticks = 0;

const merge = (record, part) =>
  addNews(record, findNews(record, JSON.parse(JSON.stringify(part)), form.format));

/** A page with its own copy of the record, which does what the element does with each event. */
class Tab {
  record = createRecord();
  events = [];

  constructor({ isDrawn = false, name = 'list', seed = '' } = {}) {
    this.rules = { game, puzzle: PUZZLE, settings: {}, name, isDrawn };
    this.#deal({ seed, line: `line ${++ticks}`, from: 0 });
  }

  get state() {
    return this.session.state;
  }

  get #context() {
    return { record: this.record, now: ++ticks, isOpening: false, claim: (slot) => `${slot}:1` };
  }

  #deal(deal) {
    this.session = new Session(step, startPlay(deal, game.begin(PUZZLE)), () => this.rules);
    this.#restore();
    this.act({ type: 'start' });
  }

  #restore() {
    for (const action of form.restore(this.state, this.rules, this.#context)) this.act(action);
  }

  act(action) {
    const events = this.session.dispatch(action);
    this.events = events.map(({ type }) => type);
    if (this.events.some((type) => form.savedAfter.includes(type)))
      merge(this.record, form.save(this.state, this.rules, this.#context) ?? {});
    if (events[0]?.type === 'deal') this.#deal(events[0].deal);
    return this;
  }

  move(move, milliseconds = 1000) {
    return this.act({ type: 'move', move, milliseconds });
  }

  find(...words) {
    for (const word of words) this.move(select(word));
    return this;
  }

  restart() {
    return this.act({ type: 'restart', seed: `seed ${++ticks}` });
  }

  read({ record }) {
    merge(this.record, record);
    this.#restore();
    return this;
  }
}

describe('play', () => {
  it('starts once', () => {
    const tab = new Tab();
    assert.deepEqual([tab.events, tab.act({ type: 'start' }).events], [['start'], []]);
  });

  it('counts only what is worth saving as a change', () => {
    const tab = new Tab().move({ type: 'pick', cell: [1, 1] });
    assert.deepEqual([tab.events, hasPlayToLose(tab.state), tab.record.games], [['own'], false, {}]);
    assert.deepEqual([tab.find(CAT).events, hasPlayToLose(tab.state)], [['change', 'own'], true]);
    assert.deepEqual(tab.move({ type: 'cancel' }).events, []);
  });

  it('ends once, and the time then stands', () => {
    const tab = new Tab().find(CAT, COW).move(select(TEA), 7000);
    assert.deepEqual([tab.events, hasPlayToLose(tab.state)], [['change', 'own', 'end'], false]);
    const { state } = tab;
    assert.equal(tab.move({ type: 'hint' }).act({ type: 'pause', milliseconds: 9000 }).state, state);
    assert.equal(state.milliseconds, 7000);
  });

  it('saves the time at a pause, which never turns it back', () => {
    const tab = new Tab().find(CAT);
    for (const milliseconds of [5000, 3000]) tab.act({ type: 'pause', milliseconds });
    assert.equal(new Tab().read(tab).state.milliseconds, 5000);
  });

  it('restarts on the same grid, unless its words are drawn', () => {
    const [own, drawn] = [false, true].map((isDrawn) =>
      new Tab({ isDrawn }).move({ type: 'hint' }).restart(),
    );
    for (const { state } of [own, drawn])
      assert.deepEqual([state.progress, state.hints, state.milliseconds], [{ found: [] }, 0, 0]);
    assert.deepEqual([own.state.seed, drawn.state.seed.startsWith('seed')], ['', true]);
  });
});

describe('the best time', () => {
  const solve = (tab, milliseconds) => tab.find(CAT, COW).move(select(TEA), milliseconds).restart();

  it('is the shortest without a hint', () => {
    const tab = new Tab();
    for (const milliseconds of [8000, 5000, 6000]) solve(tab, milliseconds);
    solve(tab.move({ type: 'hint' }), 2000);
    assert.deepEqual(tab.record.results, { list: { milliseconds: 5000 } });
  });
});

describe('a saved game', () => {
  it('of the first release opens', () => {
    const [[slot, saved]] = Object.entries(SAMPLE.games);
    const tab = new Tab({ name: slot.replace(/:1$/, '') }).read({ record: SAMPLE });
    const { progress, hints, milliseconds } = tab.state;
    assert.deepEqual([progress, hints, milliseconds], [{ found: [2], hinted: 0 }, 1, 8000]);
    assert.deepEqual(tab.record.results, SAMPLE.results);
    assert.deepEqual(Object.keys(tab.find(CAT).record.games[slot]), Object.keys(saved));
  });

  it('brings back the grid that was drawn', () => {
    const first = new Tab({ isDrawn: true, seed: 'one' }).find(COW);
    const { seed, progress } = new Tab({ isDrawn: true, seed: 'other' }).read(first).state;
    assert.deepEqual([seed, progress.found], ['one', [1]]);
  });

  it('that arrives late outranks less play, and not more', () => {
    assert.deepEqual(new Tab().find(TEA).read(new Tab().find(CAT, COW)).state.progress.found, [0, 1]);
    assert.deepEqual(new Tab().find(CAT, COW).read(new Tab().find(TEA)).state.progress.found, [0, 1]);
  });

  it('does not come back after Restart', () => {
    for (const isDrawn of [false, true]) {
      const stale = new Tab({ isDrawn }).find(CAT, COW, TEA);
      const tab = new Tab({ isDrawn }).read(stale).restart().read(stale);
      assert.deepEqual([tab.state.progress.found, stale.read(tab).state.progress.found], [[], []]);
    }
  });

  it('that does not fit the grid gives way to the next move', () => {
    const damaged = new Tab().find(CAT, COW);
    damaged.record.games['list:1'].progress = { found: [7, 8] };
    const tab = new Tab().read(damaged).find(TEA).read(damaged);
    assert.deepEqual(new Tab().read(tab).state.progress.found, [2]);
  });

  it('is the same in two tabs once they have read each other, whatever was played', () => {
    for (let round = 0; round < 300; round++) {
      const random = seededRandom(`tabs ${round}`);
      const isDrawn = round % 2 > 0;
      const tabs = ['a', 'b'].map((seed) => new Tab({ isDrawn, seed: isDrawn ? seed : '' }));
      const ACTS = [
        ...[CAT, COW, TEA].map((word) => (tab) => tab.find(word)),
        (tab) => tab.move({ type: 'hint' }),
        (tab) => tab.restart(),
        (tab) => tab.read(pick(tabs, random)),
      ];
      for (let turn = 0; turn < 12; turn++) pick(ACTS, random)(pick(tabs, random));
      const [a, b] = tabs;
      b.read(a.read(b));
      const [one, other] = tabs.map(({ state }) => [state.seed, game.save(state.progress), state.hints]);
      assert.deepEqual(one, other, `round ${round}`);
    }
  });
});
