import type { FormValues } from '../core/definition/form.js';
import type { Entry } from '../core/lists/entry.js';

/** What a puzzle plays: its words, or else the settings that choose built-in ones. */
function contentsOf(entries: readonly Entry[], { wordLang, wordLength, seed }: FormValues): readonly Entry[] {
  return entries.length
    ? entries
    : [{ word: JSON.stringify([wordLang, wordLength, seed].map((value) => value || '')) }];
}

/** An edit keeps at least half of the shorter list's words, or takes a schedule on from its last day. */
function isEdit(before: readonly Entry[], after: readonly Entry[]): boolean {
  const words = new Set(before.map(({ word }) => word));
  const kept = after.filter(({ word }) => words.has(word)).length;
  const lastDay = before.reduce((last, { date = '' }) => (date > last ? date : last), '');
  const goesOn = lastDay !== '' && after.every(({ date = '' }) => date > lastDay);
  return goesOn || kept * 2 >= Math.min(before.length, after.length);
}

interface Known {
  readonly series: string;
  contents: readonly Entry[];
  hasList: boolean;
}

/**
 * Names the series that players' statistics belong to. It stays while a puzzle is edited, and changes with another
 * list. The empty name is that of a puzzle that was made without one, whose statistics go by its heading.
 */
export class SeriesNames {
  #known: Known[] = [];
  #current?: Known;

  /** The series of the list before this one, if this one began a new series. */
  get earlier(): string | undefined {
    const index = this.#current?.hasList ? this.#known.indexOf(this.#current) : 0;
    return this.#known.slice(0, index).findLast(({ hasList }) => hasList)?.series;
  }

  nameFor(entries: readonly Entry[], settings: FormValues): string {
    const { series } = settings;
    const contents = contentsOf(entries, settings);
    const hasList = entries.length > 1;
    // A draft or a code that has just been opened brings its own name, and Start over brings none.
    if (series === undefined || series !== this.#current?.series) this.#known = [];
    const known = this.#known.find((other) => isEdit(other.contents, contents));
    const name = (this.#known.length ? undefined : series) ?? Math.random().toString(36).slice(2, 10);
    this.#current = Object.assign(known ?? { series: name }, { contents, hasList });
    if (!known) this.#known.push(this.#current);
    return this.#current.series;
  }
}
