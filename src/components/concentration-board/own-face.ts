import { html, type TemplateResult } from 'lit';
import { type Face, faceText } from '../../core/concentration/faces.js';
import { graphemes } from '../../core/language/alphabet.js';

function glyphWidth(glyph: string): number {
  // From the Indic scripts on, which takes in Chinese and emoji, glyphs are about square.
  if (glyph >= '\u0900' || /[mw@%]/i.test(glyph)) return 1.1;
  return /\p{Lu}/u.test(glyph) ? 0.8 : 0.64;
}

/** A generous guess at a text's width, in ems of a bold face. */
const widthOf = (text: string): number => graphemes(text).reduce((sum, glyph) => sum + glyphWidth(glyph), 0);

/** The largest type at which the whole text fits its card, and its longest word a line if that stays legible. */
function fitText(text: string): string {
  const longestWord = Math.max(...text.split(' ').map(widthOf));
  return `padding:0 3cqw;font-size:min(${widthOf(text) < 1.2 ? 56 : 30}cqmin,(1cqw + 1cqh) * ${32 / Math.sqrt(widthOf(text))},max(10px,10cqmin,${84 / longestWord}cqw))`;
}

const FIT_PICTURE = 'position:absolute;width:86%;height:86%;object-fit:contain';

/** Draws a face of an own pair. A picture that is not among those `loaded` shows its alt text. */
export function renderOwnFace(face: Face, loaded: ReadonlyMap<string, unknown>): TemplateResult {
  if (typeof face !== 'string' && loaded.has(face.image)) {
    return html`<img src=${face.image} alt=${face.alt} draggable="false" .style=${FIT_PICTURE} />`;
  }
  return html`<b dir="auto" .style=${fitText(faceText(face))}>${faceText(face)}</b>`;
}
