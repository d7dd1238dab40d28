import { html, nothing, type TemplateResult } from 'lit';
import { renderLoop } from '../../components/jordle-word-search/loop.js';
import { lengthsOf } from '../../core/grids/lengths.js';
import { type Alphabet, toCapitals } from '../../core/language/alphabet.js';
import { STEPS } from '../../core/word-search/canvas.js';
import { DIRECTION_COUNTS, layOut } from '../../core/word-search/layout.js';
import type { HiddenWord, WordSearch } from '../../core/word-search/puzzle.js';
import type { Directions, WordSearchSettings } from '../../core/word-search/settings.js';
import { t } from '../language/translate.js';
import {
  clueInWords,
  hasClue,
  pictureOf,
  renderClue,
  renderColumns,
  renderItem,
  renderText,
} from './clues.js';
import { gridWordsOf, layOutVersion, renderLengths, warnOfDraw } from './grid-words.js';
import { nameSome } from './rows.js';
import type { Sheet, SheetRequest } from './sheet.js';

function renderGrid({ rows, words }: WordSearch, { lang, rtl }: Alphabet, isKey: boolean): TemplateResult {
  const cell = (letter: string): TemplateResult =>
    html`<span class=${/\p{L}{2}/u.test(letter) ? 'wide' : nothing}>${toCapitals(letter, lang)}</span>`;
  return html`<div
    class="search-grid"
    dir=${rtl ? 'rtl' : 'ltr'}
    translate="no"
    aria-hidden="true"
    .style=${`--columns:${rows.at(0)?.length};--rows:${rows.length}`}
  >
    ${isKey ? words.map((word) => renderLoop(word, rows, '')) : nothing}
    ${rows.map((row) => html`<div>${row.map(cell)}</div>`)}
  </div>`;
}

/** By the step down, then the step across, each from -1. */
const ARROWS = ['↖↑↗', '← →', '↙↓↘'];

/** The ways that words run. */
function arrowsFor(directions: Directions, { rtl }: Alphabet): string {
  const steps = STEPS.slice(0, DIRECTION_COUNTS[directions]);
  // U+FE0E asks for a plain arrow, not an emoji.
  return steps.map(([down, across]) => `${ARROWS[down + 1][(rtl ? -across : across) + 1]}\ufe0e`).join(' ');
}

export async function wordSearchSheet(request: SheetRequest): Promise<Sheet> {
  const { puzzle, version, language } = request;
  const settings: Partial<Pick<WordSearchSettings, 'directions' | 'size' | 'show'>> =
    puzzle.game === 'word-search' ? puzzle : {};
  const { directions = 'medium', size, show } = settings;
  const words = gridWordsOf(puzzle);
  const { alphabet } = words;
  const grid = await layOutVersion(request, words.seed, (seed) => layOut(words, { seed, directions, size }));

  function renderList(showsClues: boolean): TemplateResult {
    const isAsked = ({ entry }: HiddenWord): boolean => showsClues && hasClue(entry);
    const content = (word: HiddenWord): unknown =>
      isAsked(word)
        ? [renderClue(word.entry), ' ', renderLengths(lengthsOf(word), alphabet)]
        : renderText(toCapitals(word.entry.word, alphabet.lang));
    return renderColumns(
      grid.words.map((word, at) =>
        renderItem(at + 1, content(word), isAsked(word) ? pictureOf(word.entry) : undefined),
      ),
      grid.words.map((word) => (isAsked(word) ? clueInWords(word.entry) : word.entry.word)),
    );
  }

  const unplaced = grid.unplaced.map(({ entry }) => entry);
  return {
    version,
    name: language.say('wordSearch'),
    instruction: `${language.say('searchTagline')} ${arrowsFor(directions, alphabet)}`,
    parts: grid.words.length ? [[renderGrid(grid, alphabet, false), renderList(show === 'clues')]] : [],
    key: [renderGrid(grid, alphabet, true), renderList(false)],
    warnings: [
      ...warnOfDraw(words),
      ...(unplaced.length ? [t('sheetNoRoom', { version, words: nameSome(unplaced) })] : []),
    ],
  };
}
