import { html } from 'lit';
import { hueOf } from './hues.js';
import { renderLoop } from './loop.js';

const ROWS = [
  'RUTNEOALMDI',
  'EMBSEEKTOHL',
  'HAWIRDNUSAO',
  'SCUOTLEMBRO',
  'PNELRIATEVK',
  'OIDAUDOCNEM',
  'TREMHOSLAIB',
  'ALOCETIUPRE',
  'NPLAYRMOEDS',
  'EUBISFINDOT',
  'DOMERALHUCA',
].map((row) => [...row]);

/** Round the edge, where the heading does not cover them. */
const WORDS = [
  [1, 3, 1, 6],
  [2, 2, 6, 6],
  [9, 5, 9, 8],
  [1, 10, 4, 10],
  [8, 1, 8, 4],
  [3, 0, 6, 0],
];

/** The word search's own picture on its welcome screen: a grid with some words found. */
// prettier-ignore
export const welcomeArt: unknown = html`<p class="art" aria-hidden="true" translate="no"><span dir="ltr">${
  WORDS.map(([a, b, c, d], word) => renderLoop({ from: [a, b], to: [c, d] }, ROWS, hueOf(word)))
}${ROWS.flat().map((letter) => html`<b data-letter=${letter}></b>`)}</span></p>`;
