import { html, type TemplateResult } from 'lit';
import { moveFocus } from '../../shared/roving-focus.js';
import { addDays } from '../../../core/calendar.js';
import { slotOf } from '../../../core/jordle/saved-form.js';
import type { Calendar } from '../../../core/jordle/state.js';
import { foldWord } from '../../../core/language/alphabet.js';
import { panelMessages } from '../../../i18n/en/panels.js';
import { formatDate } from '../../../i18n/format-date.js';
import { icon } from '../../shared/icons.js';
import type { GameContext, JordleSession } from '../context.js';
import { shownToday } from '../modes/daily-buttons.js';

const monthOf = (date: string): string => `${date.slice(0, 8)}01`;

/** A calendar of past puzzles, a month at a time. Weeks start on Monday. */
export class Archive {
  readonly #game: GameContext;
  readonly #session: JordleSession;
  readonly #calendar: Calendar;
  readonly #close: () => void;
  #month: string;

  constructor(game: GameContext, session: JordleSession, calendar: Calendar, close: () => void) {
    const today = shownToday(session);
    this.#game = game;
    this.#session = session;
    this.#calendar = calendar;
    this.#close = close;
    this.#month = monthOf(session.state.round?.puzzle.date ?? calendar.series.before(today) ?? today);
  }

  render(): TemplateResult {
    const { localizer } = this.#game.host;
    const t = localizer.for(panelMessages);
    const { series } = this.#calendar;
    const today = shownToday(this.#session);
    const month = this.#month;
    const days = Array.from({ length: 31 }, (_, day) => addDays(month, day)).filter(
      (date) => monthOf(date) === month,
    );
    const blanks = (new Date(month).getUTCDay() + 6) % 7;
    const later = series.after(days[days.length - 1]);
    return html`<div class="months">
        ${this.#monthButton(t('earlierMonth'), 'M15 6l-6 6 6 6', series.before(month))}
        <h3 aria-live="polite">${formatDate(month, localizer.lang, { month: 'long', year: 'numeric' })}</h3>
        ${this.#monthButton(t('laterMonth'), 'M9 6l6 6-6 6', later && later <= today ? later : undefined)}
      </div>
      <div class="calendar" @keydown=${moveFocus}>
        ${days.slice(0, 7).map((date) => html`<small aria-hidden="true">${formatDate(addDays(date, -blanks), localizer.lang, { weekday: 'narrow' })}</small>`)}
        ${Array.from({ length: blanks }, () => html`<span></span>`)} ${days.map((date) => this.#day(date))}
      </div>`;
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

  #day(date: string): TemplateResult {
    const { host, saving } = this.#game;
    const session = this.#session;
    const { alphabet } = session.rules.source;
    const today = shownToday(session);
    const puzzle = date <= today && this.#calendar.series.on(date);
    const day = Number(date.slice(8));
    // Not a disabled button, at which the arrow keys would stop.
    if (!puzzle || (puzzle.isFallback && !puzzle.number && date !== today))
      return html`<small aria-hidden="true">${day}</small>`;
    const store = saving.value?.store;
    const last = store?.games[slotOf(puzzle, session.rules, store)]?.guesses.at(-1);
    const isWon = last && foldWord(last, alphabet) === foldWord(puzzle.word, alphabet);
    const name = formatDate(date, host.localizer.lang, { dateStyle: 'full' });
    const open = (): void => {
      this.#close();
      session.dispatch({ type: 'openDay', date });
      host.element.focus({ preventScroll: true });
    };
    return html`<button
      part=${isWon ? 'day correct' : last ? 'day present' : 'day'}
      value=${date}
      aria-label=${last ? host.localizer.for(panelMessages)(isWon ? 'dayWon' : 'dayPlayed', { date: name }) : name}
      aria-current=${date === today ? 'date' : 'false'}
      @click=${open}
    >
      ${day}
    </button>`;
  }
}
