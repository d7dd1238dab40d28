import { dateAt } from '../../../core/calendar.js';
import { isOver } from '../../../core/jordle/grid.js';
import { clock } from '../../../platform/clock.js';
import type { GameContext } from '../context.js';
import type { DailyPage } from './loaded-mode.js';

/** Looks at the date as each minute turns, since one long timer would stand still while a device sleeps. */
export function createDateWatch(game: GameContext): Pick<DailyPage, 'today' | 'watchDate' | 'stopWatching'> {
  const { host } = game;
  const { timeZone, date: pinned } = host.settings;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const today = (): string => dateAt(clock.now(), timeZone);
  const tellDate = (wasAway: boolean): unknown =>
    game.session?.dispatch({ type: 'newDay', today: today(), wasAway });

  function onVisibilityChange(): void {
    tellDate(true);
    host.update();
  }

  function stopWatching(): void {
    clearTimeout(timer);
    document.removeEventListener('visibilitychange', onVisibilityChange);
  }

  function watchDate(): void {
    tellDate(document.hidden);
    stopWatching();
    if (!host.element.isConnected) return;
    const round = game.session?.state.round;
    const showsCountdown =
      round?.puzzle.kind === 'daily' && !pinned && isOver(round) && !host.isWelcoming && !document.hidden;
    const step = showsCountdown ? 1000 : 60_000;
    timer = setTimeout(() => (showsCountdown ? host.update() : watchDate()), step - (clock.now() % step));
    document.addEventListener('visibilitychange', onVisibilityChange);
  }

  return { today, watchDate, stopWatching };
}
