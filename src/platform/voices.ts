/** Voices may be listed late. After this long, a device that has listed none has none. */
const PATIENCE_MS = 1500;

/** Systems write `fr_FR`, and have old names for some languages, such as `iw` for Hebrew. */
function toLocale(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.replaceAll('_', '-').replace(/^no\b/, 'nb').replace(/-#.*/, '')).maximize();
  } catch {
    return undefined;
  }
}

/** The device's own voices. Any other would send the text to a server. */
export class Voices {
  readonly #onChange: () => void;
  readonly #failed = new Set<string>();
  #hasWaited = false;
  #timer?: ReturnType<typeof setTimeout>;
  /** Held, since a browser may otherwise drop it and its events. */
  #utterance?: SpeechSynthesisUtterance;

  /** @param onChange Called when there may be other voices than before. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Whether the browser may still be finding its voices. */
  get isWaiting(): boolean {
    return !this.#hasWaited && this.#synthesis?.getVoices().length === 0;
  }

  /** Looks out for voices until the signal says to stop. */
  watch(signal: AbortSignal): void {
    this.#synthesis?.addEventListener('voiceschanged', this.#onChange, { signal });
    if (!this.isWaiting) return;
    this.#timer = setTimeout(() => {
      this.#hasWaited = true;
      this.#onChange();
    }, PATIENCE_MS);
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  /** The region's voice if there is one, and among equals the device's default. */
  find(lang: string): SpeechSynthesisVoice | undefined {
    const wanted = toLocale(lang);
    const rank = (voice: SpeechSynthesisVoice): number =>
      2 * Number(toLocale(voice.lang)?.region === wanted?.region) + Number(voice.default);
    return this.#synthesis
      ?.getVoices()
      .filter(
        (voice) =>
          voice.localService &&
          !this.#failed.has(voice.voiceURI) &&
          wanted &&
          toLocale(voice.lang)?.language === wanted.language,
      )
      .sort((a, b) => rank(b) - rank(a))[0];
  }

  /** A voice that fails is not offered again. */
  say(text: string, voice: SpeechSynthesisVoice, onFailure: () => void): void {
    this.stop();
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
      voice,
      lang: voice.lang,
      rate: 0.9,
    });
    utterance.onend = (): void => void (this.#utterance === utterance && (this.#utterance = undefined));
    utterance.onerror = ({ error }): void => {
      // Being cut short, or having to wait for a tap or for the speakers, is not the voice's fault.
      if (/^(canceled|interrupted|not-allowed|audio-busy)$/.test(error)) return;
      this.#failed.add(voice.voiceURI);
      onFailure();
    };
    this.#utterance = utterance;
    this.#synthesis?.speak(utterance);
  }

  /** Leaves the page's own speech alone, unless ours is in the queue. */
  stop(): void {
    if (this.#utterance) this.#synthesis?.cancel();
    this.#utterance = undefined;
  }

  /** Some web views have none. */
  get #synthesis(): SpeechSynthesis | undefined {
    return globalThis.speechSynthesis;
  }
}
