import { html, nothing } from 'lit';
import { addDays, nextMidnight } from '../../core/calendar.js';
import { formatDuration } from '../../core/duration.js';
import { resultMessages } from '../../i18n/en/results.js';
import { formatDate } from '../../i18n/format-date.js';
import { clock } from '../../platform/clock.js';
import type { DailyMode } from './daily-mode.js';
import type { Session } from './session.js';

/** Someone who finished yesterday's game after midnight should not have to look for today's. */
export const offerToday = ({ puzzle }: Session, daily: DailyMode): unknown =>
  puzzle?.kind === 'daily' && puzzle.date !== daily.today ? daily.todayButton('pill') : nothing;

/** When the next puzzle comes; or, after one from the archive, the way back there. */
export function renderNext({ puzzle, shell }: Session, daily: DailyMode): unknown {
  const { today, series } = daily;
  const t = shell.localizer.for(resultMessages);
  const next = !shell.settings.date && series.after(today);
  if (puzzle?.date !== today) return puzzle?.kind === 'archive' ? daily.archiveButton('link') : nothing;
  if (!next) return nothing;
  if (next !== addDays(today, 1)) return t('nextOn', { date: formatDate(next, shell.localizer.lang) });
  const time = formatDuration(nextMidnight(clock.now(), shell.settings.timeZone) - clock.now());
  return html`<span role="timer">${t('nextIn', { time })}</span>`;
}
