import { html, nothing, type TemplateResult } from 'lit';
import { faceText } from '../../core/concentration/faces.js';
import type { Play } from '../../core/concentration/state.js';
import { shownFace } from '../../core/concentration/step.js';
import type { Controller } from './controller.js';

// Not in the template, where the build could not escape it for pages that are not UTF-8.
const STAR = '★';

/** One cell. The face of a card that is down is not drawn at all, so the page cannot give it away. */
export function renderCard(game: Controller, play: Play, card: number, isTabStop: boolean): TemplateResult {
  const { t, phase } = game;
  const { board } = play;
  if (!board.cards[card - 1]) {
    return html`<div role="gridcell" part="card free" aria-label=${t('cardFree')}>
      <b aria-hidden="true">${STAR}</b>
    </div>`;
  }
  const face = shownFace(play, card);
  const isMatched = board.matched.includes(card);
  const label = face
    ? t(isMatched ? 'cardMatched' : 'cardUp', { card, face: faceText(face) })
    : t('card', { card });
  // The second click of a double click would turn a miss back and open its card again.
  const onClick = (event: MouseEvent): unknown => (event.detail > 1 && face) || game.pick(card);
  return html`<div role="gridcell">
    <button
      part="card${face ? ' face-up' : ''}${isMatched ? ' matched' : ''}"
      value=${card}
      tabindex=${isTabStop ? 0 : -1}
      aria-label=${label}
      aria-disabled=${isMatched || phase !== 'playing' ? 'true' : nothing}
      @click=${onClick}
    >
      ${face ? (game.drawOwnFace?.(face) ?? html`<b>${face}</b>`) : html`<span>${card}</span>`}
    </button>
  </div>`;
}
