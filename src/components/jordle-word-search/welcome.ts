import { html } from 'lit';
import { hueOf } from './hues.js';
import { renderLoop } from './loop.js';

const ROWS = [
  'RUTNEOALMDI',
  'EMBSEEKTOHL',
  'HAWIRDNUSAO',
  'SLUOTLEMBRO',
  'POELRIATEWK',
  'OODAUDOCNOM',
  'TKEMHOSLARB',
  'ALOCETIUPDE',
  'NEUPLAYOEMS',
  'EUBIFINDSOT',
  'DOMERALHUCA',
].map((row) => [...row]);

/** Round the heading. A tall box shows those above and below it, and a wide one those beside it. */
const WORDS = [
  [1, 3, 1, 6],
  [3, 1, 6, 1],
  [9, 4, 9, 7],
  [4, 9, 7, 9],
  [8, 3, 8, 6],
];

/** The word search's own picture on its welcome screen: a grid with some words found. */
// prettier-ignore
export const welcomeArt: unknown = html`<p class="art" aria-hidden="true" translate="no"><span dir="ltr">${
  WORDS.map(([a, b, c, d], word) => renderLoop({ from: [a, b], to: [c, d] }, ROWS, hueOf(word)))
}${ROWS.flat().map((letter) => html`<b data-letter=${letter}></b>`)}</span></p>`;
