// The chosen day, with all that its row holds.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { DEFAULT_GAME, GAMES } from '../../core/games.js';
import { formatDate } from '../../i18n/format-date.js';
import { gameText, language, t } from '../language/translate.js';
import type { Row } from '../library/list.js';
import { directionOf, focusSoon, valueOf } from '../ui/controls.js';
import { COLUMN_NAMES } from '../words/columns.js';
import type { Workbench } from '../workbench.js';
import { explainDay, problemsOf } from './findings.js';
import type { Schedule } from './schedule.js';

const COLUMNS = ['word', 'clue', 'note', 'link'] as const;

export const fullDate = (date: string): string => formatDate(date, language(), { dateStyle: 'full' });

export function renderDay(
  bench: Workbench,
  schedule: Schedule,
  date: string,
  rows: readonly Row[] = [],
): TemplateResult {
  const row = rows.at(0);
  const review = schedule.review.days.get(date);
  const said = [
    ...problemsOf(bench, rows).map(({ code, values }) => gameText(code, values)),
    ...(review ? explainDay(review) : []),
  ];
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
    void bench.settle().then(() => focusSoon(`.preview ${GAMES[DEFAULT_GAME].tag}`));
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
