// The chosen day, with all that its row holds.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { DEFAULT_GAME } from '../../core/games.js';
import { formatDate } from '../../i18n/format-date.js';
import { gameText, language, t } from '../language/translate.js';
import type { Row } from '../library/list.js';
import { directionOf, valueOf } from '../ui/controls.js';
import { COLUMN_NAMES } from '../words/columns.js';
import type { Workbench } from '../workbench.js';
import { explainDay } from './findings.js';
import type { Schedule } from './schedule.js';

const COLUMNS = ['word', 'clue', 'note', 'link'] as const;

export const fullDate = (date: string): string => formatDate(date, language(), { dateStyle: 'full' });

/** Why the word game leaves out a row, or a part of it. */
export const problemsOf = ({ made }: Workbench, row?: Row): string[] =>
  (made.checks.rows.get(row?.id ?? '')?.problems[DEFAULT_GAME] ?? []).map(({ code, values }) =>
    gameText(code, values),
  );

export function renderDay(bench: Workbench, schedule: Schedule, date: string, row?: Row): TemplateResult {
  const review = schedule.review.days.get(date);
  const said = [...problemsOf(bench, row), ...(review ? explainDay(review) : [])];
  const field = (column: (typeof COLUMNS)[number]): TemplateResult =>
    html`<div class="field">
      <label for="day-${column}">${t(COLUMN_NAMES[column])}</label>
      <input
        id="day-${column}"
        autocomplete="off"
        autocapitalize=${column === 'word' || column === 'link' ? 'off' : nothing}
        inputmode=${column === 'link' ? 'url' : nothing}
        placeholder=${column === 'link' ? 'https://' : nothing}
        dir=${directionOf(row?.[column] ?? '')}
        .value=${live(row?.[column] ?? '')}
        @input=${(event: Event) => schedule.change(date, { [column]: valueOf(event) })}
      />
    </div>`;
  const preview = (): void => {
    bench.showDay(date);
    bench.showGame(DEFAULT_GAME);
    document.querySelector('.preview')?.scrollIntoView({ block: 'nearest' });
  };
  return html`<div class="day" role="group" aria-labelledby="day-title">
    <div class="row">
      <h4 id="day-title">${fullDate(date)}</h4>
      <button class="button quiet small" @click=${preview}>${t('previewDay')}</button>
    </div>
    <div class="fields">${COLUMNS.map(field)}</div>
    <small>${t('noteHelp')}</small>
    <div role="status">${said.length ? html`<p class="warning">${said.join(' ')}</p>` : nothing}</div>
  </div>`;
}
