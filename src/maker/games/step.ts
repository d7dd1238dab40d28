import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { icon } from '../../components/shared/icons.js';
import type { Field } from '../../core/definition/form.js';
import { DEFAULT_GAME, GAME_NAMES, type GameName, GAMES } from '../../core/games.js';
import { gameText, language, t } from '../language/translate.js';
import { focusSoon, renderField } from '../ui/controls.js';
import { hasDates } from '../words/days.js';
import { withDates } from '../words/edits.js';
import type { Workbench } from '../workbench.js';
import { renderBranding } from './branding.js';
import { GAME_ICONS } from './icons.js';
import { renderLook } from './look.js';
import { canPlay, hasWords } from './puzzles.js';
import { describeSchedule } from './schedule.js';
import { fieldsOf, isDaily, keyOf, valuesOf } from './settings.js';
import { renderShortage } from './shortage.js';

/** A tick puts a game in what is handed out. The rest of its card shows it. */
function renderGame(bench: Workbench, game: GameName): TemplateResult {
  const { list, made } = bench;
  const { titleKey, maker } = GAMES[game];
  const title = gameText(titleKey);
  const isPlayable = canPlay(made.list, made.checks, game);
  const isTicked = isPlayable && (list.games ?? made.games).includes(game);
  const [count, total] = [
    made.checks.entriesFor(game).length,
    made.list.rows.filter(({ word }) => word?.trim()).length,
  ];
  const tick = (): void => {
    const others = (list.games ?? made.games).filter((other) => other !== game);
    bench.change({ games: isTicked ? others : [...others, game] });
    if (!isTicked) bench.showGame(game);
  };
  return html`<li class=${isTicked ? 'ticked' : nothing}>
    <label class="check"
      ><input
        type="checkbox"
        aria-label=${title}
        ?disabled=${!isPlayable}
        .checked=${live(isTicked)}
        @change=${tick}
    /></label>
    <button aria-pressed=${game === bench.shownGame} @click=${() => bench.showGame(game)}>
      ${icon(GAME_ICONS[game])}<b>${title}</b>
      <small>${count < total ? t('someRows', { count, total }) : t(maker.summary)}</small>
    </button>
  </li>`;
}

function renderSettings(bench: Workbench): TemplateResult {
  const { list, made, shownGame: game, today } = bench;
  const entries = made.checks.entriesFor(game);
  const values = valuesOf(list, game);
  const draw = (field: Field): TemplateResult =>
    renderField(field, values, (value) => bench.set(keyOf(game, field.name), value));
  const [first, ...others] = fieldsOf(list, game, entries).filter(
    ({ name }) => !bench.isHosted || name !== 'timeZone',
  );
  const start = values.startDate || today;
  const isPerDay = isDaily(list, game, entries);
  // Several boards draw an undated list's words in sets, and not one a day.
  const isDrawn = Number(values.boards) > 1 && !hasDates(list);
  const schedule = isPerDay && !isDrawn && describeSchedule(entries, start, today);
  const planDays = (): void => {
    bench.edit({ rows: withDates(list.rows, entries, start) });
    focusSoon('#day-word');
  };
  return html`<div class="fields">${draw(first)}</div>
    ${schedule ? html`<p class="summary">${schedule}</p>` : nothing}
    ${isPerDay && !hasDates(list) ? html`<div class="row"><button class="button quiet" @click=${planDays}>${t('planDays')}</button></div>` : nothing}
    <details>
      <summary>${t('moreSettings', { game: gameText(GAMES[game].titleKey) })}</summary>
      <div class="folded fields">${others.map(draw)}</div>
    </details>
    ${game === DEFAULT_GAME ? guard([made, language()], () => renderShortage(made)) : nothing}`;
}

export const renderGamesStep = (bench: Workbench): TemplateResult =>
  html`<section class="no-print" aria-labelledby="games-title">
    <h2 id="games-title" tabindex="-1"><span class="step">2</span> ${t('stepGames')}</h2>
    <p class="summary">
      ${t(hasWords(bench.list) ? (bench.isHosted ? 'hostedGamesHelp' : 'gamesHelp') : 'withoutList')}
    </p>
    <ul class="games">
      ${GAME_NAMES.map((game) => renderGame(bench, game))}
    </ul>
    ${bench.isHosted ? nothing : renderField({ name: 'handIn', label: t('askHandIn'), type: 'checkbox' }, bench.list.settings, (value) => bench.set('handIn', value))}
    ${renderSettings(bench)} ${renderLook(bench)} ${renderBranding(bench)}
  </section>`;
