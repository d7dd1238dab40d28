import { html, type TemplateResult } from 'lit';
import { formatDuration } from '../../core/duration.js';
import { bestMessages } from '../../i18n/en/best.js';
import type { Translate } from '../../i18n/format.js';
import type { BoardContext } from './context.js';
import type Saving from './saving.js';

/** Reads what `nameOfBoard` wrote. */
function describeBoard(name: string, t: Translate<typeof bestMessages>): TemplateResult[] {
  const count = parseInt(name);
  const rounds = /-(\d+)-rounds/.exec(name)?.[1];
  return [
    name.includes('-pairs-') ? t('boardOfPairs', { count }) : name.split('-')[0].replace('x', ' × '),
    rounds && t('boardRounds', { count: Number(rounds) }),
    name.endsWith('-face-up') && t('boardFaceUp'),
  ]
    .filter(Boolean)
    .map((line) => html`<div>${line}</div>`);
}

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
          <th scope="row">${describeBoard(name, t)}</th>
          <td>${moves}</td>
          <td>${formatDuration(milliseconds)}</td>
        </tr>`,
    )}
  </table>`;
}
