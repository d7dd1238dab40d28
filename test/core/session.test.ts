import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Session } from '../../src/core/session.js';

/** Adds a number, times the rules' factor. Adding nothing is no event. */
const add = (state, amount, factor) => ({ state: state + amount * factor, events: amount ? [amount] : [] });

it('tells a subscriber that comes late what it missed, in order', () => {
  const session = new Session(add, 0, () => 1);
  const heard = [];
  [1, 0, 2].forEach((amount) => session.dispatch(amount));
  session.subscribe(({ state }) => heard.push(state));
  session.dispatch(4);
  assert.deepEqual(heard, [1, 3, 7]);
});

it('tells the subscriber of a move before a listener can answer it with another', () => {
  const heard = [];
  let factor = 1;
  const session = new Session(
    add,
    0,
    () => factor,
    (event) => {
      factor = 10;
      if (event === 1) session.dispatch(2);
    },
  );
  session.subscribe(({ state }) => heard.push(state));
  session.dispatch(1);
  assert.deepEqual([heard, session.state], [[1, 21], 21]);
});
