import { html, nothing, type ReactiveController } from 'lit';
import { findGaps } from '../../core/language/alphabet.js';
import { addStyles } from '../shared/sheets.js';
import { ownWordStyles } from './own-words-view.styles.js';
import type { Session } from './session.js';

/** Scripts in which one tile's letter, with its vowel signs, can be more than twice as wide as it is high. */
const WIDE = /[\p{sc=Tamil}\p{sc=Malayalam}\p{sc=Sinhala}\p{sc=Kannada}\p{sc=Myanmar}\p{sc=Khmer}]/u;

/** Draws what the English words never need: a clue, gaps in the word, and smaller letters for a wide script. */
export class OwnWordsView implements ReactiveController {
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
    session.shell.host.addController(this);
  }

  get clue(): unknown {
    const clue = this.#session.puzzle?.clue;
    return clue ? html`<p part="clue" id="clue" dir="auto" tabindex="0">${clue}</p>` : nothing;
  }

  get gaps(): Record<number, string> {
    return findGaps(this.#session.game?.answer ?? '');
  }

  hostUpdated(): void {
    const { shell, game } = this.#session;
    addStyles(shell.host, ownWordStyles);
    shell.find('.frame')?.classList.toggle('wide', WIDE.test(game?.answer ?? ''));
  }
}
