import { html, nothing } from 'lit';
import { isSafeImageUrl, namesPicture } from '../../core/lists/pictures.js';
import { listMessages } from '../../i18n/en/lists.js';
import type { JordleHost } from './context.js';

/** A clue of more characters is set smaller. */
const LONG_CLUE = 90;

const isDataUrl = (clue: string): boolean => /^data:/i.test(clue);

/** Draws a word's clue: its text, or the picture that it names. */
export class Clue {
  readonly #host: JordleHost;
  /** Pictures that did not load, or that may not. */
  readonly #broken = new Set<string>();

  constructor(host: JordleHost) {
    this.#host = host;
  }

  render(clue?: string): unknown {
    if (!clue) return nothing;
    // Any other name for the picture could give the word away.
    const alt = this.#host.localizer.for(listMessages)('picture');
    const isPicture = namesPicture(clue) && isSafeImageUrl(clue);
    if (isPicture && this.#mayLoad(clue)) {
      const onError = (): void => this.#giveUp(clue, 'A picture did not load');
      return html`<p part="clue" id="clue" class="picture">
        <img src=${clue} alt=${alt} draggable="false" @error=${onError} />
      </p>`;
    }
    // A file's name may be the answer, but a sentence that only ends in one is the clue.
    const text = isPicture && (clue.includes('/') || !clue.includes(' ')) ? alt : clue;
    const className = text.length > LONG_CLUE ? 'long' : nothing;
    return html`<p part="clue" id="clue" class=${className} dir="auto" tabindex="0">${text}</p>`;
  }

  #mayLoad(url: string): boolean {
    const { element, resolver } = this.#host;
    // A code comes from a stranger, who must not learn who opens it, nor have a player's browser call anywhere.
    const isFromCode = resolver.preset?.listIsFromCode && Reflect.get(element, 'words') === undefined;
    if (isFromCode && !isDataUrl(url))
      this.#giveUp(url, 'A puzzle code may not load a picture from an address');
    return !this.#broken.has(url);
  }

  #giveUp(url: string, why: string): void {
    if (this.#broken.has(url)) return;
    this.#broken.add(url);
    // Not in the middle of a render.
    queueMicrotask(() => {
      this.#host.report('warning', { code: 'broken-image', message: `${why}: ${url.slice(0, 200)}` });
      this.#host.update();
    });
  }
}
