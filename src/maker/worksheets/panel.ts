import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { GameName, PuzzleSettings } from '../../core/games.js';
import { t } from '../language/translate.js';
import { cardSheet } from './cards.js';
import { type Choices, FIRST_CHOICES, renderChoices, type SheetKind } from './choices.js';
import { crosswordSheet } from './crossword.js';
import { matchingSheet } from './matching.js';
import { renderPages } from './pages.js';
import { loadPupilLanguage, type PupilLanguage } from './pupil-language.js';
import type { Sheet, SheetRequest, Version } from './sheet.js';
import { wordSearchSheet } from './word-search.js';
import { testSheet } from './word-test.js';

export interface WorksheetSource {
  /** It may be empty. */
  readonly title: string;
  /** The pupils' language. */
  readonly lang: string;
  /** `undefined` if no row plays in that game. It is the same object until the list changes. */
  puzzleFor(game: GameName): PuzzleSettings | undefined;
}

/** Whose puzzle each sheet is made from. The flashcards have every row as it was written. */
const KINDS: Record<SheetKind, { game: GameName; make(request: SheetRequest): Sheet | Promise<Sheet> }> = {
  crossword: { game: 'crossword', make: crosswordSheet },
  'word-search': { game: 'word-search', make: wordSearchSheet },
  matching: { game: 'flashcards', make: matchingSheet },
  test: { game: 'flashcards', make: testSheet },
  cards: { game: 'flashcards', make: cardSheet },
};

interface Made {
  readonly sheets: readonly Sheet[];
  readonly language: PupilLanguage;
}

/** The choice of a worksheet, its preview, and the button that prints it. */
export class WorksheetPanel {
  readonly #redraw: () => void;
  #choices = FIRST_CHOICES;
  #madeFrom: readonly unknown[] = [];
  #work?: AbortController;
  #result: Made | 'busy' | 'failed' | 'empty' = 'empty';

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  render(source: WorksheetSource): TemplateResult {
    this.#makeIfNeeded(source);
    const result = this.#result;
    const made = typeof result === 'object' ? result : undefined;
    const sheets = made?.sheets.filter(({ parts }) => parts.length) ?? [];
    const warnings = new Set(made?.sheets.flatMap((sheet) => sheet.warnings));
    const { title } = source;
    const { hasKey } = this.#choices;
    return html`<div class="worksheets" aria-busy=${result === 'busy'}>
      <div class="worksheet-controls no-print">
        ${renderChoices(this.#choices, (choices) => this.#choose(choices))}
        <div class="row">
          <button
            type="button"
            class="button"
            ?disabled=${!sheets.length}
            @click=${(): void => window.print()}
          >
            ${t('sheetPrint')}
          </button>
          <small>${t('sheetPaper')}</small>
        </div>
        <div role="status">
          ${sheets.length ? nothing : this.#renderNoSheet()}
          ${[...warnings].map((warning) => html`<p class="warning">${warning}</p>`)}
        </div>
      </div>
      ${guard([made, title, hasKey], () =>
        made && sheets.length ? renderPages(sheets, made.language, title, hasKey) : nothing,
      )}
    </div>`;
  }

  #renderNoSheet(): TemplateResult {
    if (this.#result === 'busy') return html`<p>${t('sheetBusy')}</p>`;
    if (this.#result !== 'failed') return html`<p class="warning">${t('sheetEmpty')}</p>`;
    const retry = (): void => {
      this.#madeFrom = [];
      this.#redraw();
    };
    return html`<div class="warning">
      <p>${t('sheetFailed')}</p>
      <button type="button" class="button quiet" @click=${retry}>${t('sheetRetry')}</button>
    </div>`;
  }

  #choose(choices: Choices): void {
    this.#choices = choices;
    this.#redraw();
  }

  #makeIfNeeded(source: WorksheetSource): void {
    const puzzle = source.puzzleFor(KINDS[this.#choices.kind].game);
    // The warnings are in the teacher's language, which one of its texts stands for here.
    const inputs = [puzzle, source.lang, this.#choices, t('sheetEmpty')];
    if (inputs.every((input, at) => input === this.#madeFrom[at])) return;
    this.#madeFrom = inputs;
    this.#work?.abort();
    this.#result = puzzle ? 'busy' : 'empty';
    if (!puzzle) return;
    const { signal } = (this.#work = new AbortController());
    const finish = (result: Made | 'failed'): void => {
      if (signal.aborted) return;
      this.#result = result;
      this.#redraw();
    };
    makeSheets(puzzle, source.lang, this.#choices, signal).then(finish, () => finish('failed'));
  }
}

async function makeSheets(
  puzzle: PuzzleSettings,
  lang: string,
  choices: Choices,
  signal: AbortSignal,
): Promise<Made> {
  const language = await loadPupilLanguage(lang);
  const versions: Version[] = choices.versions === 'both' ? ['A', 'B'] : [choices.versions];
  const sheets: Sheet[] = [];
  for (const version of versions)
    sheets.push(await KINDS[choices.kind].make({ ...choices, puzzle, version, language, signal }));
  return { sheets, language };
}
