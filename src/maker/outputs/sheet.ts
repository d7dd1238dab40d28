import { html, nothing, type TemplateResult } from 'lit';
import type { CardSheet, GridSheet, Sheet, TextOrPicture } from '../../core/definition/sheet.js';
import { definitionOf, type PuzzleSettings } from '../../core/games.js';
import type { Entry } from '../../core/lists/entry.js';
import { type Alphabet, graphemes, toCapitals, toTiles } from '../../core/language/alphabet.js';
import { findGaps, toShown } from '../../core/language/punctuation.js';
import { tilingFor } from '../../core/language/spelling.js';
import { titleOf } from '../../site/title.js';
import { renderCrossword } from './crossword-sheet.js';
import { renderWordSearch } from './word-search-sheet.js';

export const MAX_PRINTED = 120;

type Drawn = [sheet: TemplateResult, key: unknown[]];

function blankGrid({ word, clue, remark }: Entry, tries: number, alphabet: Alphabet): TemplateResult {
  const gaps = findGaps(word, alphabet);
  const gapAt = (place: number): unknown => (gaps[place] ? html`<b>${gaps[place]}</b>` : nothing);
  const tiles = toTiles(word, alphabet);
  const row = [...tiles.map((_, place) => html`${gapAt(place)}<i></i>`), gapAt(tiles.length)];
  return html`<li>
    <p><bdi>${clue}</bdi> ${remark ? html`<bdi>(${remark})</bdi>` : nothing}</p>
    ${Array.from({ length: tries }, () => html`<div class="boxes">${row}</div>`)}
  </li>`;
}

function grids({ words, rows, lang, digraphs, answers }: GridSheet): Drawn {
  const alphabet = tilingFor(
    answers.map(({ word }) => word),
    lang,
    digraphs,
  );
  return [
    html`<ol class="grids" dir=${alphabet.rtl ? 'rtl' : 'ltr'}>
      ${words.map((entry) => blankGrid(entry, rows, alphabet))}
    </ol>`,
    answers.map(({ word, clue, date }) => [
      html`<b><bdi>${toCapitals(toShown(word), alphabet.lang)}</bdi></b>`,
      [clue, date].map((part) => part && [' – ', html`<bdi>${part}</bdi>`]),
    ]),
  ];
}

/** Only pictures that were added here are drawn: the maker asks no other site for anything. */
export const renderFace = (face: TextOrPicture): TemplateResult =>
  typeof face !== 'string' && face.image.startsWith('data:')
    ? html`<img src=${face.image} alt=${face.alt} />`
    : html`<bdi>${typeof face === 'string' ? face : face.alt}</bdi>`;

function cutOuts({ cards, answers }: CardSheet): Drawn {
  const sizeOf = (face: TextOrPicture): string =>
    typeof face !== 'string' ? '' : graphemes(face).length < 2 ? 'short' : face.length > 40 ? 'long' : '';
  return [
    html`<ul class="cut-outs">
      ${cards.map((face) => html`<li class=${sizeOf(face)}>${renderFace(face)}</li>`)}
    </ul>`,
    answers.map(([a, b]) => html`<b>${renderFace(a)}</b> – ${renderFace(b)}`),
  ];
}

function draw(sheet: Sheet): Drawn {
  switch (sheet.kind) {
    case 'grids':
      return grids(sheet);
    case 'cards':
      return cutOuts(sheet);
    case 'crossword':
      return [renderCrossword(sheet), []];
    case 'word-search':
      return [renderWordSearch(sheet), []];
  }
}

/** The game's sheet; then, on a page of its own, the answer key. */
export function renderSheet(puzzle: PuzzleSettings, entries: readonly Entry[]): TemplateResult {
  const [sheet, key] = draw(definitionOf(puzzle).maker.sheet(puzzle, entries.slice(0, MAX_PRINTED)));
  return html`<div class="sheet" role="group" aria-label="The sheet" tabindex="0">
    <h3 dir="auto">${titleOf(puzzle)}</h3>
    ${sheet}
    ${
      key.length
        ? html`<div class="answer-key">
            <h3>Answer key</h3>
            <ol>
              ${key.map((line) => html`<li>${line}</li>`)}
            </ol>
          </div>`
        : nothing
    }
  </div>`;
}
