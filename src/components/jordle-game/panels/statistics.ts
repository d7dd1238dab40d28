import { html, type TemplateResult } from 'lit';
import type { Statistics } from '../../../core/jordle/statistics.js';
import { panelMessages } from '../../../i18n/en/panels.js';
import { renderFigures } from '../figures.js';
import type { Session } from '../session.js';

/** The figures, and a bar chart that a screen reader reads as a list of sentences. */
export function renderStatistics({ shell, phase, game }: Session, statistics: Statistics): TemplateResult {
  const t = shell.localizer.for(panelMessages);
  const most = Math.max(1, ...statistics.distribution);
  const bar = (wins: number, index: number): TemplateResult =>
    html`<li class=${phase === 'won' && game?.rows.length === index + 1 ? 'latest' : ''}>
      <span class="unseen">${t('distributionRow', { count: index + 1, wins })}</span>
      <span aria-hidden="true">${index + 1}</span>
      <b aria-hidden="true" .style=${`width:${(100 * wins) / most}%`}>${wins}</b>
    </li>`;
  return html`${renderFigures(shell, statistics)}
    <h3>${t('distribution')}</h3>
    <ol class="chart">
      ${statistics.distribution.map(bar)}
    </ol>`;
}
