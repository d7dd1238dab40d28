import { html, nothing, type TemplateResult } from 'lit';
import { isOver } from '../../../core/jordle/grid.js';
import { restartMessages } from '../../../i18n/en/restart.js';
import type { GameContext } from '../context.js';

/** Asks before Restart throws play away. The safe answer comes first. */
export function renderRestartQuestion(game: GameContext, close: () => void): TemplateResult {
  const { host, session } = game;
  const t = host.localizer.for(restartMessages);
  const round = session?.state.round;
  const isLoss = Boolean(round?.rows.length && !isOver(round) && round.puzzle.kind !== 'practice');
  const answer = (restarts: boolean) => (): void => {
    close();
    if (restarts) {
      if (isLoss) session?.dispatch({ type: 'giveUp' });
      host.element.restart();
    }
    host.element.focus({ preventScroll: true });
  };
  return html`<p>
      ${t(round?.puzzle.kind === 'list' ? 'restartList' : 'restartWord')}
      ${isLoss ? t('restartLoses') : nothing}
    </p>
    <div class="buttons">
      <button class="pill" @click=${answer(false)}>${t('keepPlaying')}</button>
      <button class="pill quiet" value="restart" @click=${answer(true)}>${game.t('restart')}</button>
    </div>`;
}
