import { isIpuz, isPuz } from '../../core/crossword/file-kind.js';
import type { CrosswordEvent, Move } from '../../core/crossword/game.js';
import type { Progress } from '../../core/crossword/progress.js';
import type { Slot } from '../../core/crossword/puzzle.js';
import type { CrosswordSettings } from '../../core/crossword/settings.js';
import { GRID_SETTINGS } from '../../core/grids/settings.js';
import type { GridWords } from '../../core/grids/words.js';
import { crosswordMessages } from '../../i18n/en/crossword.js';
import type { Translate } from '../../i18n/format.js';
import { importFresh } from '../../platform/lazy.js';
import type { Dealt } from '../shared/grid-game/context.js';
import { GridController, type GridSource } from '../shared/grid-game/controller.js';
import { type ClueParts, Media } from '../shared/media.js';
import type { CrosswordContext, ReadyCrossword, Play } from './context.js';
import { describeMove, describeNews } from './speech.js';

const loadLayout = (): Promise<typeof import('./crossword-layout.js')> =>
  importFresh(() => import('./crossword-layout.js'));

export class Controller
  extends GridController<ReadyCrossword, Progress, Move, CrosswordEvent, CrosswordSettings>
  implements CrosswordContext
{
  protected readonly title = 'Crossword';
  readonly puzzleSettings = [...GRID_SETTINGS, 'seed'] as const;
  readonly t: Translate<typeof crosswordMessages> = this.host.localizer.for(crosswordMessages);
  readonly #media = new Media(this.host);
  #news?: { readonly progress: Progress; readonly text: string };

  get current(): Play | undefined {
    const { dealt, session } = this;
    return dealt && session && { ...session.state, puzzle: dealt.puzzle };
  }

  /** What the last move led to, if that is worth showing. */
  get news(): string {
    return (this.#news?.progress === this.current?.progress && this.#news?.text) || '';
  }

  /** A word with nothing else to guess it from gets an anagram. A setter's clues are left as they are. */
  clueOf(slot: Slot, puzzle: ReadyCrossword): ClueParts {
    if (puzzle.about) return { text: slot.entry.clue ?? '' };
    const clue = this.#media.clueOf(slot.entry);
    if (this.#media.tellsSomething(clue)) return clue;
    return { text: this.t('anagram', { letters: `\u2068${puzzle.anagramOf(slot)}\u2069` }) };
  }

  override move(move: Move): CrosswordEvent[] {
    const before = this.current;
    const events = super.move(move);
    const after = this.current;
    if (!before || !after || before.progress === after.progress) return events;
    this.#news = { progress: after.progress, text: describeNews(this, events) };
    this.host.announce([describeMove(this, before.progress, after), this.news].filter(Boolean).join('. '));
    return events;
  }

  protected override async loadSource(): Promise<GridSource<ReadyCrossword>> {
    const { host, wordLang } = this;
    const file = this.#file;
    if (file) return (await importFresh(() => import('./crossword-file.js'))).default(host, file, wordLang);
    // Asked for beside the list, not after it. A failure comes again in `layOut`.
    loadLayout().catch(() => null);
    return super.loadSource();
  }

  protected async layOut(words: GridWords, seed: string): Promise<Dealt<ReadyCrossword>> {
    return (await loadLayout()).default(words, seed);
  }

  protected rulesOf({ rules }: ReadyCrossword): ReadyCrossword['rules'] {
    return rules;
  }

  protected report(event: CrosswordEvent): void {
    const slot = event.type === 'word' && this.dealt?.puzzle.slots[event.slot];
    if (slot)
      this.host.emit('word', { word: slot.entry.word, number: slot.number, direction: slot.direction });
  }

  /** A setter's file, where that stands in the list's place. */
  get #file(): Uint8Array | string | undefined {
    const { words } = this.host.settings;
    const { bytes, words: fetched } = this.host.resolver.preset ?? {};
    if (words === fetched && bytes instanceof Uint8Array && isPuz(bytes)) return bytes;
    return typeof words === 'string' && isIpuz(words) ? words : undefined;
  }
}
