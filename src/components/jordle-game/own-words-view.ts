import { html, nothing } from 'lit';
import type { Round } from '../../core/jordle/state.js';
import { findGaps } from '../../core/language/alphabet.js';
import { addStyles } from '../shared/sheets.js';
import type { JordleHost } from './context.js';
import type { OwnWordView } from './loaded-words.js';
import { ownWordStyles } from './own-words-view.styles.js';

/** Scripts in which one tile's letter, with its vowel signs, can be more than twice as wide as it is high. */
const WIDE = /[\p{sc=Tamil}\p{sc=Malayalam}\p{sc=Sinhala}\p{sc=Kannada}\p{sc=Myanmar}\p{sc=Khmer}]/u;

export function renderOwnWord({ element }: JordleHost, { puzzle: { word, clue } }: Round): OwnWordView {
  addStyles(element, ownWordStyles);
  return {
    clue: clue ? html`<p part="clue" id="clue" dir="auto" tabindex="0">${clue}</p>` : nothing,
    gaps: findGaps(word),
    isWide: WIDE.test(word),
  };
}
