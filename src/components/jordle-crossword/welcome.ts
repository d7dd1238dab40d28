import { html } from 'lit';

/** A dot is a block, and a dash an empty cell. Capitals are the word in hand. */
const CELLS = [
  '-.-.-.-.-',
  '--CLUE.--',
  '-.r.-.---',
  '--o.---.-',
  '-.s.-.---',
  '--s---.-.',
  '-.-.-.-.-',
  '-.word---',
  '---.-.-.-',
].join('');

/** The crossword's own picture on its welcome screen: a grid with a few words in it. */
// prettier-ignore
export const welcomeArt: unknown = html`<p class="art" aria-hidden="true" translate="no"><span dir="ltr">${
  [...CELLS].map((cell) => html`<b class=${cell === '.' ? 'block' : /[A-Z]/.test(cell) ? 'lit' : ''} data-letter=${/\w/.test(cell) ? cell.toUpperCase() : ''}></b>`)
}</span></p>`;
