import { html, nothing, type TemplateResult } from 'lit';
import { listResults } from '../../../core/jordle/modes/list.js';
import type { Round } from '../../../core/jordle/state.js';
import { toCapitals } from '../../../core/language/alphabet.js';
import { listModeMessages } from '../../../i18n/en/list-mode.js';
import { roundMessages } from '../../../i18n/en/rounds.js';
import { renderPractiseButton } from '../../shared/practise-button.js';
import type { GameContext, JordleSession } from '../context.js';

export const isLastWord = ({ rules }: JordleSession, round: Round): boolean => !rules.mode.after?.(round);

/** The score so far; after the last word, also how each word went. */
export function renderListSummary(
  { host }: GameContext,
  session: JordleSession,
  round: Round,
): TemplateResult {
  const t = host.localizer.for(listModeMessages);
  const results = listResults(round);
  const found = results.filter(({ won }) => won).length;
  // The missed words come first, since they are the ones to look at again.
  const items = [...results]
    .sort((a, b) => Number(a.won) - Number(b.won))
    .map(
      ({ word, won, guesses }) =>
        html`<li class=${won ? '' : 'missed'}>
          <bdi translate="no">${toCapitals(word, round.alphabet.lang)}</bdi>
          ${won ? t('foundIn', { count: guesses }) : t('notFound')}
        </li>`,
    );
  return html`<p role="status"><b>${t('summary', { found, count: results.length })}</b></p>
    ${
      isLastWord(session, round)
        ? html`<ol class="results" tabindex="0">
            ${items}
          </ol>`
        : nothing
    }`;
}

/** After the last word, the offer to practise those that were not found. */
export function renderPractice({ host }: GameContext, session: JordleSession, round: Round): unknown {
  if (!isLastWord(session, round)) return nothing;
  const results = listResults(round);
  const missed = session.rules.source.entries.filter((_, place) => results[place]?.won === false);
  return renderPractiseButton(host, missed, host.settings.wordLang ?? host.localizer.requested, 'link');
}

export function renderListButton(game: GameContext, session: JordleSession, round: Round): TemplateResult {
  const isLast = isLastWord(session, round);
  const t = game.host.localizer.for({ ...listModeMessages, ...roundMessages });
  return html`<button
    class="pill"
    part=${isLast ? nothing : 'next-button'}
    @click=${() => (isLast ? game.showPanel('restart') : session.dispatch({ type: 'next' }))}
  >
    ${t(isLast ? 'startAgain' : round.puzzle.boards ? 'nextRound' : 'next')}
  </button>`;
}
