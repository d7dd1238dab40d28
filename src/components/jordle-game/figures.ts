import { html, type TemplateResult } from 'lit';
import type { Statistics } from '../../core/jordle/statistics.js';
import { resultMessages } from '../../i18n/en/results.js';
import type { JordleShell } from './types.js';

/** Played, win rate, streak and best streak. */
export function renderFigures(
  { localizer }: JordleShell,
  { played, won, streak, bestStreak }: Statistics,
): TemplateResult {
  const t = localizer.for(resultMessages);
  const winRate = (won / (played || 1)).toLocaleString(localizer.lang, {
    style: 'percent',
    numberingSystem: 'latn',
  });
  return html`<dl class="figures">
    ${Object.entries({ played, winRate, streak, bestStreak }).map(
      ([key, value]) =>
        html`<div>
          <dt>${t(key as keyof typeof resultMessages)}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}
