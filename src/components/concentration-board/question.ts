import { html, type TemplateResult } from 'lit';
import { countFound, countPairs } from '../../core/concentration/play.js';
import { boardPanelMessages } from '../../i18n/en/board-panels.js';
import { restartMessages } from '../../i18n/en/restart.js';
import type { BoardContext } from './context.js';

/** The pairs on a board of the default size. */
const SHORT_GAME = 8;

/** Whether Reset or Quit would throw away progress through rounds, or through a large board. */
export function hasMuchToLose({ shown, phase }: BoardContext): boolean {
  if (!shown || phase === 'won' || phase === 'quit' || !countFound(shown)) return false;
  return shown.layouts.length > 1 || countPairs(shown) > SHORT_GAME;
}

/** Asks before that happens. The safe answer comes first. */
export function renderQuestion(
  { host, session }: BoardContext,
  label: string,
  answer: (isSure: boolean) => void,
): TemplateResult {
  const t = host.localizer.for({ ...boardPanelMessages, ...restartMessages });
  const progress = session && { found: countFound(session.state), count: countPairs(session.state) };
  return html`<p>${t('leaveGame', progress)}</p>
    <div class="buttons">
      <button class="pill" @click=${() => answer(false)}>${t('keepPlaying')}</button>
      <button class="pill quiet" @click=${() => answer(true)}>${label}</button>
    </div>`;
}
