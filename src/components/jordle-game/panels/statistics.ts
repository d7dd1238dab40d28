import { html, nothing, type TemplateResult } from 'lit';
import { isCounted } from '../../../core/jordle/puzzle.js';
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
  const round = session?.state.round;
  // A game that does not count has no place in the chart.
  const latest =
    phase === 'won' && round && !round.isConcluded && isCounted(round.puzzle) ? round.rows.length : 0;
  // Each board takes a guess.
  const fewest = round?.puzzle.boards?.length ?? 1;
  const most = Math.max(1, ...statistics.distribution);
  const bar = (wins: number, index: number): TemplateResult =>
    html`<li class=${latest === index + 1 ? 'latest' : ''}>
      <span class="unseen">${t('distributionRow', { count: index + 1, wins })}</span>
      <span aria-hidden="true">${index + 1}</span>
      <b aria-hidden="true" .style=${`width:${(100 * wins) / most}%`}>${wins}</b>
    </li>`;
  return html`${renderFigures(host, statistics)}
    <h3>${t('distribution')}</h3>
    <ol class="chart">
      ${statistics.distribution.map((wins, index) => (wins || index + 1 >= fewest ? bar(wins, index) : nothing))}
    </ol>`;
}
