import { html, nothing, type TemplateResult } from 'lit';
import { type Face, isSound, looksSame, type Sound } from '../../../core/concentration/faces.js';
import { shownFace } from '../../../core/concentration/play.js';
import { BRACKETS } from '../../../core/lists/brackets.js';
import { ownCardMessages } from '../../../i18n/en/own-cards.js';
import { icon } from '../../shared/icons.js';
import { Media, SOUND_ICON } from '../../shared/media.js';
import { Speaker } from '../../shared/speaker.js';
import type { BoardContext } from '../context.js';

/** Cards that are heard. One that cannot be, or that the player would rather read, shows its word. */
export class Sounds {
  readonly #game: BoardContext;
  readonly #speaker: Speaker;
  #showsWords = false;

  constructor(game: BoardContext) {
    const { host } = game;
    this.#game = game;
    this.#speaker = new Speaker(host, new Media(host));
    // After the card's own listener has turned it. Only the player's own press plays a sound.
    host.element.renderRoot.addEventListener('click', this.#onClick);
  }

  isHeard(face: Face): boolean {
    return isSound(face) && !this.#showsWords && Boolean(this.#playerOf(face) ?? this.#speaker.isWaiting);
  }

  /** The number tells one sound from another, and nothing else. */
  name(face: Sound): string {
    const { host, shown } = this.#game;
    const sounds = shown?.board.cards.filter((other) => other && isSound(other)) ?? [];
    const number = sounds.findIndex((other) => other && looksSame(other, face)) + 1;
    return host.localizer.for(ownCardMessages)('soundCard', { number });
  }

  draw(): TemplateResult {
    return html`<i class="heard">${icon(SOUND_ICON)}</i>`;
  }

  renderSwitch(): unknown {
    const { host, shown } = this.#game;
    if (!shown?.board.cards.some((face) => face && isSound(face) && this.#playerOf(face))) return nothing;
    const toggle = (): void => {
      this.#showsWords = !this.#showsWords;
      host.update();
    };
    return html`<button class="link" part="words-button" aria-pressed=${this.#showsWords} @click=${toggle}>
      ${host.localizer.for(ownCardMessages)('showSounds')}
    </button>`;
  }

  #playerOf({ audio, alt }: Sound): (() => void) | undefined {
    const { settings, localizer } = this.#game.host;
    return this.#speaker.playerOf(
      { word: alt.replace(BRACKETS, ''), audio },
      settings.wordLang ?? localizer.requested,
    );
  }

  readonly #onClick = (event: Event): void => {
    const { shown } = this.#game;
    // By the path, since the back of a card, which was pressed, is gone by now.
    const card = event.composedPath().find((node) => node instanceof HTMLButtonElement);
    const face = card?.part.contains('card') && shown && shownFace(shown, Number(card.value));
    if (face && isSound(face) && !this.#showsWords) this.#playerOf(face)?.();
  };
}
