// The class reports, under "My lists".
import { html, nothing, type TemplateResult } from 'lit';
import type { Report } from '../../core/report/reports.js';
import { t } from '../language/translate.js';
import { reportAddress } from '../page-addresses.js';
import { focusSoon } from '../ui/controls.js';
import type { Workbench } from '../workbench.js';
import { describeReport, sampleOf, titleOf } from './report-labels.js';
import type { ReportStore } from './report-store.js';
import { matches } from './search.js';

export function renderReports(bench: Workbench, store: ReportStore, query: string): TemplateResult {
  const found = store.reports.filter((report) =>
    matches(`${titleOf(report)}\n${sampleOf(report, Infinity)}`, query),
  );
  const renderReport = (report: Report): TemplateResult => {
    const name = titleOf(report);
    const erase = (): void => {
      bench.notice = { text: t('deleted', { name }), undo: store.erase(report) };
      focusSoon('.notices button');
    };
    return html`<li>
      <a href=${reportAddress(report.attempts[0].id)}>
        <b><bdi>${name}</bdi></b>
        <small>${describeReport(report)}</small>
        <small><bdi>${sampleOf(report, 3)}</bdi></small>
      </a>
      <button class="button quiet small" @click=${erase}>
        ${t('reportErase')}<span class="unseen"> ${name}</span>
      </button>
    </li>`;
  };
  return html`<h3>${t('reports')}</h3>
    ${
      found.length
        ? html`<ul class="reports">
            ${found.map(renderReport)}
          </ul>`
        : nothing
    }
    <div class="row"><a class="button quiet" href=${reportAddress()}>${t('reportAddTitle')}</a></div>`;
}
