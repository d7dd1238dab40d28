import { html, nothing, type TemplateResult } from 'lit';
import { html as withTag, unsafeStatic } from 'lit/static-html.js';
import { definitionOf } from '../../core/games.js';
import type { Workbench } from '../workbench.js';
import { showDay } from './list-table.js';

function renderGame(
  { list, today }: Workbench,
  { puzzle, code }: NonNullable<Workbench['made']>,
): TemplateResult {
  const { tag, maker } = definitionOf(puzzle);
  const date = maker.daily?.dayToShow(puzzle, list.entries, today);
  // The tag comes from the table of games, never from a user.
  const name = unsafeStatic(tag);
  const game = withTag`<${name} puzzle=${code} date=${date ?? nothing} storage="none" skip-welcome></${name}>`;
  return html`${game}
  ${date ? html`<small>Today has no word, so this shows ${showDay(date)}.</small>` : nothing}`;
}

/** The real element, playing the real code. */
export const renderPreview = (bench: Workbench): TemplateResult =>
  html`<section class="preview" aria-labelledby="preview-title">
    <h2 id="preview-title">Preview</h2>
    ${bench.made ? renderGame(bench, bench.made) : html`<p class="empty">${bench.obstacle}</p>`}
  </section>`;
