import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { findCode } from '../../core/codes/find-code.js';
import type { Field } from '../../core/definition/form.js';
import { isTooLarge, MAX_MEGABYTES } from '../../core/lists/limits.js';
import { Calendar } from '../calendar/calendar.js';
import { wordLangField } from '../games/puzzles.js';
import { gameText, t } from '../language/translate.js';
import { openCode, openFiles } from '../open-files.js';
import { directionOf, fileButton, renderField, valueOf } from '../ui/controls.js';
import type { Workbench } from '../workbench.js';
import { readSource, sourceOf, withSource } from './reading.js';
import { renderReading, renderSheets } from './reading-view.js';
import { Table } from './table.js';

/** A longer text is not shown: a text field is slow with it, and its table is easier to correct. */
const MAX_SHOWN = 20_000;

const dateOrderField = (): Field => ({
  name: 'dateOrder',
  label: t('dateOrder'),
  options: [
    ['', t('automatic')],
    ['day-first', t('dayFirst')],
    ['month-first', t('monthFirst')],
  ],
});

/** The list's name, the box to paste into, and the table. */
export class WordsStep {
  readonly #bench: Workbench;
  readonly #table: Table;
  readonly #calendar: Calendar;
  /** Words that have yet to be added. */
  #more = '';

  constructor(bench: Workbench) {
    this.#bench = bench;
    this.#table = new Table(bench);
    this.#calendar = new Calendar(bench);
  }

  render(): TemplateResult {
    const bench = this.#bench;
    const { list, made, history } = bench;
    const { rows, source, settings } = list;
    // Until a row is edited, the table follows the text. After that, more text adds to it.
    const followsText = source ? source.text.length <= MAX_SHOWN : !rows.length;
    const hasUnclearDates = settings.dateOrder || made.checks.haveUnclearDates;
    const { size: warned } = this.#table.warned;
    const field = (shared: Field): TemplateResult =>
      renderField(shared, settings, (value) => {
        bench.set(shared.name, value);
        // The language decides which column of a header holds the words.
        if (source) bench.change(withSource(bench.list, { ...source }));
      });
    const tryExample = (): void => this.#setText(t('exampleList'));
    return html`<section class="no-print" aria-labelledby="words-title">
      <h2 id="words-title"><span class="step">1</span> ${t('stepWords')}</h2>
      ${followsText ? this.#renderText() : nothing}
      <div class="row">
        ${fileButton(t('openFile'), '.txt,.csv,.tsv,.xlsx,.json,.html', (files) => openFiles(bench, files), 'button quiet', true)}
        ${rows.length || source?.text ? nothing : html`<button class="button quiet" @click=${tryExample}>${t('tryExample')}</button>`}
      </div>
      <div class="fields">
        ${renderField({ name: 'name', label: t('listName'), type: 'text' }, { name: list.name }, (name) => bench.change({ name }))}
        ${field(wordLangField(list))} ${renderSheets(bench)}
        ${hasUnclearDates ? field(dateOrderField()) : nothing}
      </div>
      <p class="summary" role="status">
        ${rows.length ? t('rowCount', { count: rows.length }) : ''}${warned ? ` · ${t('warnedRows', { count: warned })}` : ''}
      </p>
      ${renderReading(bench)} ${this.#calendar.render()}
      ${rows.length || history.canUndo || history.canRedo ? this.#table.render() : nothing}
      ${followsText ? nothing : this.#renderMore()}
    </section>`;
  }

  /** @param isTyped Keys in a row are undone together. */
  #setText(text: string, isTyped = false): void {
    const bench = this.#bench;
    const { list } = bench;
    if (isTooLarge(text)) return bench.notify(gameText('listTooLarge', { max: MAX_MEGABYTES }), true);
    // What was said of one text's layout does not hold for the next.
    const layout = list.source?.text && text ? list.source.layout : {};
    bench.edit(withSource(list, { ...sourceOf(text, list), layout }), isTyped ? 'text' : undefined);
  }

  /** A link opens its puzzle. A long text goes straight to the table, since the field would be slow to take it. */
  #onPaste(event: ClipboardEvent, take: (text: string) => void): void {
    const text = event.clipboardData?.getData('text') ?? '';
    const hasCode = findCode(text) !== undefined;
    if (!hasCode && text.length <= MAX_SHOWN) return;
    event.preventDefault();
    if (hasCode) void openCode(this.#bench, text);
    else take(text);
  }

  #renderText(): TemplateResult {
    const text = this.#bench.list.source?.text ?? '';
    const onPaste = (event: ClipboardEvent): void => {
      const box = event.target;
      const around =
        box instanceof HTMLTextAreaElement
          ? [text.slice(0, box.selectionStart), text.slice(box.selectionEnd)]
          : [];
      // Another list altogether has a layout of its own.
      if (!around.join('').trim() && this.#bench.list.source)
        this.#bench.change({ source: { ...this.#bench.list.source, layout: {} } });
      this.#onPaste(event, (pasted) => this.#setText(around.join(pasted)));
    };
    return html`<div class="field">
      <label for="list">${t('paste')}</label>
      <textarea
        id="list"
        rows="6"
        spellcheck="false"
        dir=${directionOf(text)}
        aria-describedby="list-help"
        .value=${live(text)}
        @input=${(event: InputEvent) => this.#setText(valueOf(event), !/From(Paste|Drop)/.test(event.inputType))}
        @paste=${onPaste}
      ></textarea>
      <small id="list-help">${t('pasteHelp')}</small>
    </div>`;
  }

  #renderMore(): TemplateResult {
    const bench = this.#bench;
    const add = (text: string): boolean => {
      const { rows, leftOut } = readSource(sourceOf(text, bench.list), bench.list);
      if (rows.length) bench.edit({ rows: [...bench.list.rows, ...rows] });
      const said = leftOut.slice(0, 3).map(({ code, values }) => gameText(code, values));
      bench.notify([t('addedRows', { count: rows.length }), ...said].join(' '), said.length > 0);
      return !leftOut.length;
    };
    const onSubmit = (event: Event): void => {
      event.preventDefault();
      if (add(this.#more)) this.#more = '';
    };
    return html`<details>
      <summary>${t('pasteMore')}</summary>
      <form class="folded" @submit=${onSubmit}>
        <div class="field">
          <textarea
            id="more"
            rows="4"
            spellcheck="false"
            aria-label=${t('pasteMore')}
            .value=${live(this.#more)}
            @input=${(event: Event) => (this.#more = valueOf(event))}
            @paste=${(event: ClipboardEvent) => this.#onPaste(event, add)}
          ></textarea>
        </div>
        <div class="row"><button class="button quiet">${t('addRows')}</button></div>
      </form>
    </details>`;
  }
}
