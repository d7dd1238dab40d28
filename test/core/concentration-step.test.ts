import assert from 'node:assert/strict';
import { it } from 'node:test';
import { concentrationSavedForm } from '../../src/core/concentration/saved-form.js';
import { shownFace, startPlay, step } from '../../src/core/concentration/step.js';
import { pick, seededRandom } from '../../src/core/random.js';
import { Session } from '../../src/core/session.js';

/** Deals BDA C*B ACD. */
const SMALL = { size: 3, seed: 'a', players: 1 };
const SOLUTION = [1, 6, 2, 9, 3, 7, 4, 8];

function saveOf(state, rules) {
  const part = concentrationSavedForm.save(state, rules, { games: {}, nextTime: 1, claim: (name) => name });
  return { saved: Object.values(part?.games ?? {})[0], results: part?.results };
}

function player(rules = SMALL) {
  const session = new Session(step, startPlay(rules, 'chance'), () => rules);
  const act = (type, more = {}) => session.dispatch({ type, ...more }).map((event) => event.type);
  const picks = (...cards) => cards.flatMap((card) => act('pick', { card, milliseconds: 1000 * card }));
  return { session, act, picks, begin: () => [...act('start'), ...act('endPreview')] };
}

it('shows the cards only in the preview, and takes picks only after it', () => {
  const { session, act, picks } = player();
  const seen = () => [shownFace(session.state, 1), picks(2)];
  assert.deepEqual(seen(), [null, []]);
  act('start');
  assert.deepEqual(seen(), ['B', []]);
  act('endPreview');
  assert.deepEqual(seen(), [null, ['turn']]);
});

it('ends once, and stops the time there', () => {
  const { session, act, picks, begin } = player();
  begin();
  assert.deepEqual(picks(...SOLUTION).slice(-3), ['turn', 'match', 'end']);
  assert.deepEqual([act('quit', { milliseconds: 99_000 }), session.state.milliseconds], [['quit'], 8000]);
});

it('has a result only for one player’s win', () => {
  for (const [players, results] of [
    [1, { '3x3': { moves: 4, milliseconds: 8000 } }],
    [2, {}],
  ]) {
    const { session, picks, begin } = player({ ...SMALL, players });
    begin();
    picks(...SOLUTION);
    assert.deepEqual(saveOf(session.state, session.rules).results, results);
  }
});

it('resumes with no preview', () => {
  const [first, second] = [player(), player()];
  first.begin();
  first.picks(1, 6);
  assert.deepEqual(second.act('restore', saveOf(first.session.state, SMALL)), ['resume']);
  assert.deepEqual(second.act('start'), ['start', 'ready']);
  assert.deepEqual(second.session.state, first.session.state);
});

it('keeps the rules through random play, and what it saves opens as the same board', () => {
  let wins = 0;
  for (let game = 0; game < 100; game++) {
    const random = seededRandom(`cards ${game}`);
    const rules = { size: pick([2, 3], random), players: pick([1, 3], random) };
    const saves = [];
    let state = startPlay(rules, `${game}`);
    for (let turn = 1; turn < 200; turn++) {
      const other = pick(
        ['start', 'start', 'endPreview', 'endPreview', 'closeMiss', 'restart', 'quit', 'restore'],
        random,
      );
      const type = random() < 0.8 || (other === 'restore' && !saves.length) ? 'pick' : other;
      const action = {
        type,
        card: Math.floor(random() * 11),
        milliseconds: turn,
        chance: `${turn}`,
        saved: pick(saves, random),
      };
      const before = JSON.stringify(state);
      const outcome = step(state, action, rules);
      assert.equal(JSON.stringify(state), before);
      const wasOver = /won|quit/.test(state.stage);
      ({ state } = outcome);
      const { board, stage } = state;
      assert.equal(
        outcome.events.some((event) => event.type === 'end'),
        type !== 'restore' && !wasOver && /won|quit/.test(stage),
      );
      assert.equal(board.scores.reduce((sum, score) => sum + score) * 2, board.matched.length);
      assert.equal(board.matched.length / 2 + board.pairsLeft.length, board.pairs.length);
      wins += Number(stage === 'won' && !wasOver);
      const { saved } = saveOf(state, rules);
      if (!saved?.moves.length) continue;
      saves.push(saved);
      const again = step(startPlay(rules, 'reload'), { type: 'restore', saved }, rules).state;
      assert.deepEqual(again.board, { ...board, up: [] });
    }
  }
  assert.ok(wins > 20, `${wins} wins`);
});
