// One row of the table.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../../components/shared/icons.js';
import { SOUND_ICON } from '../../components/shared/media.js';
import { GAME_NAMES, GAMES } from '../../core/games.js';
import { isTooLarge, MAX_BYTES } from '../../core/lists/limits.js';
import { GAME_ICONS } from '../games/icons.js';
import { gameText, t } from '../language/translate.js';
import type { Row } from '../library/list.js';
import { directionOf, fileButton, focusSoon, valueOf } from '../ui/controls.js';
import type { Workbench } from '../workbench.js';
import type { RowCheck } from './checks.js';
import { COLUMN_NAMES, type TextColumn } from './columns.js';
import { fillDown, insertAfter, removeRow, setCells } from './edits.js';
import { readPicture, readSound } from './media.js';
import { readSource, sourceOf } from './reading.js';
import { warningsOf } from './warnings.js';

const PICTURE_ICON = 'M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 4M15.5 9h.01';
const REMOVE_ICON = 'M6 6l12 12M18 6L6 18';
const DELETE_ICON = 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13';

const MEDIA = {
  image: {
    read: readPicture,
    accept: 'image/*',
    icon: PICTURE_ICON,
    add: 'addPicture',
    remove: 'removePicture',
  },
  audio: { read: readSound, accept: 'audio/*', icon: SOUND_ICON, add: 'addSound', remove: 'removeSound' },
} as const;
type Medium = keyof typeof MEDIA;

const addMedium = (bench: Workbench, { id }: Row, medium: Medium, file: File): Promise<void> =>
  bench.attempt(async () => {
    const listId = bench.list.id;
    const address = await MEDIA[medium].read(file);
    if (listId === bench.list.id) bench.edit({ rows: setCells(bench.list.rows, id, { [medium]: address }) });
  });

const iconButton = (label: string, path: string, act: () => unknown): TemplateResult =>
  html`<button class="tool" title=${label} aria-label=${label} @click=${act}>${icon(path)}</button>`;

function renderMedium(bench: Workbench, row: Row, number: number, medium: Medium): TemplateResult {
  const { accept, icon: path, add, remove } = MEDIA[medium];
  const address = row[medium];
  const label = t(add, { number });
  if (!address)
    return fileButton(
      html`<span title=${label}>${icon(path)}</span><span class="unseen">${label}</span>`,
      accept,
      ([file]) => addMedium(bench, row, medium, file),
      'tool',
    );
  const clear = (): void => {
    bench.edit({ rows: setCells(bench.list.rows, row.id, { [medium]: undefined }) });
    focusSoon(`[data-row="${row.id}"] [accept="${accept}"]`);
  };
  // The maker asks no other site for anything.
  const isAdded = address.startsWith('data:');
  const shown = !isAdded
    ? html`<span class="tool" title=${address}>${icon(path)}</span>`
    : medium === 'image'
      ? html`<img src=${address} alt=${row.word ?? ''} />`
      : iconButton(gameText('playSound'), path, () => new Audio(address).play());
  return html`<span class="medium">${shown}${iconButton(t(remove, { number }), REMOVE_ICON, clear)}</span>`;
}

function renderCell(bench: Workbench, row: Row, number: number, column: TextColumn): TemplateResult {
  const value = row[column] ?? '';
  const name = t(COLUMN_NAMES[column]);
  const onInput = (event: Event): void =>
    bench.edit(
      { rows: setCells(bench.list.rows, row.id, { [column]: valueOf(event).replaceAll('\n', ' ') }) },
      `${row.id} ${column}`,
    );
  // Several lines, or a spreadsheet's cells, are rows of their own. One column beside the words fills down.
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text').trim() ?? '';
    if (!/[\n\t]/.test(text)) return;
    event.preventDefault();
    if (column !== 'word' && !text.includes('\t') && !isTooLarge(text))
      return bench.edit({ rows: fillDown(bench.list.rows, row.id, column, text.split(/\r?\n/)) });
    const { rows, leftOut } = readSource(sourceOf(text.slice(0, MAX_BYTES + 1), bench.list), bench.list);
    bench.edit({ rows: insertAfter(bench.list.rows, row.id, rows) });
    if (leftOut.length) bench.notify(gameText(leftOut[0].code, leftOut[0].values), true);
  };
  return html`<td class="text ${column}">
    <textarea
      rows="1"
      data-column=${column}
      aria-label=${t('cell', { column: name, number })}
      placeholder=${name}
      spellcheck="false"
      autocapitalize="off"
      dir=${directionOf(value)}
      .value=${live(value)}
      @input=${onInput}
      @paste=${onPaste}
    ></textarea>
  </td>`;
}

function renderGames({ games }: RowCheck): TemplateResult {
  const icons = GAME_NAMES.map(
    (game) =>
      html`<span class=${games.includes(game) ? 'plays' : 'cannot'} title=${gameText(GAMES[game].titleKey)}
        >${icon(GAME_ICONS[game])}</span
      >`,
  );
  const names = games.map((game) => gameText(GAMES[game].titleKey)).join(', ');
  return html`<span
    role="img"
    aria-label=${games.length === GAME_NAMES.length ? t('allGames') : names || t('none')}
    >${icons}</span
  >`;
}

/** @param isSpare It is the empty row at the end, which typing makes a real one. */
export function renderRow(
  bench: Workbench,
  row: Row,
  number: number,
  columns: readonly TextColumn[],
  isSpare: boolean,
): TemplateResult {
  const check = bench.made.checks.rows.get(row.id);
  const warnings = warningsOf(row, bench.made);
  const remove = (): void => {
    const { rows } = bench.list;
    bench.edit({ rows: removeRow(rows, row.id) });
    const next = rows.at(number) ?? rows.at(number - 2);
    focusSoon(next && next !== row ? `[data-row="${next.id}"] .delete button` : '#undo');
  };
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    const medium = /^(image|audio)\//.exec(file?.type ?? '')?.[1];
    if (!file || !medium || isSpare) return;
    event.preventDefault();
    void addMedium(bench, row, medium === 'image' ? medium : 'audio', file);
  };
  return html`<tbody
    data-row=${row.id}
    class=${isSpare ? 'spare' : warnings.length ? 'problem' : nothing}
    @drop=${onDrop}
  >
    <tr>
      <th scope="row">
        ${isSpare ? html`<span aria-hidden="true">+</span><span class="unseen">${t('newRow')}</span>` : number}
      </th>
      ${columns.map((column) => renderCell(bench, row, number, column))}
      <td class="media">
        ${isSpare ? nothing : [renderMedium(bench, row, number, 'image'), renderMedium(bench, row, number, 'audio')]}
      </td>
      <td class="in-games">${check && row.word ? renderGames(check) : nothing}</td>
      <td class="delete">
        ${isSpare ? nothing : iconButton(t('deleteRow', { number }), DELETE_ICON, remove)}
      </td>
    </tr>
    ${
      warnings.length
        ? html`<tr>
            <td class="said" colspan=${columns.length + 4}>${warnings.join(' ')}</td>
          </tr>`
        : nothing
    }
  </tbody>`;
}
