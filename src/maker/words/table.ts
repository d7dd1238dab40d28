import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { t } from '../language/translate.js';
import { newId, type Row } from '../library/list.js';
import { rowMatches } from '../library/search.js';
import type { Made } from '../made.js';
import { focusIfLost, focusSoon, valueOf } from '../ui/controls.js';
import type { Workbench } from '../workbench.js';
import { COLUMN_NAMES, FURTHER_COLUMNS, type TextColumn } from './columns.js';
import { swapColumns } from './edits.js';
import { renderRow } from './row.js';
import { undoByKey } from './undo-keys.js';
import { warningsOf } from './warnings.js';

/** Only so many rows are in the page at once, however long the list. */
const PAGE = 50;

/** A list's rows, to be corrected in place. */
export class Table {
  readonly #bench: Workbench;
  #listId = '';
  #page = 0;
  #query = '';
  /** The rows that a search or the filter found. They stay while they are edited. */
  #found?: ReadonlySet<string>;
  #showsWarnings = false;
  #showsAllColumns = false;
  #spare: Row = { id: newId() };
  #warned?: { readonly checks: Made['checks']; readonly ids: ReadonlySet<string> };

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  render(): TemplateResult {
    const bench = this.#bench;
    const { id, rows } = bench.list;
    if (id !== this.#listId)
      [this.#listId, this.#page, this.#query, this.#found, this.#showsWarnings] = [
        id,
        0,
        '',
        undefined,
        false,
      ];
    const hasGrown = rows.at(-1)?.id === this.#spare.id;
    if (hasGrown) this.#spare = { id: newId() };
    const places = [...rows.keys()].filter((place) => this.#found?.has(rows[place].id) ?? true);
    const pages = Math.max(1, Math.ceil(places.length / PAGE));
    this.#page = hasGrown ? pages - 1 : Math.min(this.#page, pages - 1);
    const shown = places.slice(this.#page * PAGE, (this.#page + 1) * PAGE);
    if (!this.#found && this.#page === pages - 1) shown.push(rows.length);
    const columns: TextColumn[] = [
      'word',
      'clue',
      ...FURTHER_COLUMNS.filter(
        (column) => this.#showsAllColumns || rows.some((row) => row[column] !== undefined),
      ),
    ];
    const rowAt = (place: number): Row => rows.at(place) ?? this.#spare;
    return html`${this.#renderTools()}${this.#renderFilters()}
      <a class="skip" href="#games-title" @click=${this.#skip}>${t('skipTable')}</a>
      <div class="table ${columns.length > 3 ? 'wide' : ''}" @keydown=${this.#onKey}>
        <table aria-label=${t('table')}>
          <thead>
            <tr>
              <td></td>
              ${columns.map((column) => html`<th scope="col">${t(COLUMN_NAMES[column])}</th>`)}
              <th scope="col"><span class="unseen">${t('columnImage')}, ${t('columnAudio')}</span></th>
              <th scope="col">${t('stepGames')}</th>
              <td></td>
            </tr>
          </thead>
          ${repeat(
            shown,
            (place) => rowAt(place).id,
            (place) => renderRow(bench, rowAt(place), place + 1, columns, place === rows.length),
          )}
        </table>
      </div>
      ${this.#renderPages(pages, places.length)}`;
  }

  /** The rows that have a warning. */
  get warned(): ReadonlySet<string> {
    const { made } = this.#bench;
    const { checks, list } = made;
    if (this.#warned?.checks !== checks)
      this.#warned = {
        checks,
        ids: new Set(list.rows.filter((row) => warningsOf(row, made).length).map(({ id }) => id)),
      };
    return this.#warned.ids;
  }

  #renderTools(): TemplateResult {
    const bench = this.#bench;
    const { history, list } = bench;
    const { rows } = list;
    const button = (text: string, isUseful: boolean, act: () => void, id?: string): TemplateResult =>
      html`<button
        id=${id ?? nothing}
        class="button quiet small"
        aria-disabled=${!isUseful}
        @click=${() => isUseful && act()}
      >
        ${text}
      </button>`;
    const dropHeader = (): void => {
      const name = [rows[0].word, rows[0].clue].filter(Boolean).join(' – ');
      bench.edit({ rows: rows.slice(1) });
      bench.notify(t('deleted', { name }));
    };
    const showColumns = (): void => {
      this.#showsAllColumns = !this.#showsAllColumns;
      bench.redraw();
    };
    return html`<div class="row">
      ${button(t('undo'), history.canUndo, () => bench.change(history.undo(list)), 'undo')}
      ${button(t('redo'), history.canRedo, () => bench.change(history.redo(list)))}
      ${button(
        t('swapColumns'),
        rows.some(({ clue }) => clue),
        () => bench.edit({ rows: swapColumns(rows) }),
      )}
      ${button(t('markHeader'), rows.length > 1, dropHeader)}
      <button class="button quiet small" aria-pressed=${this.#showsAllColumns} @click=${showColumns}>
        ${t('moreColumns')}
      </button>
    </div>`;
  }

  #renderFilters(): unknown {
    const isLong = this.#bench.list.rows.length > PAGE;
    if (!isLong && !this.#found) return nothing;
    const search = (event: Event): void => this.#filter(valueOf(event), this.#showsWarnings);
    return html`<div class="row">
      <div class="field">
        <input
          type="search"
          aria-label=${t('searchRows')}
          placeholder=${t('searchRows')}
          .value=${live(this.#query)}
          @input=${search}
        />
      </div>
      <label class="check"
        ><input
          type="checkbox"
          .checked=${live(this.#showsWarnings)}
          @change=${() => this.#filter(this.#query, !this.#showsWarnings)}
        />${t('onlyWarnings')}</label
      >
    </div>`;
  }

  #filter(query: string, showsWarnings: boolean): void {
    const found = this.#bench.list.rows.filter(
      (row) => (!showsWarnings || this.warned.has(row.id)) && (!query || rowMatches(row, query)),
    );
    [this.#query, this.#showsWarnings, this.#page] = [query, showsWarnings, 0];
    this.#found = query || showsWarnings ? new Set(found.map(({ id }) => id)) : undefined;
    this.#bench.redraw();
  }

  #renderPages(pages: number, total: number): unknown {
    if (!total && this.#found) return html`<p class="summary" role="status">${t('nothingFound')}</p>`;
    if (pages < 2) return nothing;
    const page = this.#page;
    const button = (text: string, to: number): TemplateResult => {
      const isUseful = to !== page && to >= 0 && to < pages;
      const turn = (): void => {
        this.#page = to;
        document.querySelector('.table')?.scrollTo(0, 0);
        this.#bench.redraw();
      };
      return html`<button
        class="button quiet small"
        aria-disabled=${!isUseful}
        @click=${() => isUseful && turn()}
      >
        ${text}
      </button>`;
    };
    return html`<div class="row">
      ${button(t('previousRows'), page - 1)} ${button(t('nextRows'), page + 1)}
      ${button(t('lastRows'), pages - 1)}
      <span class="summary" role="status"
        >${t('rowsShown', { from: page * PAGE + 1, to: Math.min(total, (page + 1) * PAGE), total })}</span
      >
    </div>`;
  }

  readonly #skip = (event: Event): void => {
    event.preventDefault();
    focusSoon('#games-title');
  };

  /** As in a spreadsheet: Enter and the arrows go down and up a column. */
  readonly #onKey = (event: KeyboardEvent): void => {
    const { key, target, shiftKey } = event;
    if (undoByKey(this.#bench, event)) return focusIfLost('.table tbody:last-of-type textarea');
    const by = { Enter: shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[key];
    if (!by || event.isComposing || !(target instanceof HTMLTextAreaElement)) return;
    event.preventDefault();
    const cells = [
      ...document.querySelectorAll<HTMLTextAreaElement>(`.table [data-column="${target.dataset.column}"]`),
    ];
    const next = cells[cells.indexOf(target) + by];
    // A new row starts with its word.
    const cell =
      key === 'Enter' && next?.closest('.spare') ? next.closest('tr')?.querySelector('textarea') : next;
    cell?.focus();
    cell?.select();
  };
}
