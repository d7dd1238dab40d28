import { html, nothing, type TemplateResult } from 'lit';
import { moveFocus } from '../../shared/roving-focus.js';
import type { Series } from '../../../core/jordle/daily.js';
import { describeDay } from '../../../core/jordle/day-state.js';
import { blanksBefore, daysOf, monthOf, weekdaysOf } from '../../../core/month.js';
import { dailyMessages } from '../../../i18n/en/daily.js';
import { panelMessages } from '../../../i18n/en/panels.js';
import { formatDate } from '../../../i18n/format-date.js';
import { icon } from '../../shared/icons.js';
import type { GameContext, JordleSession } from '../context.js';
import { shownToday } from '../modes/daily-buttons.js';

const OUTCOMES = {
  won: { part: 'correct', label: 'dayWon', legend: 'legendWon' },
  lost: { part: 'present lost', label: 'dayLost', legend: 'legendLost' },
  begun: { part: 'present', label: 'dayPlayed', legend: 'legendBegun' },
} as const;

/** A calendar of past puzzles, a month at a time. */
export class Archive {
  readonly #game: GameContext;
  readonly #close: () => void;
  #month?: string;

  constructor(game: GameContext, close: () => void) {
    this.#game = game;
    this.#close = close;
  }

  render(): unknown {
    const { host, session } = this.#game;
    const series = session?.rules.mode.calendar?.series;
    if (!series) return nothing;
    const { localizer } = host;
    const t = localizer.for(panelMessages);
    const today = shownToday(session);
    const month = (this.#month ??= monthOf(
      session.state.round?.puzzle.date ?? series.before(today) ?? today,
    ));
    const days = daysOf(month);
    const later = series.after(days[days.length - 1]);
    return html`<div class="months">
        ${this.#monthButton(t('earlierMonth'), 'M15 6l-6 6 6 6', series.before(month))}
        <h3 aria-live="polite">${formatDate(month, localizer.lang, { month: 'long', year: 'numeric' })}</h3>
        ${this.#monthButton(t('laterMonth'), 'M9 6l6 6-6 6', later && later <= today ? later : undefined)}
      </div>
      <div class="calendar" @keydown=${moveFocus}>
        ${weekdaysOf(month).map((date) => html`<small aria-hidden="true">${formatDate(date, localizer.lang, { weekday: 'narrow' })}</small>`)}
        ${Array.from({ length: blanksBefore(month) }, () => html`<span></span>`)}
        ${days.map((date) => this.#day(date, session, series))}
      </div>
      <ul class="legend" aria-hidden="true">
        ${Object.entries(OUTCOMES).map(([name, { legend }]) => html`<li><i class=${name}></i>${t(legend)}</li>`)}
        <li><i class="late"></i>${t('legendLate')}</li>
      </ul>`;
  }

  #monthButton(label: string, path: string, date?: string): TemplateResult {
    const go = (): void => {
      if (date) this.#month = monthOf(date);
      this.#game.host.update();
    };
    return html`<button class="icon" aria-label=${label} aria-disabled=${!date} @click=${go}>
      ${icon(path)}
    </button>`;
  }

  #day(date: string, session: JordleSession, series: Series): TemplateResult {
    const { host, saving } = this.#game;
    const t = host.localizer.for({ ...panelMessages, ...dailyMessages });
    const today = shownToday(session);
    const puzzle = date <= today && series.on(date);
    const day = Number(date.slice(8));
    // Not a disabled button, at which the arrow keys would stop.
    if (!puzzle || (puzzle.isFallback && !puzzle.number && date !== today))
      return html`<small aria-hidden="true">${day}</small>`;
    const played = saving.value && describeDay(puzzle, session, saving.value.context);
    const name = formatDate(date, host.localizer.lang, { dateStyle: 'full' });
    const label = played ? t(OUTCOMES[played.outcome].label, { date: name }) : name;
    const open = (): void => {
      this.#close();
      session.dispatch({ type: 'openDay', date });
      host.element.focus({ preventScroll: true });
    };
    return html`<button
      part=${['day', played && OUTCOMES[played.outcome].part, played?.isLate && 'late'].filter(Boolean).join(' ')}
      class=${[played?.outcome, played?.isLate && 'late'].filter(Boolean).join(' ')}
      value=${date}
      aria-label=${played?.isLate ? `${label}, ${t('notCounted')}` : label}
      aria-current=${date === today ? 'date' : 'false'}
      @click=${open}
    >
      ${day}
    </button>`;
  }
}
