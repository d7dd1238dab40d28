// What the reader guessed about the list, and the controls that override it.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Field } from '../../core/definition/form.js';
import { GAMES } from '../../core/games.js';
import { shorten } from '../../core/lists/problems.js';
import { COLUMNS, type ListColumn } from '../../core/lists/types.js';
import { hasLayout, withoutLayout } from '../list-layout.js';
import type { Workbench } from '../workbench.js';
import { renderField, valueOf } from './controls.js';

const AUTOMATIC = ['', 'Automatic'] as const;

const FIELDS: readonly Field[] = [
  {
    name: 'listHeader',
    label: 'The first row is',
    options: [AUTOMATIC, ['yes', 'A header'], ['no', 'An entry']],
  },
  {
    name: 'listSeparator',
    label: 'Between columns',
    type: 'text',
    help: 'Such as ; or ///, or tab, or none.',
  },
  { name: 'listRowSeparator', label: 'Between rows', type: 'text', help: 'Such as ; or \\n for a new line.' },
];

const DATES: Field = {
  name: 'listDates',
  label: 'Dates are',
  options: [AUTOMATIC, ['days', 'The days of a schedule'], ['clues', 'Clues']],
};

const BRACKETS: Field = {
  name: 'listBrackets',
  label: 'Brackets hold',
  options: [AUTOMATIC, ['remarks', 'Remarks, such as (f)'], ['clues', 'Clues']],
};

const COLUMN_LABELS: Readonly<Record<ListColumn, string>> = {
  word: 'Words',
  clue: 'Clues',
  date: 'Dates',
  remark: 'Remarks',
  also: 'Other right answers',
  image: 'Pictures',
  audio: 'Sounds',
  note: 'Notes',
  link: 'Links',
  ignore: 'Nothing to use',
};

const NOT_ON_CARDS = ['also', 'audio', 'note', 'link'] as const;

/** A sentence that names what the list holds and a pair of cards has no place for. */
function describeUnused({ draft, list }: Workbench): string[] {
  const {
    title,
    list: { rules },
  } = GAMES[draft.game];
  const unused = NOT_ON_CARDS.filter(
    (name) => rules.isPairs && list.entries.some((entry) => entry[name] && (name !== 'audio' || entry.clue)),
  );
  const names = unused.map((name) => COLUMN_LABELS[name].toLowerCase()).join(', ');
  return names ? [`${title} leaves these out of the puzzle: ${names}.`] : [];
}

function renderColumns(bench: Workbench): TemplateResult[] {
  const { columns = [] } = bench.list;
  const choose = (index: number, chosen: string): void => {
    // Giving the words to another column swaps the two.
    const others = columns.map(({ holds }) =>
      holds === chosen && holds !== 'ignore' ? columns[index].holds : holds,
    );
    bench.set('listColumns', others.map((holds, column) => (column === index ? chosen : holds)).join());
  };
  return columns.map(
    ({ holds, name }, index) =>
      html`<div class="field">
        <label for="column-${index}"
          >Column ${index + 1} ${name ? html`(<bdi>${shorten(name)}</bdi>)` : nothing}</label
        >
        <select id="column-${index}" @change=${(event: Event) => choose(index, valueOf(event))}>
          ${COLUMNS.map((role) => html`<option value=${role} .selected=${live(role === holds)}>${COLUMN_LABELS[role]}</option>`)}
        </select>
      </div>`,
  );
}

/** The name of the sheet that the list came from, and a choice of the others. */
export function renderSheets(bench: Workbench): unknown {
  const { sheet } = bench;
  if (!sheet || sheet.workbook.sheets.length < 2) return nothing;
  return html`<div class="field">
    <label for="sheet">Sheet</label>
    <select id="sheet" @change=${(event: Event) => bench.chooseSheet(valueOf(event))}>
      ${sheet.workbook.sheets.map((name) => html`<option value=${name} .selected=${live(name === sheet.name)}>${name}</option>`)}
    </select>
  </div>`;
}

export function renderReading(bench: Workbench): unknown {
  const { text, settings } = bench.draft;
  const { guesses = [] } = bench.list;
  if (!text.trim()) return nothing;
  const isOpen = (option: string, { name }: Field): unknown =>
    settings[name] || guesses.some((guess) => guess.option === option);
  const fields = [
    ...FIELDS,
    ...(isOpen('dates', DATES) ? [DATES] : []),
    ...(isOpen('brackets', BRACKETS) ? [BRACKETS] : []),
  ];
  const isChosen = hasLayout(settings);
  const reset = (): void => bench.change({ settings: withoutLayout(settings) });
  const said = [
    ...(isChosen ? ['The list is read as you chose below.'] : []),
    ...guesses.map(({ message }) => message),
    ...describeUnused(bench),
  ];
  return html`${said.length ? html`<p class="guesses">${said.join(' ')}</p>` : nothing}
    <details class="reading">
      <summary>Change how the list is read</summary>
      <div class="fields">${renderColumns(bench)} ${fields.map((field) => renderField(bench, field))}</div>
      <button class="button quiet" @click=${reset}>Make all automatic</button>
    </details>`;
}
