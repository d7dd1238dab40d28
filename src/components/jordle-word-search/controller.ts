import { GRID_SETTINGS } from '../../core/grids/settings.js';
import type { GridWords } from '../../core/grids/words.js';
import { toCapitals } from '../../core/language/alphabet.js';
import type { Entry } from '../../core/lists/entry.js';
import { type Line, lettersOn } from '../../core/word-search/lines.js';
import type { WordSearch } from '../../core/word-search/puzzle.js';
import { type Move, type Progress, type SearchEvent, wordSearchGame } from '../../core/word-search/rules.js';
import { WORD_SEARCH_SETTINGS, type WordSearchSettings } from '../../core/word-search/settings.js';
import { wordSearchMessages } from '../../i18n/en/word-search.js';
import type { Translate } from '../../i18n/format.js';
import { importFresh } from '../../platform/lazy.js';
import { fail } from '../../platform/problem.js';
import type { Dealt } from '../shared/grid-game/context.js';
import { GridController, type GridSource } from '../shared/grid-game/controller.js';
import { type ClueParts, Media } from '../shared/media.js';
import type layOutInSlices from './word-search-layout.js';

const loadLayout = (): Promise<{ default: typeof layOutInSlices }> =>
  importFresh(() => import('./word-search-layout.js'));

/** What the last move led to. It is shown for as long as the progress is the same. */
interface Remark {
  readonly progress: Progress;
  readonly text: string;
  readonly missed?: Line;
}

export class Controller extends GridController<WordSearch, Progress, Move, SearchEvent, WordSearchSettings> {
  protected readonly title = 'Word search';
  readonly puzzleSettings = [...GRID_SETTINGS, ...WORD_SEARCH_SETTINGS, 'seed'] as const;
  readonly t: Translate<typeof wordSearchMessages> = this.host.localizer.for(wordSearchMessages);
  readonly #media = new Media(this.host);
  #remark?: Remark;

  get progress(): Progress {
    return this.session?.state.progress ?? { found: [] };
  }

  get remark(): Remark | undefined {
    return this.#remark?.progress === this.progress ? this.#remark : undefined;
  }

  get count(): string {
    return this.t('searchCount', {
      found: this.progress.found.length,
      total: this.dealt?.placed.length ?? 0,
    });
  }

  /** What is shown in a word's place. A word that has nothing to be guessed from is shown itself. */
  clueOf(entry: Entry): ClueParts | undefined {
    if (this.host.settings.show !== 'clues') return undefined;
    const clue = this.#media.clueOf(entry);
    return this.#media.tellsSomething(clue) ? clue : undefined;
  }

  toCapitals(text: string): string {
    return toCapitals(text, this.dealt?.alphabet.lang ?? 'en');
  }

  spell(line: Line, between = ''): string {
    return this.toCapitals(lettersOn(line, this.dealt?.puzzle.rows ?? []).join(between));
  }

  protected override loadSource(): Promise<GridSource<WordSearch>> {
    // Asked for beside the list, not after it. A failure comes again in `layOut`.
    loadLayout().catch(() => null);
    return super.loadSource();
  }

  protected async layOut(words: GridWords, seed: string): Promise<Dealt<WordSearch>> {
    const { directions, size } = this.host.settings;
    const puzzle = await (await loadLayout()).default(words, { seed, directions, size });
    if (!puzzle.words.length) fail({ code: 'no-words', attribute: 'size', message: this.t('searchNoRoom') });
    const [placed, unplaced] = [puzzle.words, puzzle.unplaced].map((some) => some.map(({ entry }) => entry));
    return { puzzle, alphabet: words.alphabet, placed, unplaced };
  }

  protected rulesOf(): typeof wordSearchGame {
    return wordSearchGame;
  }

  protected report(event: SearchEvent): void {
    const { t, host, progress } = this;
    const words = this.dealt?.puzzle.words ?? [];
    const say = (text: string, spoken = text, missed?: Line): void => {
      this.#remark = { progress, text, missed };
      host.announce(spoken);
    };
    switch (event.type) {
      case 'anchor':
        return say(t('searchAnchor'));
      case 'cancel':
        return host.announce(t('searchCancelled'));
      case 'miss':
        return say(t('searchMiss', { word: `\u2068${this.spell(event.line)}\u2069` }), undefined, event.line);
      case 'hint': {
        const { from, entry } = words[event.word];
        const text = t('searchHint', { row: from[0] + 1, column: from[1] + 1 });
        return say(text, `${this.clueOf(entry)?.text ?? entry.word} – ${text}`);
      }
      default: {
        const { word } = words[event.word].entry;
        const found = (shown: string): string => t('searchFound', { word: shown });
        say(found(`\u2068${this.toCapitals(word)}\u2069`), `${found(word)}. ${this.count}`);
        if (event.type === 'found') host.emit('found', { word });
      }
    }
  }
}
