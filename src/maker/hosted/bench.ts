// The maker on one list, which a host keeps in place of the browser's library.
import { DEFAULT_GAME, type GameName } from '../../core/games.js';
import { tabledLanguages } from '../../core/language/alphabets.js';
import { TRANSLATIONS } from '../../platform/generated/languages.js';
import { keyOf } from '../games/settings.js';
import { t } from '../language/translate.js';
import type { ListStore } from '../library/library.js';
import { createList, type List } from '../library/list.js';
import { continuedBy } from '../words/days.js';
import { Workbench } from '../workbench.js';
import { isKept, type Kept, NUMBERED_FROM, toKept } from './kept.js';

export interface Host {
  /** What `take` gave when the list was last saved; nothing for a new list. */
  readonly kept?: unknown;
  /** Whether readers can play what was last saved. */
  readonly isPublished: boolean;
  /** As tags. A new list starts in that of the readers. */
  readonly languages: { readonly maker: string; readonly readers: string };
  /** Where the day turns. */
  readonly timeZone: string;
  /** Called whenever `isChanged` may have become another. */
  onChange(): void;
}

class OneList implements ListStore {
  readonly isBusy = false;
  readonly hasFailed = false;
  readonly hasUnreadable = false;
  lists: List[];

  constructor(list: List) {
    this.lists = [list];
  }

  open = (): Promise<void> => Promise.resolve();
  find = (id: string): List | undefined => this.lists.find((list) => list.id === id);
  put = (list: List): void => void (this.lists = [list]);
}

function blankFor({ languages }: Host): List {
  const [tag] = languages.readers.split('-');
  const [lang, wordLang] = [TRANSLATIONS, tabledLanguages()].map((known) => (known.includes(tag) ? tag : ''));
  return createList({ settings: { lang, wordLang } });
}

/** The host shows one game, decides the zone, and has no class report to hand in to. */
const withHostSettings = (list: List, { timeZone }: Host): List => ({
  ...list,
  games: [list.games?.at(0) ?? DEFAULT_GAME],
  settings: { ...list.settings, [keyOf(DEFAULT_GAME, 'timeZone')]: timeZone, handIn: '' },
});

export class HostedBench extends Workbench {
  override readonly isHosted = true;
  readonly #host: Host;
  #saved: List;
  /** The day of puzzle number 1, as readers have it. */
  #publishedStart?: string;

  constructor(redraw: () => void, host: Host) {
    const { kept } = host;
    if (kept && !isKept(kept)) throw new Error(t('hostedUnreadable'));
    const stored = isKept(kept) ? kept : undefined;
    const list = withHostSettings(stored?.list ?? blankFor(host), host);
    super(redraw, () => new OneList(list));
    this.#host = host;
    this.#saved = list;
    if (host.isPublished) this.#publishedStart = stored?.schedule?.startDate;
  }

  get isChanged(): boolean {
    return this.list !== this.#saved;
  }

  /** Once readers have had puzzle number 1, its day stays, whichever rows are dropped or added. */
  get numberedFrom(): string | undefined {
    const start = this.#publishedStart;
    return this.list.settings[NUMBERED_FROM] || (start && start <= this.today ? start : undefined);
  }

  override async start(): Promise<void> {
    await super.start();
    this.#showOwnGame();
  }

  /** The game in the preview is the one that readers get. */
  override showGame(game: GameName): void {
    if (game !== this.list.games?.at(0)) this.change({ games: [game] });
    super.showGame(game);
  }

  /** The list as it is now, for the host to store. Rejects if it makes no puzzle, though a draft needs no row that plays. */
  async take(isForReaders: boolean): Promise<{ kept: Kept; markSaved(isPublished: boolean): void }> {
    // Undo may have brought back another.
    this.showGame(this.shownGame);
    const { numberedFrom } = this;
    if (numberedFrom && !this.list.settings[NUMBERED_FROM]) this.set(NUMBERED_FROM, numberedFrom);
    let made = await this.settle();
    while (made.list !== this.list) made = await this.settle();
    if (made.obstacle) throw new Error(made.obstacle);
    if (isForReaders && !made.shown) throw new Error(t('nothingToPlay'));
    const kept = toKept(made, this.shownGame);
    return {
      kept,
      markSaved: (isPublished): void => {
        this.#saved = kept.list;
        this.#publishedStart = isPublished ? kept.schedule?.startDate : undefined;
        this.redraw();
      },
    };
  }

  /** A file that is opened brings other rows for the same puzzle. */
  override createList(): List {
    return { ...this.list, rows: [], source: undefined };
  }

  /** What is opened takes this list's place, in a way that can be undone. Readers keep their streaks. */
  override add(list: List): void {
    const { id, settings } = this.list;
    const kept = { series: settings.series, [NUMBERED_FROM]: settings[NUMBERED_FROM] };
    const whole = this.#publishedStart ? continuedBy(this.list, list) : list;
    this.edit(withHostSettings({ ...whole, id, settings: { ...list.settings, ...kept } }, this.#host));
    this.#showOwnGame();
  }

  /** Only a library's backup is saved this way. */
  override save(): void {
    throw new Error(t('noPuzzle'));
  }

  #showOwnGame(): void {
    this.showGame(this.list.games?.at(0) ?? DEFAULT_GAME);
  }
}
