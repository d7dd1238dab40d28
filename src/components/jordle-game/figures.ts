import { html, type TemplateResult } from 'lit';
import type { Statistics } from '../../core/jordle/statistics.js';
import { resultMessages } from '../../i18n/en/results.js';
import type { JordleHost } from './context.js';

/** Played, win rate, streak and best streak. */
export function renderFigures(
  { localizer }: JordleHost,
  { played, won, streak, bestStreak }: Statistics,
): TemplateResult {
  const t = localizer.for(resultMessages);
  const winRate = (won / (played || 1)).toLocaleString(localizer.lang, {
    style: 'percent',
    numberingSystem: 'latn',
  });
  const figures = { played, winRate, streak, bestStreak };
  return html`<dl class="figures">
    ${(['played', 'winRate', 'streak', 'bestStreak'] as const).map(
      (key) =>
        html`<div>
          <dt>${t(key)}</dt>
          <dd>${figures[key]}</dd>
        </div>`,
    )}
  </dl>`;
}
