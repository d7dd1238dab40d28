import { html, type TemplateResult } from 'lit';
import type { Round } from '../../../core/jordle/state.js';
import { coachMessages } from '../../../i18n/en/coach.js';
import type { Translate } from '../../../i18n/format.js';
import type { GameContext } from '../context.js';
import { Hints } from './hints.js';
import { Job } from './job.js';

/** The coach in the page. It gives the hints, and works for the review. */
export default class Coaching {
  readonly job: Job;
  readonly hints: Hints;
  readonly t: Translate<typeof coachMessages>;

  constructor(game: GameContext) {
    this.job = new Job(game);
    this.t = game.host.localizer.for(coachMessages);
    this.hints = new Hints(game, this.job);
  }

  /** What the status line says in place of its first message. */
  status(round: Round): unknown {
    return this.job.progress === undefined ? this.hints.describe(round) : this.thinking;
  }

  get thinking(): TemplateResult {
    // Hidden, so that a live region does not read out every step.
    return html`${this.t('thinking')}
      <progress aria-hidden="true" .value=${this.job.progress ?? 0}></progress>`;
  }
}
