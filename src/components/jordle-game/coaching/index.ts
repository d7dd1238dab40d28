import { html, type TemplateResult } from 'lit';
import { coachMessages } from '../../../i18n/en/coach.js';
import type { Translate } from '../../../i18n/format.js';
import type { Session } from '../session.js';
import { Hints } from './hints.js';
import { Job } from './job.js';

/** The coach in the page. It gives the hints, and works for the review. */
export default class Coaching {
  readonly job: Job;
  readonly hints: Hints;
  readonly t: Translate<typeof coachMessages>;

  constructor(session: Session) {
    this.job = new Job(session);
    this.t = session.shell.localizer.for(coachMessages);
    this.hints = new Hints(session, this.job);
  }

  /** What the status line says in place of its first message. */
  get status(): unknown {
    return this.job.progress === undefined ? this.hints.text : this.thinking;
  }

  get thinking(): TemplateResult {
    // Hidden, so that a live region does not read out every step.
    return html`${this.t('thinking')}
      <progress aria-hidden="true" .value=${this.job.progress ?? 0}></progress>`;
  }
}
