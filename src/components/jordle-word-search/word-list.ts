import { html, nothing, type TemplateResult } from 'lit';
import { lengthsOf } from '../../core/grids/lengths.js';
import type { HiddenWord, WordSearch } from '../../core/word-search/puzzle.js';
import type { Dealt } from '../shared/grid-game/context.js';
import type { Controller } from './controller.js';
import { hueOf } from './hues.js';

function renderItem(game: Controller, hidden: HiddenWord, place: number, lang: string): TemplateResult {
  const { found, hinted } = game.progress;
  const { word, remark } = hidden.entry;
  const isFound = found.includes(place);
  const clue = game.clueOf(hidden.entry);
  const shown = html`<bdi class="word" lang=${lang} translate="no">${game.toCapitals(word)}</bdi>`;
  return html`<li
    part=${isFound ? 'word found' : 'word'}
    class="${hueOf(place)} ${hinted === place ? 'hinted' : ''}"
  >
    ${clue?.picture}${clue?.sound}
    <span>
      ${clue?.text ? html`<bdi>${clue.text}</bdi>` : nothing}
      ${clue && !isFound ? html`<small dir="ltr">(${lengthsOf(hidden)})</small>` : shown}
      ${remark && (isFound || !clue) ? html`<small><bdi>(${remark})</bdi></small>` : nothing}
    </span>
    ${isFound ? html`<span class="unseen">${game.t('searchFound', { word: '' })}</span>` : nothing}
  </li>`;
}

/** The words to find, or their clues. */
export function renderWordList(game: Controller, { puzzle, alphabet }: Dealt<WordSearch>): TemplateResult {
  const hasClues = puzzle.words.some(({ entry }) => game.clueOf(entry));
  return html`<ul part="words" role="list" class=${hasClues ? 'clues' : 'words'}>
    ${puzzle.words.map((word, place) => renderItem(game, word, place, alphabet.lang))}
  </ul>`;
}
