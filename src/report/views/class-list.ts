import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { t } from '../../maker/language/translate.js';
import { focusSoon, valueOf } from '../../maker/ui/controls.js';
import type { ReportState, Shown } from '../state.js';

const renderNames = (title: string, names: readonly string[], look: string): unknown =>
  names.length
    ? html`<h4>${title} (${names.length})</h4>
        <ul class="names ${look}">
          ${names.map((name) => html`<li class="chip"><bdi>${name}</bdi></li>`)}
        </ul>`
    : nothing;

export function renderClassList(
  { store }: ReportState,
  { report, classList, attendance }: Shown,
): TemplateResult {
  const reuse = (): void => {
    store.setClassList(report, store.latestClassList);
    focusSoon('#class-list');
  };
  return html`<section class=${attendance ? '' : 'no-print'} aria-labelledby="missing-title">
    <h3 id="missing-title">${t('reportWhoIsMissing')}</h3>
    <div class="beside">
      <div class="field no-print">
        <label for="class-list">${t('reportClassList')}</label>
        <textarea
          id="class-list"
          rows="5"
          spellcheck="false"
          .value=${live(classList)}
          @input=${(event: Event) => store.setClassList(report, valueOf(event))}
        ></textarea>
        ${
          !classList && store.latestClassList
            ? html`<div>
                <button class="button quiet small" @click=${reuse}>${t('reportLastClass')}</button>
              </div>`
            : nothing
        }
      </div>
      <div class="attendance">
        ${attendance?.missing.length === 0 ? html`<p>${t('reportNobodyMissing')}</p>` : nothing}
        ${renderNames(t('reportMissing'), attendance?.missing ?? [], 'missing')}
        ${renderNames(t('reportUnlisted'), attendance?.unlisted ?? [], 'unlisted')}
      </div>
    </div>
  </section>`;
}
