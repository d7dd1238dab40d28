import { html, nothing, type TemplateResult } from 'lit';
import type { ConcentrationPuzzle, JordlePuzzle, PuzzleSettings } from '../../core/codes/fields.js';
import { DEFAULT_SIZE, letterPairs } from '../../core/concentration/deal.js';
import type { Face, Pair } from '../../core/concentration/faces.js';
import { DEFAULT_MAX_GUESSES, DEFAULT_WORD_LENGTH } from '../../core/jordle/game.js';
import type { Entry } from '../../core/lists/entry.js';
import { type Alphabet, findGaps, graphemes, toCapitals, toTiles } from '../../core/language/alphabet.js';
import { alphabetFor } from '../../core/language/alphabets.js';
import { seededRandom, shuffle } from '../../core/random.js';
import { titleOf } from '../../site/puzzle-names.js';

export const MAX_PRINTED = 120;
const BLANK_GRIDS = 6;

function blankGrid({ word, clue }: Entry, tries: number, alphabet: Alphabet): TemplateResult {
  const gaps = findGaps(word);
  const row = toTiles(word, alphabet).map(
    (_, place) => html`${gaps[place] ? html`<b>${gaps[place]}</b>` : nothing}<i></i>`,
  );
  return html`<li>
    <p><bdi>${clue}</bdi></p>
    ${Array.from({ length: tries }, () => html`<div class="boxes">${row}</div>`)}
  </li>`;
}

function grids(puzzle: JordlePuzzle, entries: readonly Entry[]): [sheet: TemplateResult, key: unknown[]] {
  const { maxGuesses = DEFAULT_MAX_GUESSES, wordLength = DEFAULT_WORD_LENGTH } = puzzle;
  const alphabet = alphabetFor(
    entries.map(({ word }) => word),
    puzzle.wordLang ?? puzzle.lang,
  );
  const shown = entries.length ? entries : Array<Entry>(BLANK_GRIDS).fill({ word: 'x'.repeat(wordLength) });
  return [
    html`<ol class="grids" dir=${alphabet.rtl ? 'rtl' : 'ltr'}>
      ${shown.map((entry) => blankGrid(entry, maxGuesses, alphabet))}
    </ol>`,
    entries.map(({ word, clue, date }) => [
      html`<b><bdi>${toCapitals(word, alphabet.lang)}</bdi></b>`,
      [clue, date].map((part) => part && [' – ', html`<bdi>${part}</bdi>`]),
    ]),
  ];
}

/** Only pictures that were added here are drawn: the maker asks no other site for anything. */
export const renderFace = (face: Face): TemplateResult =>
  typeof face !== 'string' && face.image.startsWith('data:')
    ? html`<img src=${face.image} alt=${face.alt} />`
    : html`<bdi>${typeof face === 'string' ? face : face.alt}</bdi>`;

function cards(puzzle: ConcentrationPuzzle): [sheet: TemplateResult, key: unknown[]] {
  const own = (puzzle.pairs as readonly Pair[] | undefined)?.slice(0, MAX_PRINTED);
  const faces = shuffle((own ?? letterPairs(puzzle.size ?? DEFAULT_SIZE)).flat(), seededRandom('sheet'));
  const sizeOf = (face: Face): string =>
    typeof face !== 'string' ? '' : graphemes(face).length < 2 ? 'short' : face.length > 40 ? 'long' : '';
  return [
    html`<ul class="cut-outs">
      ${faces.map((face) => html`<li class=${sizeOf(face)}>${renderFace(face)}</li>`)}
    </ul>`,
    (own ?? []).map(([a, b]) => html`<b>${renderFace(a)}</b> – ${renderFace(b)}`),
  ];
}

/** Blank grids with clues, or cards to cut out; then, on a page of its own, the answer key. */
export function renderSheet(puzzle: PuzzleSettings, entries: readonly Entry[]): TemplateResult {
  const [sheet, key] =
    puzzle.game === 'jordle' ? grids(puzzle, entries.slice(0, MAX_PRINTED)) : cards(puzzle);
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
