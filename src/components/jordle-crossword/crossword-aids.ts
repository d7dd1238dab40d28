// A lazy file: the dialog to check and to reveal.
import { html, nothing } from 'lit';
import { checkScopes, revealScopes, type Scope } from '../../core/crossword/game.js';
import { crosswordAidMessages } from '../../i18n/en/crossword-aids.js';
import { hintButtonMessages } from '../../i18n/en/hint-button.js';
import type Panels from '../shared/grid-game/panels.js';
import type { CrosswordContext } from './context.js';

const MESSAGES = { ...crosswordAidMessages, ...hintButtonMessages };
const SCOPES = { letter: 'scopeLetter', word: 'scopeWord', all: 'scopeGrid' } as const;

export default function showAids(game: CrosswordContext, panels: Panels): void {
  const { host } = game;
  const t = host.localizer.for(MESSAGES);
  const choose = (type: 'check' | 'reveal', scope: Scope) => (): void => {
    const act = (): unknown => game.move({ type, scope });
    if (type === 'reveal' && scope === 'all') return panels.ask(t('reveal'), t('revealGrid'), act);
    panels.dialog.close();
    host.element.focus({ preventScroll: true });
    act();
  };
  const group = (type: 'check' | 'reveal', scopes: readonly Scope[]): unknown =>
    scopes.length
      ? html`<h3 id=${type}>${t(type)}</h3>
          <div class="buttons" role="group" aria-labelledby=${type}>
            ${scopes.map(
              (scope) =>
                html`<button
                  class="pill ${type === 'check' ? '' : 'quiet'}"
                  value="${type} ${scope}"
                  @click=${choose(type, scope)}
                >
                  ${t(SCOPES[scope])}
                </button>`,
            )}
          </div>`
      : nothing;
  panels.dialog.show(() => {
    const { settings } = host;
    const spent = game.current?.hints ?? 0;
    return {
      title: game.t('checkOrReveal'),
      body: html`${group('check', checkScopes(settings))}${group('reveal', revealScopes(settings, spent))}
      ${settings.hints ? html`<p>${t('hintsLeft', { count: Math.max(0, settings.hints - spent) })}</p>` : nothing}`,
    };
  });
}
