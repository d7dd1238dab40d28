import { dateAt } from '../../../core/calendar.js';
import { clock } from '../../../platform/clock.js';
import type { GameContext } from '../context.js';
import type { DailyPage } from './loaded-mode.js';

/** Looks at the date as each minute turns, since one long timer would stand still while a device sleeps. */
export function createDateWatch(game: GameContext): Pick<DailyPage, 'today' | 'watchDate' | 'stopWatching'> {
  const { host } = game;
  const { timeZone } = host.settings;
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
    timer = setTimeout(watchDate, 60_000 - (clock.now() % 60_000));
    document.addEventListener('visibilitychange', onVisibilityChange);
  }

  return { today, watchDate, stopWatching };
}
