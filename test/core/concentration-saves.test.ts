import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { countFound, needsPreview } from '../../src/core/concentration/play.js';
import { concentrationSavedForm as form } from '../../src/core/concentration/saved-form.js';
import { startPlay, step } from '../../src/core/concentration/step.js';
import { pick, seededRandom } from '../../src/core/random.js';
import { addNews, createRecord, findNews, formatRecord, parseRecord } from '../../src/core/saves/record.js';
import { Session } from '../../src/core/session.js';
import { IN_ROUNDS, list, rightMoves } from './support/cards.js';

const SAMPLE = readFileSync(new URL('fixtures/concentration-version-1.json', import.meta.url), 'utf8');
const KINDS = {
  letters: { players: 1 },
  'a seed': { players: 1, seed: 'a' },
  rounds: { players: 1, pairs: list(8), roundSize: 4, ...IN_ROUNDS },
};

let ticks = 0;

/** A page with its own copy of the record. It meets the store only in `sync`, so tests choose the order. */
class Tab {
  record = createRecord();
  events = [];
  isOpening = true;

  constructor(rules, store) {
    this.store = store;
    this.session = new Session(
      step,
      startPlay(rules, `tab ${++ticks}`),
      () => rules,
      ({ type }) => this.events.push(type),
    );
    this.session.subscribe(({ state, events }) => {
      if (!events.some(({ type }) => form.savedAfter.includes(type))) return;
      this.#add(form.save(state, rules, this.#context) ?? {});
      this.#restore();
    });
  }

  get state() {
    return this.session.state;
  }

  /** What the player sees. */
  get view() {
    const { board, round, stage } = this.state;
    return { cards: board.cards, matched: board.matched, moves: board.moves, round, stage };
  }

  get #context() {
    return { record: this.record, now: ++ticks, isOpening: this.isOpening, claim: (slot) => `${slot}:1` };
  }

  #add(part) {
    addNews(this.record, findNews(this.record, JSON.parse(JSON.stringify(part)), form.format));
  }

  #restore() {
    for (const action of form.restore(this.state, this.session.rules, this.#context))
      this.session.dispatch(action);
  }

  /** As the element does, once it has left the welcome screen. */
  show() {
    this.hasLeftWelcome = true;
    this.session.dispatch({ type: 'start' });
    if (!needsPreview(this.state)) this.session.dispatch({ type: 'endPreview' });
    return this;
  }

  act(type) {
    this.session.dispatch({ type, chance: `${++ticks}`, milliseconds: 5000 });
    return this.show();
  }

  move(cards) {
    this.act('endPreview');
    for (const card of cards) this.session.dispatch({ type: 'pick', card, milliseconds: 5000 });
    return this;
  }

  find(count) {
    for (let found = 0; found < count; found++) this.act('next').move(rightMoves(this.state)[0] ?? []);
    return this;
  }

  miss() {
    const [first, second] = rightMoves(this.act('next').state);
    return second ? this.move([first[0], second[0]]) : this;
  }

  sync() {
    if (this.store.text) this.#add(parseRecord(this.store.text, form.format));
    this.#restore();
    this.isOpening = false;
    if (this.hasLeftWelcome) this.show();
    if (Object.keys(this.record.games).length) this.store.text = formatRecord(this.record);
    return this;
  }
}

const open = (rules, store) => new Tab(rules, store).sync().show().sync();
const storedGames = (store) => Object.values(JSON.parse(store.text).games);

