import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { html as withTag, unsafeStatic } from 'lit/static-html.js';
import { definitionOf, GAMES } from '../../core/games.js';
import { gameText, t } from '../language/translate.js';
import type { Workbench } from '../workbench.js';
import { showDay } from './schedule.js';
import { isDaily } from './settings.js';

function renderGame({ made, today, shownDay, showsBranding }: Workbench): TemplateResult {
  if (!made.shown) return html`<p class="empty">${made.obstacle ?? t('nothingToPlay')}</p>`;
  const { puzzle, code } = made.shown;
  const { tag, maker } = definitionOf(puzzle);
  const entries = made.checks.entriesFor(puzzle.game);
  const chosen = entries.some(({ date }) => date) && isDaily(made.list, puzzle.game, entries) && shownDay;
  const date = chosen || maker.daily?.dayToShow(puzzle, entries, today);
  const showsWelcome = showsBranding && !puzzle.skipWelcome;
  // The tag comes from the table of games, never from a user.
  const name = unsafeStatic(tag);
  const game = withTag`<${name} puzzle=${code} lang=${puzzle.lang} date=${date ?? nothing} storage="none" hand-in="false" ?skip-welcome=${!showsWelcome}></${name}>`;
  // A game never goes back to its welcome screen, so that takes a new one.
  return html`${keyed(showsWelcome, game)}
  ${date ? html`<small>${t(chosen ? 'showsDay' : 'showsOtherDay', { date: showDay(date) })}</small>` : nothing}`;
}

/** The real element, playing the real code. */
export const renderPreview = (bench: Workbench): TemplateResult =>
  html`<section class="preview no-print" aria-labelledby="preview-title">
    <h2 id="preview-title">${t('preview', { game: gameText(GAMES[bench.shownGame].titleKey) })}</h2>
    ${renderGame(bench)}
  </section>`;
