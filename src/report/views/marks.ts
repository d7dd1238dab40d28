import { html, type TemplateResult } from 'lit';
import type { Mark } from '../../core/report/pupils.js';
import { nameOfMark } from './format.js';

const SIGNS: Record<Mark, string> = { right: '✓', helped: '~', wrong: '✕', untried: '·' };

export const renderMark = (mark: Mark): TemplateResult =>
  html`<span class="mark ${mark}" role="img" aria-label=${nameOfMark(mark)}>${SIGNS[mark]}</span>`;

/** One template, not two nested: a table has thousands. */
export const renderMarkCell = (mark: Mark, label: string): TemplateResult =>
  html`<td>
    <span class="mark ${mark}" role="img" aria-label=${label} title=${label}>${SIGNS[mark]}</span>
  </td>`;

export const renderLegend = (marks: readonly Mark[]): TemplateResult =>
  html`<ul class="legend">
    ${marks.map((mark) => html`<li><span class="mark ${mark}" aria-hidden="true">${SIGNS[mark]}</span>${nameOfMark(mark)}</li>`)}
  </ul>`;
