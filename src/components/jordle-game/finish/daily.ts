import { nothing } from 'lit';
import { addDays } from '../../../core/calendar.js';
import type { Puzzle } from '../../../core/jordle/puzzle.js';
import { resultMessages } from '../../../i18n/en/results.js';
import { formatDate } from '../../../i18n/format-date.js';
import type { GameContext, JordleSession } from '../context.js';
import { archiveButton, shownToday, todayButton } from '../modes/daily-buttons.js';
import type { Countdown } from './countdown.js';

/** Someone who finished yesterday's game after midnight should not have to look for today's. */
export const offerToday = (game: GameContext, session: JordleSession, { kind, date }: Puzzle): unknown =>
  kind === 'daily' && date !== shownToday(session) ? todayButton(game, session, 'pill') : nothing;

/** When the next puzzle comes; or, after one from the archive, the way back there. */
export function renderNextPuzzle(
  game: GameContext,
  session: JordleSession,
  { kind, date }: Puzzle,
  countdown: Countdown,
): unknown {
  const { localizer, settings } = game.host;
  const t = localizer.for(resultMessages);
  const today = shownToday(session);
  if (date !== today) return kind === 'archive' ? archiveButton(game, session, 'link') : nothing;
  const next = !settings.date && session.rules.mode.calendar?.series.after(today);
  if (!next) return nothing;
  if (next !== addDays(today, 1)) return t('nextOn', { date: formatDate(next, localizer.lang) });
  return countdown.render();
}
