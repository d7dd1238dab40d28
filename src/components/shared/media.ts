import { html, type TemplateResult } from 'lit';
import type { Entry } from '../../core/lists/entry.js';
import { isSafeImageUrl, namesPicture } from '../../core/lists/pictures.js';
import { entryMessages } from '../../i18n/en/entry.js';
import { isListFromCode } from './from-code.js';
import type { GameHost } from './game-host.js';
import { icon } from './icons.js';

export const SOUND_ICON = 'M4 9.5v5h3.5l4.5 4v-13l-4.5 4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12';

const WARNING_CODES = { picture: 'broken-image', sound: 'broken-sound' };
type Medium = keyof typeof WARNING_CODES;

/** What a word is guessed from. `text` is empty if the rest says it all, or if there is no clue. */
export interface ClueParts {
  readonly picture?: TemplateResult;
  readonly sound?: TemplateResult;
  readonly text: string;
}

/** Draws the pictures and sounds of a game's list, and does without those that fail. */
export class Media {
  readonly #host: GameHost;
  /** Those that did not load, or that may not. */
  readonly #broken = new Set<string>();
  #playing?: HTMLAudioElement;

  constructor(host: GameHost) {
    this.#host = host;
  }

  clueOf({ clue = '', image, audio }: Entry): ClueParts {
    const alt = this.#pictureName;
    const isPicture = !image && namesPicture(clue) && isSafeImageUrl(clue);
    const address = isPicture ? clue : image;
    const picture = address && this.#mayLoad(address, 'picture') ? this.#picture(address, alt) : undefined;
    const play = this.playerOf(audio);
    const sound = play && this.button(play);
    // A file's name may be the answer, but a sentence that only ends in one is the clue.
    const isSentence = !isPicture || (!picture && clue.includes(' ') && !clue.includes('/'));
    return { picture, sound, text: (isSentence && clue) || (address && !picture ? alt : '') };
  }

  /** Whether a word can be guessed from this, which the name of a picture that failed does not allow. */
  tellsSomething({ picture, sound, text }: ClueParts): boolean {
    return Boolean(picture ?? sound ?? (text && text !== this.#pictureName));
  }

  /** Any other name for a picture could give the word away. */
  get #pictureName(): string {
    return this.#host.localizer.for(entryMessages)('picture');
  }

  #picture(address: string, alt: string): TemplateResult {
    const onError = (): void => this.#giveUp(address, 'picture', 'A picture did not load');
    return html`<img src=${address} alt=${alt} draggable="false" @error=${onError} />`;
  }

  /** What plays a sound; `undefined` if it cannot be played. Nothing is fetched until then. */
  playerOf(address?: string): (() => void) | undefined {
    if (!address || !this.#mayLoad(address, 'sound')) return undefined;
    return (): void => {
      this.stop();
      const sound = (this.#playing = new Audio(address));
      sound.onerror = () => this.#giveUp(address, 'sound', 'A sound did not load');
      // A failure is the error event's to tell, and being cut short is none.
      sound.play().catch(() => null);
    };
  }

  stop(): void {
    this.#playing?.pause();
  }

  button(play: () => void): TemplateResult {
    const label = this.#host.localizer.for(entryMessages)('playSound');
    // prettier-ignore
    return html`<button class="sound" part="sound-button" title=${label} aria-label=${label} @click=${play}>${icon(SOUND_ICON)}</button>`;
  }

  #mayLoad(address: string, medium: Medium): boolean {
    if (isListFromCode(this.#host) && !/^data:/i.test(address))
      this.#giveUp(address, medium, `A puzzle code may not load a ${medium} from an address`);
    return !this.#broken.has(address);
  }

  #giveUp(address: string, medium: Medium, why: string): void {
    if (this.#broken.has(address)) return;
    this.#broken.add(address);
    // Not in the middle of a render.
    queueMicrotask(() => {
      this.#host.report('warning', {
        code: WARNING_CODES[medium],
        message: `${why}: ${address.slice(0, 200)}`,
      });
      this.#host.update();
    });
  }
}
