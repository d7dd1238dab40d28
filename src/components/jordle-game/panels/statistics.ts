import { html, type TemplateResult } from 'lit';
import type { Statistics } from '../../../core/jordle/statistics.js';
import { panelMessages } from '../../../i18n/en/panels.js';
import { renderFigures } from '../figures.js';
import type { GameContext } from '../context.js';

/** The figures, and a bar chart that a screen reader reads as a list of sentences. */
export function renderStatistics(
  { host, phase, session }: GameContext,
  statistics: Statistics,
): TemplateResult {
  const t = host.localizer.for(panelMessages);
  const most = Math.max(1, ...statistics.distribution);
  const bar = (wins: number, index: number): TemplateResult =>
    html`<li class=${phase === 'won' && session?.state.round?.rows.length === index + 1 ? 'latest' : ''}>
      <span class="unseen">${t('distributionRow', { count: index + 1, wins })}</span>
      <span aria-hidden="true">${index + 1}</span>
      <b aria-hidden="true" .style=${`width:${(100 * wins) / most}%`}>${wins}</b>
    </li>`;
  return html`${renderFigures(host, statistics)}
    <h3>${t('distribution')}</h3>
    <ol class="chart">
      ${statistics.distribution.map(bar)}
    </ol>`;
}
