import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  allMisses,
  countFound,
  countPairs,
  needsPreview,
  shownFace,
} from '../../src/core/concentration/play.js';
import { follow, toSaved } from '../../src/core/concentration/resume.js';
import { startPlay, step } from '../../src/core/concentration/step.js';
import { pick, seededRandom } from '../../src/core/random.js';
import { Session } from '../../src/core/session.js';
import { IN_ROUNDS, list, rightMoves } from './support/cards.js';

/** Deals BDA C*B ACD. */
const SMALL = { size: 3, seed: 'a', players: 1 };
const SOLUTION = [1, 6, 2, 9, 3, 7, 4, 8];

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

describe('rounds', () => {
  it('hold every pair once, as evenly as can be, and never one alone', () => {
    for (let count = 2; count <= 60; count++) {
      for (const roundSize of [2, 3, 6, 8, 50]) {
        const { layouts } = startPlay(
          { players: 1, size: 2, pairs: list(count), roundSize, ...IN_ROUNDS },
          'a',
        );
        const sizes = layouts.map(({ pairs }) => pairs.length);
        const what = `${count} by ${roundSize}: ${sizes}`;
        assert.deepEqual(layouts.flatMap(({ pairs }) => pairs).sort(), list(count).sort(), what);
        assert.ok(Math.min(...sizes) >= Math.max(2, Math.max(...sizes) - 1), what);
        assert.ok(Math.max(...sizes) <= Math.max(roundSize, 2 + (count % 2)), what);
        assert.ok(sizes.length <= Math.ceil(count / roundSize), what);
      }
    }
  });

  it('hold 500 pairs at most, and as many letters as the size does', () => {
    assert.equal(
      countPairs(startPlay({ players: 1, pairs: list(600), roundSize: 7, ...IN_ROUNDS }, 'a')),
      500,
    );
    const { layouts } = startPlay({ players: 1, size: 5, roundSize: 4, ...IN_ROUNDS }, 'a');
    assert.deepEqual(
      layouts.map(({ cards }) => cards.length),
      [8, 8, 8],
    );
  });

  it('leave a board that fits in one as it is', () => {
    assert.equal(
      startPlay({ ...SMALL, roundSize: 4, ...IN_ROUNDS }, '')
        .board.cards.map((face) => face ?? '*')
        .join(''),
      'BDAC*BACD',
    );
  });

  it('wait for the player, carry the scores, and start and end once', () => {
    const { session, act, picks } = player({ players: 2, pairs: list(9), roundSize: 3, ...IN_ROUNDS });
    const events = [];
    for (let round = 0; round < 3; round++) {
      events.push(...act('start'), ...act('endPreview'));
      assert.deepEqual(act('next'), []);
      const moves = rightMoves(session.state);
      events.push(...picks(moves[0][0], moves[1][0], ...moves.flat()), ...picks(1), ...act('next'));
    }
    assert.equal(
      events.filter((type) => !/turn|match|miss/.test(type)).join(' '),
      'start ready roundEnd deal show ready roundEnd deal show ready end',
    );
    const { board, stage } = session.state;
    assert.deepEqual([stage, board.moves.length, board.scores], ['won', 12, [3, 6]]);
    assert.equal(allMisses(session.state).length, 6);
  });
});

it('with the cards up, shows them all, needs no preview, and lets a pick be taken back', () => {
  const { session, picks, begin } = player({ ...SMALL, faceUp: true });
  assert.equal(needsPreview(session.state), false);
  begin();
  assert.equal(shownFace(session.state, 9), 'D');
  assert.deepEqual(picks(1, 1, 2, 3, 3), ['turn', 'close', 'turn', 'turn', 'miss', 'turn']);
  assert.equal(session.state.board.moves.length, 1);
});

it('keeps the rules through random play, and what it saves opens as the same game', () => {
  let wins = 0;
  for (let game = 0; game < 100; game++) {
    const random = seededRandom(`cards ${game}`);
    const rules = {
      size: pick([2, 3], random),
      players: pick([1, 3], random),
      roundSize: pick([undefined, 2], random),
      faceUp: random() < 0.3,
      ...IN_ROUNDS,
    };
    let state = startPlay(rules, `${game}`);
    for (let turn = 1; turn < 200; turn++) {
      const other = pick(
        'start start start endPreview endPreview endPreview closeMiss next next next restart quit'.split(' '),
        random,
      );
      const type = random() < 0.75 ? 'pick' : other;
      const action = { type, card: Math.floor(random() * 11), milliseconds: turn, chance: `${turn}` };
      const before = JSON.stringify(state);
      const outcome = step(state, action, rules);
      assert.equal(JSON.stringify(state), before);
      const wasOver = /won|quit/.test(state.stage);
      ({ state } = outcome);
      const { board, stage, layouts, round } = state;
      assert.equal(
        outcome.events.some((event) => event.type === 'end'),
        !wasOver && /won|quit/.test(stage),
      );
      const earlier = layouts.slice(0, round).flatMap(({ pairs }) => pairs);
      assert.equal(countFound(state), earlier.length + board.matched.length / 2);
      assert.equal(board.matched.length / 2 + board.pairsLeft.length, board.pairs.length);
      wins += Number(stage === 'won' && !wasOver);
      if (stage === 'quit') continue;
      const fresh = startPlay(rules, 'reload');
      const restore = follow(fresh, JSON.parse(JSON.stringify(toSaved(state, 1))), rules, true);
      const again = step(fresh, restore, rules).state;
      assert.deepEqual(
        [again.board, again.round, allMisses(again)],
        [{ ...board, up: [] }, round, allMisses(state)],
      );
    }
  }
  assert.ok(wins > 20, `${wins} wins`);
});
