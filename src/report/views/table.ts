import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { formatDuration } from '../../core/duration.js';
import type { WordFigures } from '../../core/report/figures.js';
import type { Pupil } from '../../core/report/pupils.js';
import { language, t } from '../../maker/language/translate.js';
import { choices, focusSoon } from '../../maker/ui/controls.js';
import type { ReportState, Shown } from '../state.js';
import { describeAnswer, inOrder, percent } from './format.js';
import { renderLegend, renderMarkCell } from './marks.js';

/** More rows than this are drawn on request, and for printing. */
const FIRST_ROWS = 200;
/** So many words fit across a sheet at full size. */
const PRINTED_WORDS = 30;

function renderRow(
  state: ReportState,
  { name, attempts, counted: { result }, marks, items }: Pupil,
): TemplateResult {
  return html`<tr>
    <th scope="row">
      <button aria-haspopup="dialog" @click=${() => state.change({ openPupil: attempts[0].id })}>
        <bdi>${name}</bdi>
      </button>
      ${attempts.length > 1 ? html`<small title=${t('reportAttempts')}><span class="unseen">${t('reportAttempts')}</span> ×${attempts.length}</small>` : nothing}
    </th>
    <td class="number"><b>${result.score}</b><small>/${result.total}</small></td>
    <td class="number time">
      ${result.completed ? formatDuration(result.milliseconds) : html`<small>${t('reportUnfinished')}</small>`}
    </td>
    ${marks.map((mark, place) => renderMarkCell(mark, describeAnswer(mark, items[place])))}
  </tr>`;
}

function renderShare({ counts: { right, helped, wrong } }: WordFigures): TemplateResult {
  const tried = right + helped + wrong;
  return html`<td>${tried ? percent(right / tried).replace('%', '') : '–'}</td>`;
}

export function renderTable(state: ReportState, { report, figures }: Shown): TemplateResult {
  const { words, pupils } = figures;
  const count = state.showsAllPupils ? pupils.length : Math.min(pupils.length, FIRST_ROWS);
  const rows = (): unknown =>
    inOrder(pupils, state.order)
      .slice(0, count)
      .map((pupil) => renderRow(state, pupil));
  const orders = [
    ['name', t('reportByName')],
    ['score', t('reportByScore')],
  ] as const;
  const showAll = (): void => {
    state.change({ showsAllPupils: true });
    focusSoon(`.marks tbody tr:nth-child(${count + 1}) button`);
  };
  return html`<section class="pupils">
    <div class="row heading">
      <h3 id="table-title">${t('reportTable')}</h3>
      <div class="no-print">
        ${choices(t('reportOrder'), orders, state.order, (order) => state.change({ order }))}
      </div>
    </div>
    ${renderLegend(['right', 'helped', 'wrong', 'untried'])}
    <div class="scroller" role="region" aria-labelledby="table-title" tabindex="0">
      <table class="marks" style="--fit: ${Math.min(1, (PRINTED_WORDS + 10) / (words.length + 10))}">
        <thead>
          <tr>
            <th scope="col">${t('reportPupil')}</th>
            <th scope="col" class="number">${t('reportScore')}</th>
            <th scope="col" class="number time">${t('reportTime')}</th>
            ${words.map(({ word, clue }) => html`<th scope="col" title=${clue ?? nothing}><bdi class="upright" lang=${report.wordLang ?? nothing}>${word}</bdi></th>`)}
          </tr>
        </thead>
        <tbody>
          ${guard([figures, state.order, count, language()], rows)}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colspan="2">${t('markRight')}, %</th>
            <td class="time"></td>
            ${words.map(renderShare)}
          </tr>
        </tfoot>
      </table>
    </div>
    ${
      count < pupils.length
        ? html`<div class="row">
            <button class="button quiet" @click=${showAll}>
              ${t('reportShowAll', { count: pupils.length })}
            </button>
          </div>`
        : nothing
    }
  </section>`;
}
