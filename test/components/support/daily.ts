import { clock } from '../../../src/platform/clock.js';
import { startGame } from './game.js';
import { click, settle, textOf, until } from './page.js';

const { now } = clock;
afterEach(() => (clock.now = now));

/** There is no puzzle on the 12th. */
export const SCHEDULE = ['09,crane', '10,moist', '11,think', '13,plumb', '14,lousy']
  .map((row) => `2026-03-${row}`)
  .join('\n');
export const DAILY = `mode="daily" time-zone="UTC" words="${SCHEDULE}"`;

/** Stops the clock just before a minute turns, so that a game soon looks at it again. */
export function setTime(moment) {
  clock.now = () => Date.parse(moment) + 59_950;
}

export const setDay = (day, time = '12:00') => setTime(`2026-03-${day}T${time}Z`);

export function comeBack() {
  document.dispatchEvent(new Event('visibilitychange'));
  return settle();
}

/** Replaces a game with a new element, as a reload would. */
export async function reopen(game, attributes = DAILY) {
  await new Promise((resolve) => setTimeout(resolve));
  game.element.remove();
  return startGame(attributes);
}

export const guessesOf = (game) => game.state.rows.map(({ guess }) => guess);

export const buttonIn = (game, name) =>
  [...game.element.shadowRoot.querySelectorAll('button')].findLast((button) => textOf(button) === name);

export const reachDate = (game, date) =>
  until(() => game.state.date === date && game.state.phase !== 'loading', `The game did not reach ${date}`);

/** Played, win rate, streak and best streak, from the result panel. */
export async function figuresOf(game) {
  await until(() => game.find('.figures'), 'The figures did not show');
  await settle();
  return [...game.find('.figures').querySelectorAll('dd')].map(textOf).join(' ');
}

export async function openPanel(game, name) {
  await click(game.part(`${name}-button`));
  await until(() => game.find('dialog')?.open, `The ${name} panel did not open`);
}

export async function openDay(game, date) {
  await openPanel(game, 'archive');
  await click(game.find(`[part~=day][value="${date}"]`));
  await reachDate(game, date);
}
