import { html, type TemplateResult } from 'lit';
import { formatDuration } from '../../core/duration.js';
import type { Counted } from '../../core/report/pupils.js';
import { t } from '../../maker/language/translate.js';
import { describeReport, titleOf } from '../../maker/library/report-labels.js';
import { remember } from '../../maker/preferences.js';
import { choices, focusSoon } from '../../maker/ui/controls.js';
import { downloadCsv } from '../outputs/spreadsheet.js';
import type { ReportState, Shown } from '../state.js';
import { percent } from './format.js';

const COUNTED_KEYS = { first: 'reportFirst', best: 'reportBest', latest: 'reportLatest' } as const;

export function renderSummary(state: ReportState, shown: Shown): TemplateResult {
  const { report, figures, attendance, counted } = shown;
  const { pupils, average, finished, milliseconds } = figures;
  const tiles = [
    [
      t('reportHandedIn'),
      attendance ? `${attendance.size - attendance.missing.length} / ${attendance.size}` : pupils.length,
    ],
    [t('reportAverage'), percent(average)],
    [t('reportFinished'), `${finished} / ${pupils.length}`],
    [t('reportMedianTime'), milliseconds ? formatDuration(milliseconds) : '–'],
  ];
  const count = (which: Counted): void => {
    remember('counted', which);
    state.change({ counted: which });
  };
  const erase = (): void => {
    const restore = state.store.erase(report);
    const undo = (): void => {
      restore();
      state.show(report.attempts[0]);
    };
    state.change({
      status: '',
      problems: [],
      notice: { text: t('deleted', { name: titleOf(report) }), undo },
    });
    focusSoon('.notices button');
  };
  const options = (['first', 'best', 'latest'] as const).map(
    (which) => [which, t(COUNTED_KEYS[which])] as const,
  );
  return html`<section aria-labelledby="report-title">
    <div class="row heading">
      <div>
        <h2 id="report-title" tabindex="-1"><bdi>${titleOf(report)}</bdi></h2>
        <p class="summary">${describeReport(report)} · ${t(COUNTED_KEYS[counted])}</p>
      </div>
      <div class="row no-print">
        <button class="button quiet" @click=${() => print()}>${t('reportPrint')}</button>
        <button class="button quiet" @click=${() => downloadCsv(shown)}>${t('reportCsv')}</button>
        <button class="button quiet erase" @click=${erase}>${t('reportErase')}</button>
      </div>
    </div>
    <dl class="figures">
      ${tiles.map(
        ([label, value]) =>
          html`<div>
            <dt>${label}</dt>
            <dd><bdi dir="ltr">${value}</bdi></dd>
          </div>`,
      )}
    </dl>
    <div class="row no-print">
      <span class="summary" aria-hidden="true">${t('reportCounted')}</span>
      ${choices(t('reportCounted'), options, counted, count)}
    </div>
  </section>`;
}
