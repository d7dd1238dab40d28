import { html } from 'lit';

/** Seven rows of nine. */
const CARDS = 63;

/** The card game's own picture on its welcome screen: a table of cards in the page's colours. */
export const welcomeArt: unknown = html`<p class="art">${Array(CARDS).fill(html`<span></span>`)}</p>`;
