import { dateAt } from '../core/calendar.js';
import { encodePuzzle } from '../core/codes/puzzle-code.js';
import { GAMES, type PuzzleSettings } from '../core/games.js';
import type { ReadList } from '../core/lists/read-list.js';
import { watch } from '../core/watch.js';
import type { Sheet, Workbook } from '../core/workbook/cells.js';
import { sheetToText } from '../core/workbook/sheet-text.js';
import { siteAddress, toAddress } from '../site/address.js';
import { prepareForDisk } from '../site/offline.js';
import { isDaily } from './daily.js';
import { type Draft, loadDraft, saveDraft } from './draft.js';
import { readListFile, readPicture } from './files.js';
import { languageOf, readOptionsOf, withoutLayout } from './list-layout.js';
import { pictureKey, readDraftList, toPuzzle } from './puzzle.js';
import { holdsCode, reopen } from './reopen.js';
import { SeriesNames } from './series.js';

/** Long enough to finish a word before the list is read again. */
const TYPING_PAUSE_MS = 250;

/** A workbook's sheet, and the list that was made of it. */
interface OpenSheet extends Sheet {
  readonly workbook: Workbook;
  readonly fileName: string;
  readonly text: string;
}

/** The maker's state: a draft, and the puzzle and code that follow from it. */
export class Workbench {
  draft: Draft = loadDraft();
  list: ReadList = { entries: [], problems: [] };
  /** What can be taken away, or else why nothing can. */
  made?: { puzzle: PuzzleSettings; code: string };
  obstacle = '';
  /** Whether `made` has yet to catch up with the draft. */
  isBehind = true;
  isSaved = true;
  /** The outcome of opening a file or a link, with the draft that it replaced. */
  notice?: { text: string; isError?: boolean; undo?: Draft };
  readonly redraw: () => void;
  readonly seriesNames = new SeriesNames();
  readonly #listChanged = watch();
  #sheet?: OpenSheet;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(redraw: () => void) {
    this.redraw = redraw;
    void this.#make();
  }

  get today(): string {
    return dateAt(Date.now(), this.draft.settings.timeZone || undefined);
  }

  /** The site's public address; `undefined` if what was typed is none. */
  get address(): string | undefined {
    return this.draft.address.trim() ? toAddress(this.draft.address) : siteAddress();
  }

  /** The sheet that the list came from, until the list is edited. */
  get sheet(): OpenSheet | undefined {
    return this.#sheet?.text === this.draft.text ? this.#sheet : undefined;
  }

  change(part: Partial<Draft>, isTyping = false): void {
    // Undo would now throw this edit away too.
    if (this.notice?.undo) this.notice = undefined;
    this.draft = { ...this.draft, ...part };
    this.isSaved = saveDraft(this.draft);
    this.isBehind = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#make(), isTyping ? TYPING_PAUSE_MS : 0);
    this.redraw();
  }

  set(name: string, value: string, isTyping = false): void {
    this.change({ settings: { ...this.draft.settings, [name]: value } }, isTyping);
  }

  openFile(file: File): Promise<void> {
    return this.attempt(async () => {
      const read = await readListFile(file, languageOf(this.draft));
      if (typeof read !== 'string') return this.#openSheet(read, file.name);
      if (!read.trim()) throw new Error(`${file.name} is empty.`);
      const list = { text: read, settings: withoutLayout(this.draft.settings) };
      this.replace(holdsCode(read) ? await reopen(read, this.draft.address) : list, `Opened ${file.name}.`);
    });
  }

  chooseSheet(name: string): Promise<void> {
    const { sheet } = this;
    return this.attempt(() => sheet && this.#openSheet(sheet.workbook, sheet.fileName, name));
  }

  openCode(text: string): Promise<void> {
    return this.attempt(async () =>
      this.replace(await reopen(text, this.draft.address), 'Opened the puzzle.'),
    );
  }

  addPicture(word: string, file: File): Promise<void> {
    return this.attempt(async () => {
      const picture = await readPicture(file);
      this.change({ pictures: { ...this.draft.pictures, [pictureKey(word)]: picture } });
    });
  }

  removePicture(word: string): void {
    this.change({
      pictures: Object.fromEntries(
        Object.entries(this.draft.pictures).filter(([key]) => key !== pictureKey(word)),
      ),
    });
  }

  undo(): void {
    const draft = this.notice?.undo;
    this.notice = undefined;
    this.change(draft ?? {});
  }

  /** Runs something that may fail with a sentence for the user. */
  async attempt(action: () => Promise<void> | void): Promise<void> {
    if (this.notice?.isError) this.notice = undefined;
    try {
      await action();
    } catch (error) {
      this.notice = { text: error instanceof Error ? error.message : String(error), isError: true };
    }
    this.redraw();
  }

  replace(part: Partial<Draft>, text: string): void {
    const undo = this.draft.text.trim() ? this.draft : undefined;
    this.change(part);
    this.notice = { text, undo };
  }

  #openSheet(workbook: Workbook, fileName: string, wanted?: string): void {
    const { name, cells } = workbook.read(wanted);
    if (!cells.size) throw new Error(`The sheet “${name}” of ${fileName} is empty.`);
    const settings = withoutLayout(this.draft.settings);
    const text = sheetToText(cells, readOptionsOf({ ...this.draft, settings }));
    this.#sheet = { workbook, fileName, name, cells, text };
    this.replace({ text, settings }, `Opened the sheet “${name}” of ${fileName}.`);
  }

  /** A sheet's dates are written one way for a schedule, and another for cards and clues. */
  #rewriteSheet(): void {
    const { sheet } = this;
    const text = sheet && sheetToText(sheet.cells, readOptionsOf(this.draft));
    if (!sheet || !text || text === sheet.text) return;
    this.#sheet = { ...sheet, text };
    this.draft = { ...this.draft, text };
    this.isSaved = saveDraft(this.draft);
  }

  #readList(): void {
    const { text, game, settings } = this.draft;
    if (!this.#listChanged(text, game, JSON.stringify(readOptionsOf(this.draft)))) return;
    this.#rewriteSheet();
    const wasDated = this.list.entries.some(({ date }) => date);
    this.list = readDraftList(this.draft);
    // Dates mean a schedule, unless its author has said otherwise.
    const { daily } = GAMES[game].maker;
    if (daily && !wasDated && this.list.entries.some(({ date }) => date) && settings.mode === undefined) {
      this.draft = { ...this.draft, settings: { ...settings, mode: daily.mode } };
    }
  }

  /** A daily list without dates starts today. Kept in the draft, or the start would move each day. */
  #fixStartDate(): void {
    const { settings } = this.draft;
    const { entries } = this.list;
    if (!isDaily(this.draft) || settings.startDate || !entries.length || entries.some(({ date }) => date))
      return;
    this.draft = { ...this.draft, settings: { ...settings, startDate: this.today } };
    this.isSaved = saveDraft(this.draft);
  }

  #nameSeries(): void {
    const { settings, text } = this.draft;
    const series = this.seriesNames.nameFor(this.list.entries, settings);
    if (series === settings.series) return;
    this.draft = { ...this.draft, settings: { ...settings, series } };
    // A maker that has only been opened stores nothing.
    if (text || Object.keys(settings).length) this.isSaved = saveDraft(this.draft);
  }

  async #make(): Promise<void> {
    this.#readList();
    this.#fixStartDate();
    this.#nameSeries();
    const { draft, list } = this;
    let made: Workbench['made'];
    let obstacle = '';
    try {
      if (draft.text.trim() && !list.entries.length)
        throw new Error('The list has nothing that can be played yet. Step 1 says why.');
      const puzzle = toPuzzle(draft, list);
      await prepareForDisk(puzzle);
      made = { puzzle, code: await encodePuzzle(puzzle) };
    } catch (error) {
      obstacle = (error as Error).message;
    }
    if (draft !== this.draft) return;
    Object.assign(this, { made, obstacle, isBehind: false });
    this.redraw();
  }
}
