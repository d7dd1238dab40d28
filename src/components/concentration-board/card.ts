import { html, nothing, type TemplateResult } from 'lit';
import { shownFace } from '../../core/concentration/play.js';
import type { Play } from '../../core/concentration/state.js';
import type { Controller } from './controller.js';

// Not in the template, where the build could not escape it for pages that are not UTF-8.
const STAR = '★';

/** One cell. The face of a card that is down is not drawn at all, so the page cannot give it away. */
export function renderCard(game: Controller, play: Play, card: number, isTabStop: boolean): TemplateResult {
  const { t, phase } = game;
  const { cards, matched, up } = play.board;
  if (!cards[card - 1]) {
    return html`<div role="gridcell" part="card free" aria-label=${t('cardFree')}>
      <b aria-hidden="true">${STAR}</b>
    </div>`;
  }
  const face = shownFace(play, card);
  const isMatched = matched.includes(card);
  const isUp = up.includes(card);
  const mark = isMatched ? ' matched' : !isUp ? '' : up[1] ? ' missed' : ' picked';
  const label = face
    ? t(isMatched ? 'cardMatched' : 'cardUp', { card, face: game.name(face) })
    : t('card', { card });
  // The second click of a double click would undo the first.
  const onClick = (event: MouseEvent): unknown => (event.detail > 1 && isUp) || game.pick(card);
  return html`<div role="gridcell">
    <button
      part="card${face ? ' face-up' : ''}${mark}"
      value=${card}
      tabindex=${isTabStop ? 0 : -1}
      aria-label=${label}
      aria-pressed=${play.isFaceUp && !isMatched ? isUp && !up[1] : nothing}
      aria-disabled=${isMatched || phase !== 'playing' ? 'true' : nothing}
      @click=${onClick}
    >
      ${face ? (game.own?.draw(face) ?? html`<b>${face}</b>`) : html`<span>${card}</span>`}
    </button>
  </div>`;
}
