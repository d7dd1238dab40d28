import { html, nothing, type TemplateResult } from 'lit';
import { html as withTag, unsafeStatic } from 'lit/static-html.js';
import { definitionOf, GAMES } from '../../core/games.js';
import { gameText, t } from '../language/translate.js';
import type { Workbench } from '../workbench.js';
import { showDay } from './schedule.js';

function renderGame({ made, today }: Workbench): TemplateResult {
  if (!made.shown) return html`<p class="empty">${made.obstacle ?? t('nothingToPlay')}</p>`;
  const { puzzle, code } = made.shown;
  const { tag, maker } = definitionOf(puzzle);
  const date = maker.daily?.dayToShow(puzzle, made.checks.entriesFor(puzzle.game), today);
  // The tag comes from the table of games, never from a user.
  const name = unsafeStatic(tag);
  const game = withTag`<${name} puzzle=${code} lang=${puzzle.lang} date=${date ?? nothing} storage="none" hand-in="false" skip-welcome></${name}>`;
  return html`${game} ${date ? html`<small>${t('showsOtherDay', { date: showDay(date) })}</small>` : nothing}`;
}

/** The real element, playing the real code. */
export const renderPreview = (bench: Workbench): TemplateResult =>
  html`<section class="preview no-print" aria-labelledby="preview-title">
    <h2 id="preview-title">${t('preview', { game: gameText(GAMES[bench.shownGame].titleKey) })}</h2>
    ${renderGame(bench)}
  </section>`;
