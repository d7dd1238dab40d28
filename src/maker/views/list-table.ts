import { html, nothing, type TemplateResult } from 'lit';
import { addDays } from '../../core/calendar.js';
import type { ListRow } from '../../core/definition/game-definition.js';
import { type GameName, GAMES } from '../../core/games.js';
import type { Entry } from '../../core/lists/entry.js';
import { namesPicture } from '../../core/lists/pictures.js';
import { formatDate } from '../../i18n/format-date.js';
import { isDaily } from '../daily.js';
import { renderFace } from '../outputs/sheet.js';
import { pictureKey, withPicture } from '../puzzle.js';
import type { Workbench } from '../workbench.js';
import { fileButton, plural } from './controls.js';

const MAX_ROWS = 400;

export const showDay = (date: string): string =>
  formatDate(date, 'en-GB', { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' });

/** The day of each entry of a daily list; `undefined` for any other. */
export function daysOf({ draft, list: { entries }, today }: Workbench): string[] | undefined {
  if (!isDaily(draft) || !entries.length) return undefined;
  return entries.map(({ date }, index) => date ?? addDays(draft.settings.startDate || today, index));
}

function wordCell({ word, remark, also }: Entry): TemplateResult {
  return html`<bdi>${word.slice(0, 200)}${remark ? ` (${remark})` : ''}</bdi
    >${also ? html`<small>or <bdi>${also.join(' / ')}</bdi></small>` : nothing}`;
}

function clueCell({ clue = '', image, audio, note, link }: Entry): TemplateResult {
  const isLinked = [namesPicture(clue) && clue, image, audio].some(
    (file) => file && !file.startsWith('data:'),
  );
  const details = Object.entries({ Picture: image, Sound: audio, Note: note, Link: link });
  return html`<bdi>${clue}</bdi
    >${details.map(([name, text]) => (text ? html`<small>${name}: <bdi>${text.slice(0, 80)}</bdi></small>` : nothing))}${isLinked ? html`<small class="problem">A puzzle cannot load pictures or sounds from an address. Write a clue in words.</small>` : nothing}`;
}

/** What goes with a row's word: its clue and any added picture, or the second side of its card. */
function renderSide(row: ListRow, game: GameName): TemplateResult {
  const { pictureSides } = GAMES[game].maker;
  const { picture } = row;
  if (!pictureSides)
    return html`${picture ? renderFace({ image: picture, alt: 'Its picture' }) : nothing}${clueCell(picture ? { ...row, image: undefined } : row)}`;
  const pair = pictureSides(row);
  const isLinked =
    !picture && pair?.some((face) => typeof face !== 'string' && !face.image.startsWith('data:'));
  return html`${renderFace(pair?.[1] ?? '')}${isLinked ? html`<small class="problem">A puzzle cannot load pictures from a web address. Add it from your device.</small>` : nothing}`;
}

/** Where rows take pictures, this has the buttons to add and remove one. */
function secondCell(bench: Workbench, entry: Entry): TemplateResult {
  const { draft } = bench;
  if (!GAMES[draft.game].maker.takesPictures) return clueCell(entry);
  const { word } = entry;
  const isAdded = pictureKey(word) in draft.pictures;
  const remove = (event: Event): void => {
    (event.target as HTMLElement).parentElement?.querySelector('input')?.focus();
    bench.removePicture(word);
  };
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file?.type.startsWith('image/')) return;
    event.preventDefault();
    void bench.addPicture(word, file);
  };
  return html`<div class="card-cell" @drop=${onDrop}>
    <span>${renderSide(withPicture(entry, draft), draft.game)}</span>
    ${isAdded ? html`<button class="button quiet" @click=${remove}>Remove<span class="unseen"> the picture for ${word}</span></button>` : nothing}
    ${fileButton(html`Picture<span class="unseen"> for ${word}</span>`, 'image/*', (file) => bench.addPicture(word, file))}
  </div>`;
}

/** The entries as the game will play them, with each problem beside its row. */
export function renderListTable(bench: Workbench): unknown {
  const { draft, list } = bench;
  const { entries, problems } = list;
  if (!entries.length && !problems.length) return nothing;
  const { columns } = GAMES[draft.game].maker.text;
  const { isPairs } = GAMES[draft.game].list.rules;
  const days = daysOf(bench);
  const lines = draft.text.split(/\r\n?|\n/);
  const rows = [
    ...entries.slice(0, MAX_ROWS).map((entry, index) => ({
      line: entry.line,
      cells: html`<td>${wordCell(isPairs ? { ...entry, also: undefined } : entry)}</td>
        <td>${secondCell(bench, entry)}</td>
        ${days ? html`<td class="day">${showDay(days[index])}</td>` : nothing}`,
      isProblem: false,
    })),
    ...problems.slice(0, MAX_ROWS).map(({ line, message }) => ({
      line,
      cells: html`<td><bdi>${lines[line - 1]?.slice(0, 60)}</bdi></td>
        <td colspan=${days ? 2 : 1}>${message}</td>`,
      isProblem: true,
    })),
  ].sort((a, b) => a.line - b.line);
  const hidden = entries.length + problems.length - rows.length;
  return html`<div class="table" role="group" aria-label="The entries" tabindex="0">
    <table>
      <thead>
        <tr>
          ${['Line', ...columns, ...(days ? ['Day'] : [])].map((name) => html`<th scope="col">${name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ({ line, cells, isProblem }) =>
            html`<tr class=${isProblem ? 'problem' : ''}>
              <td>${line}</td>
              ${cells}
            </tr>`,
        )}
      </tbody>
    </table>
    ${hidden ? html`<p>${plural(hidden, 'more row')} not shown here.</p>` : nothing}
  </div>`;
}
