import { isDate } from '../../core/calendar.js';
import { DEFAULT_GAME } from '../../core/games.js';
import {
  type Dictionaries,
  lengthsToLookUp,
  reviewSchedule,
  type ScheduleReview,
} from '../../core/jordle/schedule-review.js';
import type { Alphabet } from '../../core/language/alphabet.js';
import { tilingFor } from '../../core/language/spelling.js';
import { WORD_RULES } from '../../core/lists/rules.js';
import { loadOfflineParts } from '../../site/offline.js';
import { type Cells, isSameRow, newId, type Row } from '../library/list.js';
import type { Made } from '../made.js';
import { datesOf } from '../words/days.js';
import { removeRow, setCells } from '../words/edits.js';
import { optionsOf } from '../words/reading.js';
import type { Workbench } from '../workbench.js';

interface Reviewed {
  readonly checks: Made['checks'];
  readonly today: string;
  readonly review: ScheduleReview;
  /** By row, for dates that are not written as `YYYY-MM-DD`. */
  readonly dates: ReadonlyMap<string, string | undefined>;
}

/** The open list, seen by date. */
export class Schedule {
  readonly #bench: Workbench;
  #reviewed?: Reviewed;
  #loaded?: { readonly name: string; dictionaries?: Dictionaries };

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  get review(): ScheduleReview {
    return this.#current.review;
  }

  /** Whether the dictionaries have yet to arrive. */
  get isLoading(): boolean {
    return !this.#loaded?.dictionaries;
  }

  /** Of several rows with one date, the one that plays is first. */
  rowsByDate(): Map<string, Row[]> {
    const { list, made } = this.#bench;
    const days = new Map<string, Row[]>();
    for (const row of list.rows) {
      const date = this.#dateOf(row);
      if (!date) continue;
      const others = days.get(date) ?? [];
      const plays = made.checks.rows.get(row.id)?.games.includes(DEFAULT_GAME);
      days.set(date, plays ? [row, ...others] : [...others, row]);
    }
    return days;
  }

  /** A day gains a row with its first letter, and loses it with its last. A changed word is its day's only one. */
  change(date: string, cells: Cells): void {
    const [row, ...rivals] = this.rowsByDate().get(date) ?? [];
    const rows = this.#bench.list.rows.filter((other) => !('word' in cells && rivals.includes(other)));
    const name = `${date} ${Object.keys(cells).join()}`;
    if (!row) {
      const later = rows.findIndex((other) => (this.#dateOf(other) ?? '') > date);
      const added = { id: newId(), date, ...cells };
      return this.#bench.edit({ rows: rows.toSpliced(later < 0 ? rows.length : later, 0, added) }, name);
    }
    // The last row stays, since the calendar would go with it.
    const isGone = rows.length > 1 && isSameRow({ ...row, ...cells }, { date: row.date });
    this.#bench.edit({ rows: isGone ? removeRow(rows, row.id) : setCells(rows, row.id, cells) }, name);
  }

  #dateOf({ id, date = '' }: Row): string | undefined {
    return isDate(date) ? date : this.#current.dates.get(id);
  }

  get #current(): Reviewed {
    const { made, today } = this.#bench;
    const { checks, list } = made;
    if (this.#reviewed?.checks === checks && this.#reviewed.today === today) return this.#reviewed;
    const { lang, digraphs } = optionsOf(list, WORD_RULES);
    const entries = checks.entriesFor(DEFAULT_GAME);
    const alphabet = tilingFor(
      entries.map(({ word }) => word),
      lang,
      digraphs,
    );
    const lengths = lengthsToLookUp(entries, alphabet).sort();
    const name = `${alphabet.lang} ${digraphs} ${lengths.join()}`;
    if (name !== this.#loaded?.name) void this.#load(name, alphabet, lengths);
    const dates = datesOf(list);
    return (this.#reviewed = {
      checks,
      today,
      review: reviewSchedule(entries, today, alphabet, this.#loaded?.dictionaries ?? new Map()),
      dates: new Map(list.rows.map(({ id }, place) => [id, dates[place]])),
    });
  }

  #load(name: string, alphabet: Alphabet, lengths: readonly number[]): Promise<void> {
    // The last ones serve meanwhile, so that marks do not blink while a word is typed.
    const isSameLanguage = this.#loaded?.name.startsWith(`${alphabet.lang} `);
    const loaded = (this.#loaded = {
      name,
      dictionaries: isSameLanguage ? this.#loaded?.dictionaries : undefined,
    });
    return this.#bench.attempt(async () => {
      const { loadDictionary } = await loadOfflineParts();
      const load = async (length: number) =>
        [length, await loadDictionary({ entries: [], alphabet }, length)] as const;
      loaded.dictionaries = new Map(await Promise.all(lengths.map(load)));
      this.#reviewed = undefined;
    });
  }
}
