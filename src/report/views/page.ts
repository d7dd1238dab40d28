import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Report } from '../../core/report/reports.js';
import { renderLanguageChoice } from '../../maker/language/page.js';
import { t } from '../../maker/language/translate.js';
import { describeReport, sampleOf, titleOf } from '../../maker/library/report-labels.js';
import { isOneFile } from '../../maker/outputs/downloads.js';
import { makerAddress } from '../../maker/page-addresses.js';
import { focusSoon, valueOf } from '../../maker/ui/controls.js';
import type { ReportState } from '../state.js';
import { renderAdding } from './adding.js';
import { renderAnswers } from './answers.js';
import { renderClassList } from './class-list.js';
import { renderHardest } from './hardest.js';
import { renderMistakes } from './mistakes.js';
import { renderSummary } from './summary.js';
import { renderTable } from './table.js';

function renderChoice(state: ReportState, shown?: Report): unknown {
  const { reports } = state.store;
  if (reports.length < 2) return nothing;
  const choose = (event: Event): void => state.show(reports[Number(valueOf(event))].attempts[0]);
  return html`<div class="field which">
    <label for="which">${t('reports')} (${reports.length})</label>
    <select id="which" @change=${choose}>
      ${reports.map((report, place) => html`<option value=${place} .selected=${live(report === shown)}>${titleOf(report)} · ${describeReport(report)} · ${sampleOf(report, 2)}</option>`)}
    </select>
  </div>`;
}

function renderNotices(state: ReportState): TemplateResult {
  const { notice } = state;
  const close = (act?: () => void) => (): void => {
    act?.();
    state.change({ notice: undefined });
    focusSoon('#report-title, #report:not(:has(#report-title)) #links');
  };
  return html`<div class="notices no-print" role="status">
    ${
      notice
        ? html`<div class=${notice.isError ? 'warning' : 'done'}>
            <p>${notice.text}</p>
            ${notice.undo ? html`<button class="button quiet" @click=${close(notice.undo)}>${t('undo')}</button>` : nothing}
            <button class="button quiet" @click=${close()}>${t('ok')}</button>
          </div>`
        : nothing
    }
    ${state.store.hasFailed ? html`<p class="warning">${t('reportCannotSave')}</p>` : nothing}
  </div>`;
}

export function renderPage(state: ReportState): TemplateResult {
  const { shown } = state;
  return html`<div class="row bar no-print">
      ${isOneFile() ? html`<a class="button quiet" href=${makerAddress()}>${t('makerTitle')}</a>` : nothing}
      ${renderChoice(state, shown?.report)} ${renderLanguageChoice(state.redraw)}
    </div>
    ${renderAdding(state, !shown)}
    ${
      shown
        ? html`${renderSummary(state, shown)}
            <div class="beside">${renderHardest(state, shown)} ${renderMistakes(shown)}</div>
            ${renderClassList(state, shown)} ${renderTable(state, shown)} ${renderAnswers(state, shown)}`
        : nothing
    }
    <p class="foot">${t('reportNoProof')}</p>
    ${renderNotices(state)}`;
}
