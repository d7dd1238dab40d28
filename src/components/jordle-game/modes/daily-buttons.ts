import { html, nothing, type TemplateResult } from 'lit';
import { dailyMessages } from '../../../i18n/en/daily.js';
import type { GameContext, JordleSession } from '../context.js';

/** The date that the game treats as today: the pinned one, or else the real one. */
export const shownToday = ({ rules, state }: JordleSession): string =>
  rules.mode.calendar?.pinned ?? state.today;

export function todayButton({ host }: GameContext, session: JordleSession, look: string): TemplateResult {
  const onClick = (): unknown => session.dispatch({ type: 'openDay', date: shownToday(session) });
  return html`<button class=${look} @click=${onClick}>${host.localizer.for(dailyMessages)('today')}</button>`;
}

export function archiveButton(game: GameContext, session: JordleSession, look: string): unknown {
  if (!session.rules.mode.calendar?.series.before(shownToday(session))) return nothing;
  return html`<button class=${look} part="archive-button" @click=${() => game.showPanel('archive')}>
    ${game.host.localizer.for(dailyMessages)('archive')}
  </button>`;
}
