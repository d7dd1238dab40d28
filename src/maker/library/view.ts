import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { dateAt } from '../../core/calendar.js';
import { formatDate } from '../../i18n/format-date.js';
import { download } from '../../platform/download.js';
import { language, t } from '../language/translate.js';
import { openFiles } from '../open-files.js';
import { fileButton, focusSoon, valueOf } from '../ui/controls.js';
import type { Workbench } from '../workbench.js';
import { toBackup } from './backup.js';
import { combine, duplicate } from './combine.js';
import { DAYS_IN_BIN } from './library.js';
import type { List } from './list.js';
import { firstWords, nameOf } from './name.js';
import { ReportStore } from './report-store.js';
import { renderReports } from './reports-view.js';
import { matches, rowMatches } from './search.js';

/** All of the teacher's lists. */
export class LibraryView {
  readonly #bench: Workbench;
  readonly #ticked = new Set<string>();
  #query = '';
  /** Read when the library is first shown. */
  #reports?: ReportStore;

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  render(): TemplateResult {
    const bench = this.#bench;
    if (!this.#reports) void (this.#reports = new ReportStore(bench.redraw)).load();
    const { lists } = bench.library;
    const kept = lists.filter(({ deletedAt }) => !deletedAt);
    const query = this.#query;
    const found = kept.filter(
      (list) => !query.trim() || matches(list.name, query) || list.rows.some((row) => rowMatches(row, query)),
    );
    const ticked = kept.filter(({ id }) => this.#ticked.has(id)).reverse();
    const search = (event: Event): void => {
      this.#query = valueOf(event);
      bench.redraw();
    };
    const merge = (): void => {
      this.#ticked.clear();
      bench.add(combine(ticked, t('revision')));
      focusSoon('#name');
    };
    const save = (): void =>
      download(
        `jordle-library-${dateAt(Date.now())}.json`,
        new Blob([toBackup(kept)], { type: 'application/json' }),
      );
    return html`<section class="library" aria-labelledby="library-title">
      <h2 id="library-title" tabindex="-1">${t('library')}</h2>
      <div class="row">
        <div class="field">
          <input
            type="search"
            aria-label=${t('searchLists')}
            placeholder=${t('searchLists')}
            .value=${live(query)}
            @input=${search}
          />
        </div>
        <button class="button quiet" ?disabled=${ticked.length < 2} @click=${merge}>
          ${t('mergeLists')}
        </button>
      </div>
      ${
        found.length
          ? html`<ul class="lists">
              ${repeat(
                found,
                ({ id }) => id,
                (list) => this.#renderList(list),
              )}
            </ul>`
          : nothing
      }
      <p role="status" class="summary">${found.length ? '' : t(kept.length ? 'nothingFound' : 'noLists')}</p>
      ${this.#renderBin(lists.filter(({ deletedAt }) => deletedAt))}
      <hr />
      <p>${t('livesHere')}</p>
      ${bench.library.hasUnreadable ? html`<p class="warning">${t('unreadableLists')}</p>` : nothing}
      <div class="row">
        <button class="button" ?disabled=${!kept.length} @click=${save}>${t('saveBackup')}</button>
        ${fileButton(t('openBackup'), '.json', (files) => openFiles(bench, files))}
      </div>
      <hr />
      ${renderReports(bench, this.#reports, query)}
    </section>`;
  }

  #renderList(list: List): TemplateResult {
    const bench = this.#bench;
    const { id, rows, changedAt } = list;
    const name = nameOf(list);
    const tick = (): void => {
      if (!this.#ticked.delete(id)) this.#ticked.add(id);
      bench.redraw();
    };
    const open = (): void => {
      bench.open(list);
      focusSoon('#name');
    };
    const copy = (): void => bench.save(duplicate(list, t('copyOf', { name })));
    const remove = (): void => {
      bench.remove(list, t('deleted', { name }));
      focusSoon('.notices button');
    };
    return html`<li>
      <label class="check"
        ><input
          type="checkbox"
          aria-label=${t('tickList', { name })}
          .checked=${live(this.#ticked.has(id))}
          @change=${tick}
      /></label>
      <button class="open" @click=${open}>
        <b><bdi>${name}</bdi></b>
        <small>${t('rowCount', { count: rows.length })} · ${formatDate(dateAt(changedAt), language())}</small>
        <small class="sample"><bdi>${firstWords(list, 12)}</bdi></small>
      </button>
      <span class="row">
        <button class="button quiet small" @click=${copy}>
          ${t('duplicate')}<span class="unseen"> ${name}</span>
        </button>
        <button class="button quiet small" @click=${remove}>
          ${t('delete')}<span class="unseen"> ${name}</span>
        </button>
      </span>
    </li>`;
  }

  #renderBin(deleted: readonly List[]): unknown {
    if (!deleted.length) return nothing;
    const bringBack = (list: List): void => {
      this.#bench.save({ ...list, deletedAt: undefined });
      focusSoon('#library-title');
    };
    const renderList = (list: List): TemplateResult =>
      html`<li class="row">
        <bdi>${nameOf(list)}</bdi>
        <button class="button quiet small" @click=${() => bringBack(list)}>
          ${t('bringBack')}<span class="unseen"> ${nameOf(list)}</span>
        </button>
      </li>`;
    return html`<details>
      <summary>${t('bin', { count: DAYS_IN_BIN })}</summary>
      <ul class="bin">
        ${deleted.map(renderList)}
      </ul>
    </details>`;
  }
}
