import type { ReactiveController, TemplateResult } from 'lit';
import type { Entry } from '../../core/lists/entry.js';
import { toShown } from '../../core/language/punctuation.js';
import { Voices } from '../../platform/voices.js';
import type { GameHost } from './game-host.js';
import type { Media } from './media.js';

type Spoken = Pick<Entry, 'word' | 'audio'>;

/** Lets a word be heard: by its row's sound, or else by the device's own voice. Nothing plays until it is asked to. */
export class Speaker implements ReactiveController {
  /** A sound or a voice has failed. */
  hasFailed = false;
  readonly #host: GameHost;
  readonly #media: Media;
  readonly #voices: Voices;
  #connection?: AbortController;

  constructor(host: GameHost, media: Media) {
    this.#host = host;
    this.#media = media;
    this.#voices = new Voices(() => host.update());
    host.element.addController(this);
  }

  /** A voice may yet turn up. */
  get isWaiting(): boolean {
    return this.#voices.isWaiting;
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.stop();
  }

  stop(): void {
    this.#media.stop();
    this.#voices.stop();
  }

  /**
   * What plays a word; `undefined` if nothing can.
   * @param lang The language of the voice. Without one, only the row's sound will do.
   */
  playerOf({ word, audio }: Spoken, lang: string | undefined): (() => void) | undefined {
    const playFile = this.#media.playerOf(audio);
    const voice = !playFile && word && lang ? this.#findVoice(lang) : undefined;
    if (!playFile && !voice) return undefined;
    return (): void => {
      this.stop();
      playFile?.();
      if (voice) this.#voices.say(toShown(word), voice, () => this.#onFailure(voice));
    };
  }

  buttonFor(entry: Spoken, lang: string | undefined): TemplateResult | undefined {
    const play = this.playerOf(entry, lang);
    return play && this.#media.button(play);
  }

  /** Only a game that wants a voice makes the browser look for them. */
  #findVoice(lang: string): SpeechSynthesisVoice | undefined {
    if (!this.#connection && this.#host.element.isConnected) {
      this.#connection = new AbortController();
      this.#voices.watch(this.#connection.signal);
    }
    return this.#voices.find(lang);
  }

  #onFailure({ name }: SpeechSynthesisVoice): void {
    this.hasFailed = true;
    this.#host.report('warning', { code: 'broken-sound', message: `A voice could not speak: ${name}` });
    this.#host.update();
  }
}
