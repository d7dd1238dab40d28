import { html } from 'lit';
import { isOver } from '../../../core/jordle/grid.js';
import { spoilerTest } from '../../../core/jordle/spoilers.js';
import type { Round } from '../../../core/jordle/state.js';
import { reviewMessages } from '../../../i18n/en/review.js';
import { addStyles } from '../../shared/sheets.js';
import type Coaching from '../coaching/index.js';
import type { GameContext } from '../context.js';
import type Panels from '../panels/index.js';
import { reviewBoards } from './boards.js';
import { reviewStyles } from './review.styles.js';
import { renderReview, type ReviewRow, reviewRows } from './rows.js';

/** The dialog in which the coach goes over a finished game. */
export default class Review {
  readonly #game: GameContext;
  /** By the rows that were reviewed. `null`: no word that the coach knows fits them. */
  readonly #reviews = new WeakMap<Round['rows'], ReviewRow[] | null>();

  constructor(game: GameContext) {
    this.#game = game;
  }

  async show(title: string, { dialog }: Panels, coaching: Coaching): Promise<void> {
    const game = this.#game;
    const { host, session } = game;
    const round = session?.state.round;
    if (!round || !isOver(round)) return;
    const { rows } = round;
    dialog.show(() => {
      const review = this.#reviews.get(rows);
      if (rows !== game.session?.state.round?.rows) queueMicrotask(dialog.close);
      addStyles(host.element, reviewStyles);
      const body = review
        ? renderReview(host.localizer.for(reviewMessages), round, review)
        : html`<p role="status">${review === null ? coaching.t('noFit') : coaching.thinking}</p>`;
      return { title, body };
    });
    if (this.#reviews.has(rows) || coaching.job.progress !== undefined) return;
    const isSpoiler = spoilerTest(round, session.rules);
    const review = await coaching.job.run((coach, options) =>
      round.puzzle.boards
        ? reviewBoards(coach, round, options, isSpoiler)
        : reviewRows(coach, rows, options, isSpoiler),
    );
    if (review === undefined) dialog.close();
    else this.#reviews.set(rows, review);
    host.update();
  }
}
