import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { daysBetween } from '../../core/calendar.js';
import { GAME_NAMES, GAMES } from '../../core/games.js';
import { emptyDraft } from '../draft.js';
import { withoutLayout } from '../list-layout.js';
import { holdsCode } from '../reopen.js';
import type { Workbench } from '../workbench.js';
import { choices, fileButton, plural, renderField, valueOf } from './controls.js';
import { renderReading, renderSheets } from './list-reading.js';
import { daysOf, renderListTable, showDay } from './list-table.js';

const GAME_CHOICES = GAME_NAMES.map((name) => {
  const { title, maker } = GAMES[name];
  return [name, html`<b>${title}</b> <small>${maker.text.summary}</small>`] as const;
});

const DATE_ORDER = {
  name: 'dateOrder',
  label: 'A date such as 03/04/2027 means',
  options: [
    ['', 'Choose…'],
    ['day-first', '3 April: day first'],
    ['month-first', 'March 4: month first'],
  ],
} as const;

function describeList({ draft, list: { entries, problems } }: Workbench): string {
  const { withoutList, rowNoun } = GAMES[draft.game].maker.text;
  if (!draft.text.trim()) return withoutList;
  const ready = `${plural(entries.length, rowNoun)} ready`;
  // A row with a bad address plays without it.
  const { length: leftOut } = problems.filter(({ code }) => code !== 'listBadAddress');
  if (leftOut) return `${ready}. ${plural(leftOut, 'row')} left out: the table says why.`;
  return problems.length ? `${ready}. The table shows an address that is not used.` : `${ready}.`;
}

function describeSchedule(bench: Workbench): string {
  const days = daysOf(bench)?.sort();
  if (!days) return '';
  const [first, last] = [days[0], days[days.length - 1]];
  const gaps = daysBetween(first, last) + 1 - days.length;
  const span = `The first word is on ${showDay(first)}. The list ${last < bench.today ? 'ran' : 'runs'} out after ${showDay(last)}`;
  if (!bench.list.entries[0].date) return `${span}, and then starts again.`;
  return `${span}.${gaps ? ` Days in between with no word: ${gaps}.` : ''}`;
}

export function renderListStep(bench: Workbench): TemplateResult {
  const { draft, list } = bench;
  const { maker } = GAMES[draft.game];
  const asksDateOrder =
    draft.settings.dateOrder || list.problems.some(({ code }) => code === 'listUnclearDate');
  const onReopen = (event: Event): void => {
    event.preventDefault();
    void bench.openCode(new FormData(event.target as HTMLFormElement).get('code') as string);
  };
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text') ?? '';
    const box = event.target;
    const replacesAll =
      box instanceof HTMLTextAreaElement && box.selectionEnd - box.selectionStart === box.value.length;
    if (!holdsCode(text))
      return replacesAll ? bench.change({ settings: withoutLayout(draft.settings) }, true) : undefined;
    event.preventDefault();
    void bench.openCode(text);
  };
  const startOver = (): void =>
    bench.replace({ ...emptyDraft, game: draft.game, address: draft.address }, 'Cleared.');
  const tryExample = (): void =>
    bench.change({ text: maker.exampleList, settings: withoutLayout(draft.settings) });
  return html`<section aria-labelledby="list-title">
    <h2 id="list-title"><span class="step">1</span> Game and words</h2>
    ${choices('Game', GAME_CHOICES, draft.game, (game) => bench.change({ game }))}
    <div class="field">
      <label for="list">Paste your list, or drop a file on this page</label>
      <textarea
        id="list"
        rows="7"
        spellcheck="false"
        dir="auto"
        aria-describedby="list-help"
        .value=${live(draft.text)}
        @input=${(event: Event) => bench.change({ text: valueOf(event) }, true)}
        @paste=${onPaste}
      ></textarea>
      <small id="list-help"> ${maker.text.listHelp} </small>
    </div>
    <div class="row">
      ${fileButton('Open .txt, .csv or .xlsx', '.txt,.csv,.tsv,.xlsx,.json,.html', (file) => bench.openFile(file))}
      <button class="button quiet" @click=${draft.text ? startOver : tryExample}>
        ${draft.text ? 'Start over' : 'Try an example'}
      </button>
    </div>
    ${renderSheets(bench)}
    <p role="status" class=${list.problems.length ? 'warning' : 'summary'}>
      ${describeList(bench)} ${describeSchedule(bench)}
    </p>
    ${asksDateOrder ? renderField(bench, DATE_ORDER) : nothing} ${renderListTable(bench)}
    ${renderReading(bench)}
    <details>
      <summary>Edit a puzzle that you made before</summary>
      <form class="row" @submit=${onReopen}>
        <div class="field">
          <label for="code">Its link, code or snippet</label><input id="code" name="code" required />
        </div>
        <button class="button quiet">Open</button>
      </form>
    </details>
  </section>`;
}
