// A stand-in for speechSynthesis that follows the Web Speech specification, and a real sound file.
const real = Object.getOwnPropertyDescriptors(window);
const { play } = HTMLMediaElement.prototype;

afterEach(() => {
  for (const name of ['speechSynthesis', 'SpeechSynthesisUtterance'])
    if (real[name]) Object.defineProperty(window, name, real[name]);
    else delete window[name];
  HTMLMediaElement.prototype.play = play;
});

export const voice = (lang, more = {}) => ({
  lang,
  name: lang,
  voiceURI: lang,
  localService: true,
  default: false,
  ...more,
});

class Synthesis extends EventTarget {
  /** Each as `voice: text`. */
  spoken = [];
  #queue = [];

  constructor(voices) {
    super();
    this.voices = voices;
  }

  getVoices() {
    return [...this.voices];
  }

  speak(utterance) {
    this.spoken.push(`${utterance.voice.name}: ${utterance.text}`);
    this.#queue.push(utterance);
  }

  /** What is being spoken is interrupted, and what waits is canceled. */
  cancel() {
    this.#queue
      .splice(0)
      .forEach((utterance, place) =>
        queueMicrotask(() => utterance.onerror({ error: place ? 'canceled' : 'interrupted' })),
      );
  }

  get speaking() {
    return this.#queue.length > 0;
  }

  arrive(...voices) {
    this.voices = voices;
    this.dispatchEvent(new Event('voiceschanged'));
  }

  fail(error) {
    this.#queue.shift().onerror({ error });
  }
}

/** `null` stands for a browser without speech. */
export function useVoices(voices) {
  const synthesis = voices && new Synthesis(voices);
  class Utterance {
    constructor(text) {
      this.text = text;
    }
  }
  Object.defineProperty(window, 'speechSynthesis', { configurable: true, value: synthesis ?? undefined });
  Object.defineProperty(window, 'SpeechSynthesisUtterance', { configurable: true, value: Utterance });
  return synthesis;
}

/** A tenth of a second of a tone, as a WAV file. */
export function tone() {
  const text = (letters) => Array.from(letters, (letter) => letter.charCodeAt(0));
  const number = (value, bytes = 4) => Array.from({ length: bytes }, (_, at) => (value >> (8 * at)) & 255);
  const samples = Array.from({ length: 800 }, (_, at) => 128 + Math.round(60 * Math.sin(at / 3)));
  const format = [
    ...number(16),
    ...number(1, 2),
    ...number(1, 2),
    ...number(8000),
    ...number(8000),
    ...number(1, 2),
    ...number(8, 2),
  ];
  const bytes = [
    ...text('RIFF'),
    ...number(836),
    ...text('WAVEfmt '),
    ...format,
    ...text('data'),
    ...number(800),
    ...samples,
  ];
  return `data:audio/wav;base64,${btoa(String.fromCharCode(...bytes))}`;
}

/** A list that gains each audio element that is asked to play. They really do play. */
export function recordSounds() {
  const played = [];
  HTMLMediaElement.prototype.play = function () {
    played.push(this);
    return play.call(this);
  };
  return played;
}
