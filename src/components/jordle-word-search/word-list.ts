import { html, nothing, type TemplateResult } from 'lit';
import { lengthsOf } from '../../core/grids/lengths.js';
import type { HiddenWord, WordSearch } from '../../core/word-search/puzzle.js';
import type { Dealt } from '../shared/grid-game/context.js';
import type { Controller } from './controller.js';
import { hueOf } from './hues.js';

/** A list of this many characters, with its gaps, fills a phone's room at the usual size of text. */
const USUAL_CHARACTERS = 120;

function renderItem(game: Controller, hidden: HiddenWord, place: number, lang: string): TemplateResult {
  const { found, hinted } = game.progress;
  const { word, remark } = hidden.entry;
  const isFound = found.includes(place);
  const clue = game.clueOf(hidden.entry);
  const shown = html`<bdi class="word" lang=${lang} translate="no">${game.toCapitals(word)}</bdi> ${
      remark ? html`<small><bdi>(${remark})</bdi></small>` : nothing
    }`;
  const answer = (): TemplateResult =>
    html`<span class="answer" .style=${`--_length:${word.length + (remark ? remark.length + 1 : 0)}`}
      >${isFound ? shown : html`<small dir="ltr">(${lengthsOf(hidden)})</small>`}</span
    >`;
  return html`<li
    part=${isFound ? 'word found' : 'word'}
    class="${hueOf(place)} ${hinted === place ? 'hinted' : ''}"
  >
    ${clue?.picture}${clue?.sound}
    <span>${clue?.text ? html`<bdi>${clue.text}</bdi>` : nothing} ${clue ? answer() : shown}</span>
    ${isFound ? html`<span class="unseen">${game.t('searchFound', { word: '' })}</span>` : nothing}
  </li>`;
}

/** The words to find, or their clues. */
export function renderWordList(game: Controller, { puzzle, alphabet }: Dealt<WordSearch>): TemplateResult {
  const { words } = puzzle;
  const hasClues = words.some(({ entry }) => game.clueOf(entry));
  const characters = words.reduce((sum, { entry }) => sum + entry.word.length + 4, 0);
  return html`<ul
    part="words"
    class=${hasClues ? 'clues' : 'words'}
    .style=${hasClues ? '' : `--_scale:${Math.sqrt(USUAL_CHARACTERS / characters).toFixed(2)}`}
  >
    ${words.map((word, place) => renderItem(game, word, place, alphabet.lang))}
  </ul>`;
}
