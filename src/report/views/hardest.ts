import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { WordFigures } from '../../core/report/figures.js';
import { t } from '../../maker/language/translate.js';
import { valueOf } from '../../maker/ui/controls.js';
import { makePuzzle } from '../outputs/new-puzzle.js';
import type { ReportState, Shown } from '../state.js';
import { nameOfMark } from './format.js';
import { renderLegend } from './marks.js';

const SIZES = [5, 10, 15, 20, 30];
const PARTS = ['wrong', 'helped', 'right'] as const;

function renderBar({ word, clue, counts }: WordFigures, lang?: string): TemplateResult {
  const label = PARTS.map((mark) => `${nameOfMark(mark)}: ${counts[mark]}`).join('. ');
  return html`<li>
    <span
      ><b><bdi lang=${lang ?? nothing}>${word}</bdi></b
      ><small><bdi>${clue}</bdi></small></span
    >
    <span class="parts" role="img" aria-label=${label} title=${label}>
      ${PARTS.filter((mark) => counts[mark]).map((mark) => html`<span class=${mark} style="flex-grow: ${counts[mark]}">${counts[mark]}</span>`)}
      <span style="flex-grow: ${counts.untried}"></span>
    </span>
  </li>`;
}

export function renderHardest(state: ReportState, { report, figures }: Shown): TemplateResult {
  const words = figures.hardest.slice(0, state.hardestCount);
  const resize = (event: Event): void => state.change({ hardestCount: Number(valueOf(event)) });
  return html`<section aria-labelledby="hardest-title">
    <h3 id="hardest-title">${t('reportHardest')}</h3>
    ${
      words.length
        ? html`${renderLegend(PARTS)}
            <ol class="chart">
              ${words.map((word) => renderBar(word, report.wordLang))}
            </ol>
            <div class="row heading no-print">
              <button class="button" @click=${() => makePuzzle(state, report, words)}>
                ${t('reportNewPuzzle')}
              </button>
              <div class="field size">
                <label for="size">${t('reportAtMost')}</label>
                <select id="size" @change=${resize}>
                  ${SIZES.map((size) => html`<option .selected=${live(size === state.hardestCount)}>${size}</option>`)}
                </select>
              </div>
            </div>`
        : html`<p class="summary">${t('reportNoTrouble')}</p>`
    }
  </section>`;
}
