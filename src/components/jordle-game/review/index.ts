import { html } from 'lit';
import type { Game } from '../../../core/jordle/game.js';
import { reviewMessages } from '../../../i18n/en/review.js';
import { addStyles } from '../../shared/sheets.js';
import type Coaching from '../coaching/index.js';
import type { Session } from '../session.js';
import { reviewStyles } from './review.styles.js';
import { renderReview, type ReviewRow, reviewRows } from './rows.js';

/** The dialog in which the coach goes over a finished game. */
export default class Review {
  readonly #session: Session;
  #reviewed?: { game: Game; rows: ReviewRow[] | null };

  constructor(session: Session) {
    this.#session = session;
  }

  async show(title: string, loading: Promise<Coaching>): Promise<void> {
    const session = this.#session;
    const [{ dialog }, coaching] = await Promise.all([session.panels.load(), loading]);
    const { game, shell, isOver } = session;
    if (!game || !isOver) return;
    dialog.show(() => {
      const rows = this.#reviewed?.game === game ? this.#reviewed.rows : undefined;
      if (game !== session.game) queueMicrotask(dialog.close);
      addStyles(shell.host, reviewStyles);
      const body = rows
        ? renderReview(shell.localizer.for(reviewMessages), game, rows)
        : html`<p role="status">${rows === null ? coaching.t('noFit') : coaching.thinking}</p>`;
      return { title, body };
    });
    if (this.#reviewed?.game === game || coaching.job.progress !== undefined) return;
    const rows = await coaching.job.run((coach, options) => reviewRows(coach, game.rows, options));
    if (rows === undefined) dialog.close();
    else this.#reviewed = { game, rows };
    shell.update();
  }
}
