import { html, nothing, type TemplateResult } from 'lit';
import { formatDuration } from '../../../core/duration.js';
import { hasPlayToLose } from '../../../core/grids/step.js';
import { gridGameMessages } from '../../../i18n/en/grid-game.js';
import type { PuzzleProblem } from '../../../platform/problem.js';
import type { Feature } from '../feature.js';
import { renderFrame } from '../frame.js';
import { iconButton, RESTART_ICON } from '../icons.js';
import type { GridContext, GridPhase } from './context.js';
import type Panels from './panels.js';
import type Saving from './saving.js';
import type { Timer } from './timer.js';

interface FramedGame extends GridContext {
  readonly phase: GridPhase;
  readonly problem?: PuzzleProblem;
  readonly leftOut: string;
  readonly timer: Timer;
  readonly panels: Feature<Panels>;
  readonly saving: Feature<Saving>;
  load(): void;
}

export interface GridScreen {
  /** The heading, unless the page gives one. */
  readonly title: string;
  readonly tagline: string;
  readonly art: unknown;
  readonly style?: string;
  /** The game's own buttons, before help and Restart. */
  readonly tools?: unknown;
  /** Called once there is a grid. It places `result`, which is there when the game is won, and `leftOut`. */
  readonly body: (parts: { result: unknown; leftOut: unknown }) => unknown;
}

/** Draws what the games on one grid share: the frame, the timer, Restart and the result. */
export function renderGridFrame(game: FramedGame, screen: GridScreen): TemplateResult {
  const { host, session, phase, panels, saving } = game;
  const { element } = host;
  const t = host.localizer.for(gridGameMessages);
  const { heading = screen.title } = host.settings;
  const restart = async (): Promise<void> => {
    if (session && hasPlayToLose(session.state)) return (await panels.load()).askToRestart(t('restart'));
    element.restart();
    element.focus({ preventScroll: true });
  };
  const result = (): unknown =>
    phase === 'won' && session
      ? html`${panels.loadIfNeeded()?.renderResult(heading, saving.value?.bestFor(session.rules))}<slot
            name="finish"
          ></slot>`
      : nothing;
  const leftOut = game.leftOut ? html`<p part="left-out" class="left-out">${game.leftOut}</p>` : nothing;
  return renderFrame(host, {
    ...screen,
    heading,
    game,
    dialog: panels.value?.dialog.render(),
    tools: (help) => [
      html`<span part="timer" role="timer">${formatDuration(game.timer.elapsed)}</span>`,
      screen.tools,
      help,
      iconButton(t('restart'), RESTART_ICON, restart, 'restart-button'),
    ],
    body: () =>
      phase === 'loading'
        ? html`<div class="middle">
            <p part="status" role="status" tabindex="-1">${host.t('loading')}</p>
          </div>`
        : screen.body({ result: result(), leftOut }),
  });
}
