import { html, type TemplateResult } from 'lit';
import { isSentence } from '../../../core/concentration/faces.js';
import { graphemes } from '../../../core/language/alphabet.js';

/** Faces of one kind get about one size of type. A `sign` is one character, such as an emoji. */
export type Kind = 'picture' | 'sign' | 'word' | 'sentence';

export function kindOf(text: string): Kind {
  if (isSentence(text) && /[ \p{sc=Han}]/u.test(text)) return 'sentence';
  return graphemes(text).length > 1 ? 'word' : 'sign';
}

/** Browsers break Korean inside a word unless told not to. Chinese and Japanese need those breaks. */
export const classOf = (text: string): string =>
  `face ${kindOf(text)}${/\p{sc=Hangul}/u.test(text) ? ' spaced' : ''}`;

/** @param size In pixels. */
export const renderText = (text: string, size?: number): TemplateResult =>
  html`<b class=${classOf(text)} dir="auto" .style=${size ? `font-size:${size}px` : ''}>${text}</b>`;

export const renderPicture = (address: string, name: string): TemplateResult =>
  html`<img src=${address} alt=${name} draggable="false" />`;
