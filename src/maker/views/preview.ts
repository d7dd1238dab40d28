import { html, nothing, type TemplateResult } from 'lit';
import { createSeries } from '../../core/jordle/daily.js';
import type { PuzzleSettings } from '../../core/codes/fields.js';
import type { Workbench } from '../workbench.js';
import { showDay } from './list-table.js';

/** A day with a word, for a daily game that has none today. */
function dayToShow({ list: { entries }, today }: Workbench, puzzle: PuzzleSettings): string | undefined {
  if (puzzle.game !== 'jordle' || puzzle.mode !== 'daily' || !entries.length) return undefined;
  const series = createSeries({ entries }, { startDate: puzzle.startDate });
  return series.on(today) ? undefined : (series.after(today) ?? series.before(today));
}

function renderGame(bench: Workbench, { puzzle, code }: NonNullable<Workbench['made']>): TemplateResult {
  if (puzzle.game === 'concentration')
    return html`<concentration-board puzzle=${code} storage="none" skip-welcome></concentration-board>`;
  const date = dayToShow(bench, puzzle);
  return html`<jordle-game puzzle=${code} date=${date ?? nothing} storage="none" skip-welcome></jordle-game>
    ${date ? html`<small>Today has no word, so this shows ${showDay(date)}.</small>` : nothing}`;
}

/** The real element, playing the real code. */
export const renderPreview = (bench: Workbench): TemplateResult =>
  html`<section class="preview" aria-labelledby="preview-title">
    <h2 id="preview-title">Preview</h2>
    ${bench.made ? renderGame(bench, bench.made) : html`<p class="empty">${bench.obstacle}</p>`}
  </section>`;
