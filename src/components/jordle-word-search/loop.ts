import { html, type TemplateResult } from 'lit';
import type { Line, Rows } from '../../core/word-search/lines.js';

/** In cells. Loops on neighbouring diagonals, 0.71 apart, barely touch. */
const RADIUS = 0.37;

/** A loop round a line of cells, as a pencil would draw it. It is to be stretched over the whole grid. */
export function renderLoop({ from, to }: Line, rows: Rows, look: string): TemplateResult {
  const angle = Math.atan2(to[0] - from[0], to[1] - from[1]);
  const [x, y] = [RADIUS * Math.sin(angle), -RADIUS * Math.cos(angle)];
  const beside = ([row, column]: Line['from'], side: number): string =>
    `${(column + 0.5 + side * x).toFixed(3)} ${(row + 0.5 + side * y).toFixed(3)}`;
  const turn = `A${RADIUS} ${RADIUS} 0 0 1`;
  const path = `M${beside(from, 1)}L${beside(to, 1)}${turn} ${beside(to, -1)}L${beside(from, -1)}${turn} ${beside(from, 1)}Z`;
  // prettier-ignore
  return html`<svg class="loop ${look}" viewBox="0 0 ${rows[0].length} ${rows.length}" aria-hidden="true"><path d=${path}></path></svg>`;
}
