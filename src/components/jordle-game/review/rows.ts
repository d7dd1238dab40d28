import { html, nothing, type TemplateResult } from 'lit';
import type { ListCoach } from '../../../coach/coach.js';
import { reviewGame } from '../../../coach/review.js';
import type { CoachOptions, ReviewedGuess } from '../../../coach/types.js';
import type { Grid, ScoredRow } from '../../../core/jordle/grid.js';
import { isWin } from '../../../core/jordle/marks.js';
import { foldWord, toCapitals } from '../../../core/language/alphabet.js';
import type { reviewMessages } from '../../../i18n/en/review.js';
import type { Translate } from '../../../i18n/format.js';

const MAX_LISTED = 300;

/** `best` is empty, and `words` is short, where they would name a word that is still to come. */
export type ReviewRow = ReviewedGuess & {
  readonly words: readonly string[];
  readonly hasWon: boolean;
  /** With several boards: the one that the guess is judged on, counted from 0. */
  readonly board?: number;
};

export async function reviewRows(
  coach: ListCoach,
  rows: readonly ScoredRow[],
  options: CoachOptions,
  isSpoiler: (word: string) => boolean,
): Promise<ReviewRow[]> {
  const reviewed: ReviewRow[] = [];
  for (const [index, row] of (await reviewGame(coach, rows, options)).entries()) {
    const words = await coach.fitting(rows.slice(0, index + 1), { signal: options.signal });
    const best = isSpoiler(row.best) ? '' : row.best;
    const listed = words.slice(0, MAX_LISTED).filter((word) => !isSpoiler(word));
    reviewed.push({ ...row, best, words: listed, hasWon: isWin(rows[index].marks) });
  }
  return reviewed;
}

/** For each guess: one sentence, two bars, and the words that it left. */
export function renderReview(
  t: Translate<typeof reviewMessages>,
  { alphabet }: Grid,
  reviewed: readonly ReviewRow[],
): TemplateResult {
  const capitals = (word: string): string => toCapitals(word, alphabet.lang);
  const item = (row: ReviewRow): TemplateResult => {
    const { guess, best, before, after, words, hasWon, board } = row;
    const isBest = foldWord(guess, alphabet) === foldWord(best, alphabet);
    const verdict = !best
      ? 'reviewLeft'
      : isBest
        ? 'reviewBest'
        : row.skill === 100
          ? 'reviewSame'
          : 'reviewOther';
    const ending = before < 2 ? 'reviewOnly' : best ? 'reviewWon' : 'reviewFound';
    const values = {
      count: before,
      // The winning row shows the answer's own spelling, as the grid does.
      guess: capitals(hasWon ? words[0] : guess),
      best: capitals(best),
      after,
      before: t('wordCount', { count: before }),
    };
    const text = t(hasWon ? ending : verdict, values);
    return html`<li>
      <p>${board === undefined ? text : t('onBoard', { board: board + 1, text })}</p>
      ${(['skill', 'luck'] as const).map(
        (score) =>
          html`<p class="score">
            ${t(score)} <i class=${score} .style=${`--_score:${row[score]}%`}></i> <b>${row[score]}</b>
          </p>`,
      )}
      ${
        hasWon
          ? nothing
          : html`<details>
              <summary>${t('showWords')}</summary>
              <span translate="no" lang=${alphabet.lang} dir="auto">${words.join(', ')}</span>
              ${after > words.length ? t('moreWords', { count: after - words.length }) : nothing}
            </details>`
      }
    </li>`;
  };
  return html`<ol class="review">
      ${reviewed.map(item)}
    </ol>
    <small>${t('reviewAbout')} ${reviewed[0]?.board === undefined ? nothing : t('reviewBoards')}</small>`;
}
