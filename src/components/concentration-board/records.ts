import { html, type TemplateResult } from 'lit';
import { formatDuration } from '../../core/duration.js';
import { bestMessages } from '../../i18n/en/best.js';
import type { BoardContext } from './context.js';
import type Saving from './saving.js';

/** The best moves and time of every board in the series. */
export function renderRecords({ host }: BoardContext, saving: Saving): TemplateResult {
  const t = host.localizer.for(bestMessages);
  const records = Object.entries(saving.series.record.results).sort(([a], [b]) => parseInt(a) - parseInt(b));
  if (!records.length) return html`<p>${t('noResults')}</p>`;
  return html`<table>
    <tr>
      ${(['board', 'bestMoves', 'bestTime'] as const).map((key) => html`<th scope="col">${t(key)}</th>`)}
    </tr>
    ${records.map(
      ([name, { moves, milliseconds }]) =>
        html`<tr aria-current=${name === saving.boardName}>
          <th scope="row">
            ${name.includes('-pairs-') ? t('boardOfPairs', { count: parseInt(name) }) : name.replace('x', ' × ')}
          </th>
          <td>${moves}</td>
          <td>${formatDuration(milliseconds)}</td>
        </tr>`,
    )}
  </table>`;
}
