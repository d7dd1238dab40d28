// What the reader guessed about a text, and the controls that override it.
import { html, nothing, type TemplateResult } from 'lit';
import type { Field, FormValues, Option } from '../../core/definition/form.js';
import { shorten } from '../../core/lists/problems.js';
import { COLUMNS, type ListGuess } from '../../core/lists/types.js';
import { gameText, t } from '../language/translate.js';
import type { Source } from '../library/list.js';
import { openSheet } from '../open-files.js';
import { renderField } from '../ui/controls.js';
import type { Workbench } from '../workbench.js';
import { COLUMN_NAMES } from './columns.js';
import { type Reading, readSource, withSource } from './reading.js';

const MAX_LEFT_OUT = 5;

/** The maker draws often, and reads each text once. */
const readings = new WeakMap<Source, Reading>();

/** Nothing for what the table itself makes plain. */
function describeGuess({ option, value }: ListGuess): string | undefined {
  if (option === 'header') return value === false ? undefined : t(value ? 'guessHeader' : 'guessTitle');
  if (option === 'dates') return t(value === 'days' ? 'guessDays' : 'guessDateClues');
  if (option === 'brackets') return t(value === 'clues' ? 'guessBracketClues' : 'guessRemarks');
  return option === 'rowSeparator' ? t('guessRows') : undefined;
}

function describeReading({ guesses = [], columns = [] }: Reading): string {
  const ignored = columns.flatMap(({ holds, name }, place) =>
    holds === 'ignore' && name ? t('guessIgnored', { number: place + 1, name: shorten(name) }) : [],
  );
  const [word, clue] = ['word', 'clue'].map((role) => columns.findIndex(({ holds }) => holds === role));
  const isTurned = clue >= 0 && clue < word && guesses.some(({ option }) => option === 'columns');
  return [...new Set([...guesses.map(describeGuess), isTurned && t('guessClueFirst'), ...ignored])]
    .filter(Boolean)
    .join(' ');
}

function layoutFields({ guesses = [] }: Reading, layout: FormValues): Field[] {
  const automatic: Option = ['', t('automatic')];
  const isOpen = (name: string): unknown => layout[name] || guesses.some(({ option }) => option === name);
  const sometimes: Field[] = [
    {
      name: 'dates',
      label: t('datesAre'),
      options: [automatic, ['days', t('datesDays')], ['clues', t('columnClue')]],
    },
    {
      name: 'brackets',
      label: t('bracketsHold'),
      options: [automatic, ['remarks', t('columnRemark')], ['clues', t('columnClue')]],
    },
  ];
  return [
    {
      name: 'header',
      label: t('firstLineIs'),
      options: [automatic, ['yes', t('aHeader')], ['no', t('anEntry')]],
    },
    { name: 'separator', label: t('separator'), type: 'text', help: t('separatorHelp') },
    { name: 'rowSeparator', label: t('rowSeparator'), type: 'text', help: t('rowSeparatorHelp') },
    ...sometimes.filter(({ name }) => isOpen(name)),
  ];
}

function renderColumns({ columns = [] }: Reading, set: (value: string) => void): TemplateResult[] {
  const options = COLUMNS.map((role): Option => [role, t(COLUMN_NAMES[role])]);
  return columns.map(({ holds, name }, index) => {
    const label = `${t('columnNumber', { number: index + 1 })}${name && ` (${shorten(name)})`}`;
    // Giving the words to another column swaps the two.
    const choose = (chosen: string): void =>
      set(
        columns
          .map((other, column) =>
            column === index ? chosen : other.holds === chosen && chosen !== 'ignore' ? holds : other.holds,
          )
          .join(),
      );
    return renderField({ name: `column-${index}`, label, options, suggested: holds }, {}, choose);
  });
}

/** The name of the sheet that the list came from, and a choice of the others. */
export function renderSheets(bench: Workbench): unknown {
  const { workbook: open, list } = bench;
  if (!open || open.text !== list.source?.text || open.workbook.sheets.length < 2) return nothing;
  const field: Field = {
    name: 'sheet',
    label: t('sheet'),
    options: open.workbook.sheets.map((name) => [name, name]),
  };
  return renderField(
    field,
    { sheet: open.name },
    (name) => void bench.attempt(() => openSheet(bench, list, open.workbook, open.fileName, name)),
  );
}

export function renderReading(bench: Workbench): unknown {
  // What was last checked, so that a long text is not read at each key.
  const { list } = bench.made;
  const { source } = list;
  if (!source?.text.trim() || !bench.list.source) return nothing;
  const reading = readings.get(source) ?? readSource(source, list);
  readings.set(source, reading);
  const { layout } = bench.list.source;
  const setLayout = (other: FormValues): void =>
    bench.edit(withSource(bench.list, { ...source, ...bench.list.source, layout: other }), 'layout');
  const set = (name: string) => (value: string) => setLayout({ ...layout, [name]: value || undefined });
  const said = describeReading(reading);
  const leftOut = reading.leftOut
    .slice(0, MAX_LEFT_OUT)
    .map(({ line, code, values }) => gameText('listProblem', { line, message: gameText(code, values) }));
  const more = reading.leftOut.length - MAX_LEFT_OUT;
  return html`${said ? html`<p class="guesses">${said}</p>` : nothing}
    ${leftOut.length ? html`<p class="warning">${leftOut.join(' ')} ${more > 0 ? gameText('moreProblems', { count: more }) : ''}</p>` : nothing}
    <details>
      <summary>${t('changeReading')}</summary>
      <div class="folded fields">
        ${renderColumns(reading, set('columns'))}
        ${layoutFields(reading, layout).map((field) => renderField(field, layout, set(field.name)))}
      </div>
      <button class="button quiet" @click=${() => setLayout({})}>${t('allAutomatic')}</button>
    </details>`;
}
