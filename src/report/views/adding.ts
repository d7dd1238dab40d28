import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../maker/language/translate.js';
import { fileButton } from '../../maker/ui/controls.js';
import { addHandIns } from '../input/add.js';
import type { Problem, ReportState } from '../state.js';

const MAX_PROBLEMS = 200;

const renderProblem = ({ fileName, line, near, isNewer }: Problem): TemplateResult =>
  html`<li>
    <b><bdi>${fileName ? `${fileName}, ` : ''}${t('reportLine', { line })}</bdi></b> (<bdi>${near}</bdi>):
    ${t(isNewer ? 'reportNewer' : 'reportDamaged')}
  </li>`;

export function renderAdding(state: ReportState, isEmpty: boolean): TemplateResult {
  // A paste is taken at once. This is for text that arrives as typing does, as from a phone's keyboard.
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const box = document.querySelector<HTMLTextAreaElement>('#links');
    if (box && (await addHandIns(state, [box.value]))) box.value = '';
  };
  const steps = ['reportStepTick', 'reportStepSend', 'reportStepPaste'] as const;
  return html`<section class="adding no-print" aria-label=${t('reportAddTitle')}>
    ${
      isEmpty
        ? html`<ol class="steps">
            ${steps.map((key, place) => html`<li><span class="step" aria-hidden="true">${place + 1}</span>${t(key)}</li>`)}
          </ol>`
        : nothing
    }
    <form class="row" @submit=${submit}>
      <div class="field">
        <label for="links">${t('reportPaste')}</label>
        <textarea
          id="links"
          rows=${isEmpty ? 5 : 1}
          spellcheck="false"
          placeholder="…/report.html#r1-…"
          dir="ltr"
        ></textarea>
      </div>
      <button class="button">${t('reportAdd')}</button>
      ${fileButton(t('reportOpenFiles'), '', (files) => addHandIns(state, files), 'button quiet', true)}
    </form>
    <p role="status">${state.status}</p>
    ${
      state.problems.length
        ? html`<ul class="warning problems">
            ${state.problems.slice(0, MAX_PROBLEMS).map(renderProblem)}
          </ul>`
        : nothing
    }
  </section>`;
}
