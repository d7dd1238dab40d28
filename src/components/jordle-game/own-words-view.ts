import type { Round } from '../../core/jordle/state.js';
import { findGaps } from '../../core/language/punctuation.js';
import { keyRows } from '../../core/language/keyboard.js';
import { Media } from '../shared/media.js';
import { addStyles } from '../shared/sheets.js';
import { Speaker } from '../shared/speaker.js';
import { soundStyles } from '../shared/styles/sound.styles.js';
import { renderClue } from './clue.js';
import type { JordleHost } from './context.js';
import type { OwnWordView } from './loaded-words.js';
import { ownWordStyles } from './own-words-view.styles.js';
import { Wrapper } from './wrapping/wrapper.js';

/** Scripts in which one tile's letter, with its vowel signs, can be more than twice as wide as it is high. */
const WIDE = /[\p{sc=Tamil}\p{sc=Malayalam}\p{sc=Sinhala}\p{sc=Kannada}\p{sc=Myanmar}\p{sc=Khmer}]/u;

/** One of each an element, however often its words change. */
const helpers = new WeakMap<JordleHost, { media: Media; speaker: Speaker; wrapper: Wrapper }>();

export function renderOwnWord(
  host: JordleHost,
  { puzzle, answer, alphabet }: Round,
  clueId = 'clue',
): OwnWordView {
  const known = helpers.get(host);
  const media = known?.media ?? new Media(host);
  const { speaker, wrapper } = known ?? { speaker: new Speaker(host, media), wrapper: new Wrapper(host) };
  helpers.set(host, { media, speaker, wrapper });
  const { speak, wordLang = host.localizer.requested } = host.settings;
  const isWide = WIDE.test(puzzle.word);
  addStyles(host.element, soundStyles, ownWordStyles);
  return {
    clue: renderClue(puzzle, media, speaker.buttonFor(puzzle, speak ? wordLang : undefined), clueId),
    layout: wrapper.layOut(
      { tiles: answer.length, gaps: findGaps(puzzle.word, alphabet) },
      isWide,
      Boolean(alphabet.digraphs),
    ),
    keyRows: keyRows(alphabet, host.settings.keyboard),
  };
}
