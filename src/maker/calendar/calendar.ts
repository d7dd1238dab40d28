import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { live } from 'lit/directives/live.js';
import { icon } from '../../components/shared/icons.js';
import { addDays } from '../../core/calendar.js';
import { blanksBefore, daysOf, monthOf, weekdaysOf } from '../../core/month.js';
import { formatDate } from '../../i18n/format-date.js';
import { gameText, language, t } from '../language/translate.js';
import type { Row } from '../library/list.js';
import { directionOf, focusSoon, valueOf } from '../ui/controls.js';
import { hasDates } from '../words/days.js';
import { undoByKey } from '../words/undo-keys.js';
import type { Workbench } from '../workbench.js';
import { fullDate, renderDay } from './day.js';
import { markOf, problemsOf, renderFindings } from './findings.js';
import { Schedule } from './schedule.js';

/** A longer word is set smaller, to fit its cell. */
const MAX_LARGE_LETTERS = 6;

/** A dated list, a month at a time. A narrow page has no room for words in the cells, and edits them under it. */
export class Calendar {
  readonly #bench: Workbench;
  readonly #schedule: Schedule;
  /** What Escape brings back. */
  #wordBefore = '';

  constructor(bench: Workbench) {
    this.#bench = bench;
    this.#schedule = new Schedule(bench);
  }

  /** Until the editor chooses: today, or the nearer end of a schedule that is not running. */
  get #chosen(): string {
    const { shownDay, today } = this.#bench;
    const { first = today, last = today } = this.#schedule.review;
    return shownDay ?? (today < first ? first : today > last ? last : today);
  }

  render(): unknown {
    const bench = this.#bench;
    const schedule = this.#schedule;
    if (!hasDates(bench.list)) return nothing;
    const rows = schedule.rowsByDate();
    const chosen = this.#chosen;
    const month = monthOf(chosen);
    const turn = (label: string, path: string, date: string): TemplateResult =>
      html`<button class="tool" aria-label=${label} title=${label} @click=${() => bench.showDay(date)}>
        ${icon(path)}
      </button>`;
    const open = (date: string): void => {
      bench.showDay(date);
      focusSoon('#day-word');
    };
    return html`<div
      class="calendar"
      role="group"
      aria-label=${t('calendar')}
      aria-busy=${schedule.isLoading}
      @keydown=${(event: KeyboardEvent) => undoByKey(bench, event)}
    >
      <div class="row">
        <h3 aria-live="polite">${formatDate(month, language(), { month: 'long', year: 'numeric' })}</h3>
        <button class="button quiet small" @click=${() => bench.showDay(bench.today)}>${t('today')}</button>
        ${turn(gameText('earlierMonth'), 'M15 6l-6 6 6 6', monthOf(addDays(month, -1)))}
        ${turn(gameText('laterMonth'), 'M9 6l6 6-6 6', monthOf(addDays(month, 31)))}
      </div>
      <div class="month" @keydown=${this.#onKey}>
        ${weekdaysOf(month).map((date) => html`<small aria-hidden="true">${formatDate(date, language(), { weekday: 'short' })}</small>`)}
        ${Array.from({ length: blanksBefore(month) }, () => html`<span></span>`)}
        ${daysOf(month).map((date) => this.#renderCell(date, date === chosen, rows.get(date)))}
      </div>
      ${renderDay(bench, schedule, chosen, rows.get(chosen))} ${renderFindings(bench, schedule, rows, open)}
    </div>`;
  }

  #renderCell(date: string, isChosen: boolean, rows: readonly Row[] = []): TemplateResult {
    const bench = this.#bench;
    const { days, first = '', last = '' } = this.#schedule.review;
    const word = rows.at(0)?.word ?? '';
    const isGap = !word && date > first && date < last;
    const fault = problemsOf(bench, rows).length ? t('markProblem') : markOf(days.get(date));
    const mark = isGap ? t('markGap') : fault;
    const label = [fullDate(date), mark].filter(Boolean).join(', ');
    const choose = (): void => bench.showDay(date);
    const enter = ({ target }: Event): void => {
      this.#wordBefore = word;
      if (target instanceof HTMLInputElement) target.select();
      choose();
    };
    const cancel = ({ key }: KeyboardEvent): void => {
      if (key === 'Escape' && word !== this.#wordBefore)
        this.#schedule.change(date, { word: this.#wordBefore });
    };
    const looks = {
      long: word.length > MAX_LARGE_LETTERS,
      cell: true,
      filled: word,
      gap: isGap,
      fault: Boolean(fault) && !isGap,
      past: date < bench.today,
    };
    return html`<div class=${classMap(looks)} data-date=${date}>
      <button
        tabindex=${isChosen ? 0 : -1}
        aria-label=${word ? `${label}: ${word}` : label}
        aria-pressed=${isChosen}
        aria-current=${date === bench.today ? 'date' : 'false'}
        @click=${choose}
      >
        <span>${Number(date.slice(8))}</span>
      </button>
      <input
        tabindex=${isChosen ? 0 : -1}
        aria-label=${label}
        title=${word || nothing}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        dir=${directionOf(word)}
        .value=${live(word)}
        @focus=${enter}
        @keydown=${cancel}
        @input=${(event: Event) => this.#schedule.change(date, { word: valueOf(event) })}
      />
      <small aria-hidden="true">${mark}</small>
    </div>`;
  }

  /** Enter goes to the next day's word, and the arrows by weeks, into other months too. */
  readonly #onKey = (event: KeyboardEvent): void => {
    const { key, target, shiftKey } = event;
    const isWord = target instanceof HTMLInputElement;
    const forward = document.dir === 'rtl' ? -1 : 1;
    const steps: Partial<Record<string, number>> = {
      ArrowUp: -7,
      ArrowDown: 7,
      ...(isWord ? { Enter: shiftKey ? -1 : 1 } : { ArrowLeft: -forward, ArrowRight: forward }),
    };
    const by = steps[key];
    if (!by || event.isComposing) return;
    event.preventDefault();
    const date = addDays(this.#chosen, by);
    this.#bench.showDay(date);
    // After the redraw, and before the next key.
    queueMicrotask(() => {
      document.querySelector<HTMLElement>(`[data-date="${date}"] ${isWord ? 'input' : 'button'}`)?.focus();
    });
  };
}
