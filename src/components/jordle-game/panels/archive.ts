import { html, type TemplateResult } from 'lit';
import { moveFocus } from '../../shared/roving-focus.js';
import { addDays } from '../../../core/calendar.js';
import { foldWord } from '../../../core/language/alphabet.js';
import { panelMessages } from '../../../i18n/en/panels.js';
import { formatDate } from '../../../i18n/format-date.js';
import { icon } from '../../shared/icons.js';
import type { DailyMode } from '../daily-mode.js';
import type { Session } from '../session.js';

const monthOf = (date: string): string => `${date.slice(0, 8)}01`;

/** A calendar of past puzzles, a month at a time. Weeks start on Monday. */
export class Archive {
  readonly #session: Session;
  readonly #daily: DailyMode;
  readonly #close: () => void;
  #month: string;

  constructor(session: Session, close: () => void) {
    const daily = session.dealer as DailyMode;
    this.#session = session;
    this.#daily = daily;
    this.#close = close;
    this.#month = monthOf(session.puzzle?.date ?? daily.series.before(daily.today) ?? daily.today);
  }

  render(): TemplateResult {
    const { localizer } = this.#session.shell;
    const t = localizer.for(panelMessages);
    const { series, today } = this.#daily;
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
      this.#session.shell.update();
    };
    return html`<button class="icon" aria-label=${label} aria-disabled=${!date} @click=${go}>
      ${icon(path)}
    </button>`;
  }

  #day(date: string): TemplateResult {
    const { shell, saving, stock } = this.#session;
    const daily = this.#daily;
    const puzzle = date <= daily.today && daily.on(date);
    const day = Number(date.slice(8));
    // Not a disabled button, at which the arrow keys would stop.
    if (!puzzle || !stock || (puzzle.isFallback && !puzzle.number && date !== daily.today))
      return html`<small aria-hidden="true">${day}</small>`;
    const last = saving.value?.savedOn(puzzle)?.guesses.at(-1);
    const isWon = last && foldWord(last, stock.alphabet) === foldWord(puzzle.word, stock.alphabet);
    const name = formatDate(date, shell.localizer.lang, { dateStyle: 'full' });
    const open = (): void => {
      this.#close();
      daily.open(date);
      shell.host.focus({ preventScroll: true });
    };
    return html`<button
      part=${isWon ? 'day correct' : last ? 'day present' : 'day'}
      value=${date}
      aria-label=${last ? shell.localizer.for(panelMessages)(isWon ? 'dayWon' : 'dayPlayed', { date: name }) : name}
      aria-current=${date === daily.today ? 'date' : 'false'}
      @click=${open}
    >
      ${day}
    </button>`;
  }
}