for (const [kind, rules] of Object.entries(KINDS)) {
  describe(`a card game with ${kind}`, () => {
    it('writes nothing behind its welcome screen, even after restart()', () => {
      const tab = new Tab(rules, {}).sync();
      tab.session.dispatch({ type: 'restart', chance: 'b' });
      assert.equal(tab.sync().store.text, undefined);
    });

    it('is the same after a reload, at every point', () => {
      const store = {};
      let tab = open(rules, store);
      assert.equal(store.text === undefined, kind === 'a seed');
      const steps = [
        () => tab,
        () => tab.miss(),
        () => tab.find(4),
        () => tab.act('next'),
        () => tab.find(4),
        () => tab.act('restart'),
      ];
      const stages = steps.map((act) => {
        const { view } = act().sync();
        const { text } = store;
        tab = open(rules, store);
        assert.deepEqual(tab.view, view);
        assert.deepEqual([store.text, tab.events.includes('end')], [text, false]);
        return view.stage;
      });
      assert.equal(
        stages.join(' '),
        `preview playing ${rules.roundSize ? 'between preview' : 'playing playing'} won preview`,
      );
    });

    it('keeps six pairs against a move in an older tab, which follows', () => {
      const store = {};
      const older = open(rules, store).find(2).sync();
      const newer = open(rules, store).find(4).sync();
      older.miss().miss().miss().miss().miss().sync();
      assert.equal(countFound(older.state), 6);
      assert.deepEqual([older.view, open(rules, store).view], [newer.view, newer.sync().view]);
      assert.equal(older.events.filter((type) => type === 'start').length, 1);
    });

    it('keeps a saved game that arrives after a fresh board’s first move, or its Reset', () => {
      const store = {};
      const { view } = open(rules, store).find(3).sync();
      assert.deepEqual(new Tab(rules, store).show().find(1).sync().view, view);
      assert.deepEqual(new Tab(rules, store).show().act('restart').sync().view, view);
    });

    it('does not give up a move for a summary that arrives late', () => {
      const store = {};
      open(rules, store).find(8).sync();
      const { state } = new Tab(rules, store).show().miss().sync();
      assert.deepEqual([state.stage, state.board.moves.length], ['playing', 1]);
    });

    for (const [ending, end, stage, afterReload] of [
      ['Reset', (tab) => tab.act('restart'), 'preview', 'preview'],
      ['Quit', (tab) => tab.act('quit'), 'quit', 'preview'],
      ['a win', (tab) => tab.find(6), 'won', 'won'],
    ]) {
      it(`leaves the old board behind after ${ending}, though another tab has played on`, () => {
        const store = {};
        const tab = open(rules, store).find(2).sync();
        const stale = open(rules, store).find(1);
        const waiting = new Tab(rules, store).sync();
        end(tab).sync();
        assert.deepEqual([stale.sync().state.stage, tab.sync().state.stage], [stage, stage]);
        assert.equal(stale.events.includes('end'), false);
        assert.equal(waiting.sync().show().state.stage, afterReload);
        assert.equal(open(rules, store).state.stage, afterReload);
      });
    }

    it('saves the game that follows a Quit and a reload', () => {
      const store = {};
      open(rules, store).find(5).act('quit').sync();
      const { view } = open(rules, store).find(1).sync();
      assert.deepEqual([view.matched.length, open(rules, store).view], [2, view]);
    });

    it('gives way to a restart() that came before any board was on show', () => {
      const store = {};
      open(rules, store).find(3).sync();
      const { view } = new Tab(rules, store).act('restart').sync();
      assert.deepEqual([view.moves, open(rules, store).view], [[], view]);
    });

    it('ends in step, with the most pairs kept, whatever the order of moves, reloads and saves', () => {
      for (let run = 0; run < 100; run++) {
        const random = seededRandom(`tabs ${run}`);
        const store = {};
        const tabs = [new Tab(rules, store).show(), new Tab(rules, store).show()];
        const leaves = run % 2;
        let most = 0;
        for (let turn = 0; turn < 14; turn++) {
          const index = pick([0, 1], random);
          const tab = tabs[index];
          const action = pick(
            ['find', 'miss', 'sync', 'reload', leaves ? 'restart' : 'find', leaves ? 'quit' : 'miss'],
            random,
          );
          if (action === 'reload') tabs[index] = new Tab(rules, tab.sync().store).show();
          else if (action === 'restart' || action === 'quit') tab.act(action);
          else if (action !== 'find' || countFound(tab.state) < 7) tab[action](1);
          most = Math.max(most, countFound(tab.state));
        }
        for (let pass = 0; pass < 3; pass++) tabs.forEach((tab) => tab.sync());
        const { text } = store;
        const [a, b] = tabs.map((tab) => tab.sync().view);
        assert.equal(store.text, text, `run ${run} keeps writing`);
        if (a.stage !== 'quit' && b.stage !== 'quit')
          assert.deepEqual([a.cards, a.moves], [b.cards, b.moves], `run ${run}`);
        if (!leaves) assert.equal(countFound(tabs[0].state), most, `run ${run}`);
      }
    });
  });
}

describe('names', () => {
  const namesOf = (rules) => {
    const { games, results } = open({ size: 3, seed: 'a', players: 1, ...rules }, {}).find(4).record;
    return [Object.keys(games).join(), Object.keys(results).join()];
  };

  it('stay as released for a plain board, and only one player sets a record', () => {
    assert.deepEqual(namesOf({}), ['1yz14zp:1r9wi7g:3:1:1', '3x3']);
    assert.deepEqual(namesOf({ players: 2 }), ['1yz14zp:1r9wi7g:3:2:1', '']);
  });

  it('keep rounds and cards that stay up apart', () => {
    assert.deepEqual(namesOf({ faceUp: true }), ['1yz14zp:1r9wi7g:3:1-face-up:1', '3x3-face-up']);
    assert.deepEqual(namesOf({ roundSize: 2, ...IN_ROUNDS }), ['1yz14zp:1r9wi7g:3:1-by-2:1', '3x3-2-rounds']);
  });

  it('are those of a plain board where one round holds every pair', () => {
    assert.deepEqual(namesOf({ roundSize: 4, ...IN_ROUNDS }), namesOf({}));
  });
});

describe('beside the first release', () => {
  const rules = { size: 3, seed: 'a', players: 1 };
  const withGame = (fields) => {
    const record = JSON.parse(SAMPLE);
    Object.assign(Object.values(record.games)[0], fields);
    return JSON.stringify(record);
  };

  it('its sample opens, outranks a fresh move, and can be reset', () => {
    const store = { text: SAMPLE };
    const tab = new Tab(rules, store).show().miss().sync();
    assert.deepEqual([tab.view.matched, tab.view.moves.length, tab.state.milliseconds], [[1, 6], 2, 8000]);
    tab.act('restart').sync();
    store.text = SAMPLE;
    assert.deepEqual(tab.sync().view.moves, []);
  });

  it('a game that it plays on is followed', () => {
    const store = { text: SAMPLE };
    const tab = open(rules, store);
    store.text = withGame({
      moves: [
        [1, 2],
        [1, 6],
        [2, 9],
      ],
    });
    assert.equal(countFound(tab.sync().state), 2);
  });

  it('a game that it has ended is not dealt again', () => {
    assert.equal(open(rules, { text: withGame({ moves: [], round: 3 }) }).state.restarts, 0);
  });

  it('a game that is over has no moves for it to resume', () => {
    for (const end of [(tab) => tab.find(4), (tab) => tab.find(1).act('quit')])
      assert.deepEqual(storedGames(end(open(rules, {})).sync().store)[0].moves, []);
  });

  it('a game that cannot be replayed does not hold up play', () => {
    for (const fields of [
      { line: 'x', found: 400 },
      {
        moves: [
          [1, 99],
          [1, 1],
        ],
      },
    ]) {
      const store = { text: withGame(fields) };
      open(rules, store).find(1).sync();
      assert.equal(open(rules, store).view.moves.length, 1);
    }
  });
});
