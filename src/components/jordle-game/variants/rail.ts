// Beside boards that may scroll: their numbers, which show where the player is and lead to the others.
import { html, type TemplateResult } from 'lit';
import type { Round } from '../../../core/jordle/state.js';

/** For the eye and the finger. The keyboard and screen readers have each board's own number. */
export const renderRail = (boards: readonly Round[], show: (index: number) => void): TemplateResult =>
  html`<div class="rail" aria-hidden="true">
    ${boards.map(
      ({ phase }, index) =>
        html`<button class=${phase} tabindex="-1" @click=${() => show(index)}><b>${index + 1}</b></button>`,
    )}
  </div>`;

/** Marks the numbers of the boards whose middle and last row can be seen. */
export function followScrolling(scroller: Element): void {
  const view = scroller.getBoundingClientRect();
  scroller.parentElement?.querySelectorAll('.rail button').forEach((button, index) => {
    const { top, bottom } = scroller.children[index].getBoundingClientRect();
    const middle = (top + bottom) / 2;
    button.toggleAttribute('data-seen', middle > view.top && bottom < view.bottom + 2);
  });
}
