import { dateAt } from '../core/calendar.js';
import { DEFAULT_GAME, type GameName } from '../core/games.js';
import type { Workbook } from '../core/workbook/cells.js';
import { keyOf } from './games/settings.js';
import { language } from './language/translate.js';
import { Library, type ListStore } from './library/library.js';
import { createList, type List } from './library/list.js';
import { check, encode, type Made } from './made.js';
import { recall, remember } from './preferences.js';
import { Undo } from './undo.js';
import { hasDates } from './words/days.js';

/** Long enough to finish a word before the list is checked again. */
const TYPING_PAUSE_MS = 250;

export interface Notice {
  readonly text: string;
  readonly isError?: boolean;
  readonly undo?: () => void;
  readonly offer?: { readonly label: string; readonly take: () => void };
}

/** The workbook that the open list was read from, with its sheet's name and text. */
interface OpenWorkbook {
  readonly workbook: Workbook;
  readonly fileName: string;
  readonly name: string;
  readonly text: string;
}

/** The maker's state: the library, the list that is open, and what has been made of it. */
export class Workbench {
  readonly library: ListStore;
  /** A host keeps the one list, and decides its time zone. */
  readonly isHosted: boolean = false;
  readonly redraw: () => void;
  view: 'list' | 'library' = 'list';
  history = new Undo();
  made: Made;
  notice?: Notice;
  workbook?: OpenWorkbook;
  /** The day that was chosen in the calendar, which the preview shows. */
  shownDay?: string;
  /** The logo and the welcome picture are being chosen, so the preview shows the welcome screen. */
  showsBranding = false;
  /** A list is not in the library until its first change. */
  #opened: List;
  #chosenGame?: GameName;
  #encoded?: { readonly list: List; readonly game: GameName };
  #timer?: ReturnType<typeof setTimeout>;
  #waitsFor?: List;

  constructor(redraw: () => void, openStore = (onChange: () => void): ListStore => new Library(onChange)) {
    this.library = openStore(() => this.#follow(TYPING_PAUSE_MS));
    this.redraw = redraw;
    this.#opened = createList();
    this.made = check(this.#opened);
  }

  get list(): List {
    return this.library.find(this.#opened.id) ?? this.#opened;
  }

  /** The game in the preview: the one last chosen, or else the first that is handed out. */
  get shownGame(): GameName {
    return this.#chosenGame ?? this.made.games.at(0) ?? DEFAULT_GAME;
  }

  /** Whether `made` has yet to catch up with the list. */
  get isBehind(): boolean {
    return this.#encoded?.list !== this.list || this.#encoded.game !== this.shownGame;
  }

  get today(): string {
    return dateAt(Date.now(), this.list.settings[keyOf(DEFAULT_GAME, 'timeZone')] || undefined);
  }

  async start(): Promise<void> {
    await this.library.open();
    const id = recall('open');
    const kept = this.library.lists.filter(({ deletedAt }) => !deletedAt);
    this.open(kept.find((list) => list.id === id) ?? kept.at(0) ?? this.createList());
  }

  /** A teacher's next list is most likely in the languages of her last, and handed in as that was. */
  createList(): List {
    const last = this.library.lists.at(0)?.settings;
    return createList({
      settings: {
        lang: last ? last.lang : language().replace('en', ''),
        wordLang: last?.wordLang,
        handIn: last?.handIn,
      },
    });
  }

  open(list: List): void {
    if (list.id !== this.#opened.id)
      [this.history, this.#chosenGame, this.shownDay] = [new Undo(), undefined, undefined];
    this.#opened = list;
    remember('open', list.id);
    this.show('list');
    void this.settle();
  }

  /** Saves a list and opens it. */
  add(list: List): void {
    this.library.put({ ...list, changedAt: Date.now() });
    this.open(list);
  }

  /** Saves a list, whether or not it is open. */
  save(list: List): void {
    this.library.put(list);
    this.#follow(0);
  }

  remove(list: List, text: string): void {
    this.save({ ...list, deletedAt: Date.now() });
    if (list.id === this.#opened.id) [this.#opened, this.history] = [this.createList(), new Undo()];
    this.notice = {
      text,
      undo: () => this.save({ ...(this.library.find(list.id) ?? list), deletedAt: undefined }),
    };
    this.#follow(0);
  }

  show(view: Workbench['view']): void {
    // The browser's Back button returns from the library.
    if (view === 'library' && history.state !== view) history.pushState(view, '');
    if (view === 'list' && history.state) history.replaceState(null, '');
    this.view = view;
    this.redraw();
  }

  showGame(game: GameName): void {
    this.#chosenGame = game;
    this.#follow(0);
  }

  showDay(date: string): void {
    this.shownDay = date;
    this.redraw();
  }

  change(part: Partial<List>): void {
    this.library.put(
      this.#withStartDate({ ...this.list, ...part, changedAt: Date.now(), deletedAt: undefined }),
    );
    this.#follow(TYPING_PAUSE_MS);
  }

  set(key: string, value: string): void {
    this.change({ settings: { ...this.list.settings, [key]: value } });
    this.#follow(0);
  }

  /**
   * Changes the rows, in a way that can be undone. They no longer follow a text, unless it is given too.
   * @param name Joins this to the last edit, if that had the same name.
   */
  edit(edited: Pick<List, 'rows' | 'source'> & Partial<List>, name?: string): void {
    const before = this.list;
    const after = { ...before, source: undefined, ...edited };
    this.history.record(before, after, name);
    this.change(after);
  }

  notify(text: string, isError = false): void {
    this.notice = { text, isError };
    this.redraw();
  }

  /** Runs something that may fail with a sentence for the teacher. */
  async attempt(action: () => Promise<void> | void): Promise<void> {
    if (this.notice?.isError) this.notice = undefined;
    try {
      await action();
    } catch (error) {
      this.notify(error instanceof Error ? error.message : String(error), true);
    }
    this.redraw();
  }

  /** Catches up with the list at once. Whatever is handed out waits for this. */
  async settle(): Promise<Made> {
    clearTimeout(this.#timer);
    this.#waitsFor = undefined;
    while (this.isBehind) {
      const { list } = this;
      const checked = this.made.list === list ? this.made : check(list);
      const game = this.#chosenGame ?? checked.games.at(0) ?? DEFAULT_GAME;
      const made = await encode(checked, game);
      if (list === this.list) [this.made, this.#encoded] = [made, { list, game }];
      else if (this.#waitsFor) break;
    }
    this.redraw();
    return this.made;
  }

  /** A daily list without dates starts today. That is kept, or the start would move each day. */
  #withStartDate(list: List): List {
    const [mode, start] = ['mode', 'startDate'].map((name) => keyOf(DEFAULT_GAME, name));
    const { settings, rows } = list;
    const needsOne = settings[mode] === 'daily' && !settings[start] && rows.length && !hasDates(list);
    return needsOne ? { ...list, settings: { ...settings, [start]: this.today } } : list;
  }

  #follow(pause: number): void {
    this.redraw();
    if (!this.isBehind || (pause && this.#waitsFor === this.list)) return;
    clearTimeout(this.#timer);
    this.#waitsFor = this.list;
    this.#timer = setTimeout(() => void this.settle(), pause);
  }
}
