import { ownDays } from '../../../src/core/jordle/days.js';
import { findBreach } from '../../../src/core/jordle/difficulty.js';
import { spendHint } from '../../../src/core/jordle/hints.js';
import { dailyMode } from '../../../src/core/jordle/modes/daily.js';
import { listMode } from '../../../src/core/jordle/modes/list.js';
import { randomMode } from '../../../src/core/jordle/modes/random-order.js';
import { jordleSavedForm } from '../../../src/core/jordle/saved-form.js';
import { startPlay, step } from '../../../src/core/jordle/step.js';
import { english } from '../../../src/core/language/alphabet.js';
import { createRecord } from '../../../src/core/saves/record.js';
import { Session } from '../../../src/core/session.js';

export const WORDS = ['crane', 'moist', 'think', 'plumb', 'lousy'];
export const NOON = Date.parse('2026-03-10T12:00Z');

const own = { entries: WORDS.map((word) => ({ word })), alphabet: english };
/** There is no puzzle on the 12th. */
const schedule = {
  entries: ['09', '10', '11', '13', '14'].map((day, index) => ({
    word: WORDS[index],
    date: `2026-03-${day}`,
  })),
  alphabet: english,
};

export const MODES = {
  random: () => ({ source: own, mode: randomMode(own, 'a', '') }),
  list: () => ({ source: own, mode: listMode(own.entries) }),
  daily: (settings = {}) => ({
    source: schedule,
    mode: dailyMode(ownDays(schedule, settings), settings.date, (words) => randomMode(words, undefined, 'b')),
  }),
};

export const rulesFor = (mode, more = {}) => ({
  maxGuesses: 6,
  ...mode,
  hints: 2,
  difficulty: 'normal',
  findBreach,
  spendHint,
  ...more,
});

/** What is saved of a state, as if nothing were saved yet: its game, and its result if it has one. */
export function saveOf(state, rules, at = NOON) {
  const part = jordleSavedForm.save(state, rules, { record: createRecord(), now: at, claim: (name) => name });
  const [saved, result] = [part?.games, part?.results].map((all) => Object.values(all ?? {})[0]);
  return { saved: saved && JSON.parse(JSON.stringify(saved)), result };
}

let players = 0;

/** Plays the word game without a page. Each action gives the types of its events. */
export function player(mode, more = {}, today = '2026-03-10') {
  const rules = rulesFor(mode, more);
  const session = new Session(step, startPlay(rules, `p${++players}-`, today), () => rules);
  const act = (action) => session.dispatch(action).map(({ type }) => type);
  return {
    rules,
    session,
    act,
    guess: (...words) => words.flatMap((word) => act({ type: 'submit', word })),
    newDay: (day, wasAway = false) => act({ type: 'newDay', today: `2026-03-${day}`, wasAway }),
    restore: (saved, now = NOON) => act({ type: 'restore', saved, now }),
    save: (at = NOON) => saveOf(session.state, rules, at),
    get round() {
      return session.state.round;
    },
    get guesses() {
      return session.state.round.rows.map(({ tiles }) => tiles.join(''));
    },
  };
}
