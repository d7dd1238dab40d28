// A lazy file of every game with `hand-in`.
import { html } from 'lit';
import type { ResultOwner } from './result-owner.js';
import { type Offer, OFFER_MESSAGES } from './hand-in.js';

/** Long enough to see how the game ended. */
const PAUSE_MS = 1200;

export default class HandInTool {
  readonly #owner: ResultOwner;

  constructor(owner: ResultOwner) {
    this.#owner = owner;
  }

  render(): unknown {
    const owner = this.#owner;
    const { element, localizer } = owner.host;
    const offer: Offer = {
      t: localizer.for(OFFER_MESSAGES),
      results: () => [owner.result],
      wordLang: owner.wordLang,
      reportUrl: element.getAttribute('report-url'),
    };
    return html`<jordle-hand-in part="hand-in" compact .offer=${offer}></jordle-hand-in>`;
  }

  /** Asks for a name, unless another game has begun meanwhile. */
  askSoon(): void {
    const { host, result } = this.#owner;
    const isSame = (): boolean => JSON.stringify(this.#owner.result) === JSON.stringify(result);
    setTimeout(() => {
      if (result.completed && isSame() && !host.find('dialog[open]'))
        host.find<HTMLElementTagNameMap['jordle-hand-in']>('jordle-hand-in')?.show();
    }, PAUSE_MS);
  }
}
