import { html, nothing, type TemplateResult } from 'lit';
import { isOpen, slotAt } from '../../core/crossword/progress.js';
import { type Direction, DIRECTIONS, type Slot } from '../../core/crossword/puzzle.js';
import { iconButton } from '../shared/icons.js';
import type { CrosswordContext, Play } from './context.js';
import { describeLetters, nameOf } from './speech.js';

/** A clue's text, with its remark and its lengths. */
const renderText = (text: string, { entry: { remark }, lengths }: Slot): TemplateResult =>
  html`<span dir="auto"
    >${text}${remark ? html`${' '}<bdi>(${remark})</bdi>` : nothing}
    <span class="lengths" dir="ltr">${lengths && `(${lengths})`}</span></span
  >`;

/** The clue of the word in hand, between buttons for its neighbours. `news` takes the place of its name. */
export function renderClueBar(game: CrosswordContext, play: Play, news: string): TemplateResult {
  const { puzzle, progress } = play;
  const current = slotAt(progress, puzzle);
  const clues = puzzle.slots.map((slot) => ({ slot, ...game.clueOf(slot, puzzle) }));
  const sizeOf = ({ slot, text, picture, sound }: (typeof clues)[number]): number =>
    `${text}${slot.entry.remark ?? ''}${slot.lengths}`.length + (picture ? 30 : 0) + (sound ? 8 : 0);
  const longest = clues.reduce((a, b) => (sizeOf(b) > sizeOf(a) ? b : a));
  const { picture, sound, text } = game.clueOf(current, puzzle);
  const step = (by: 1 | -1) => (): unknown => game.move({ type: 'next', by });
  const name = nameOf(game, current);
  // An unseen copy of the longest clue holds the bar's height, so that the grid does not jump.
  return html`<div class="clue-bar ${clues.some((clue) => clue.picture) ? 'pictures' : ''}">
    ${iconButton(game.t('previousClue'), 'M14.5 6l-6 6 6 6', step(-1), 'previous-button')}
    <div part="clue" id="clue" tabindex="0" role="group" aria-label=${name}>
      <div>
        ${picture}${sound}
        <p>
          <b part="status" class=${news ? 'news' : nothing}>${news || name}</b>${renderText(text, current)}
          <span class="unseen">${describeLetters(game, play, current)}</span>
        </p>
      </div>
      <div class="room" aria-hidden="true">
        ${longest.picture ? html`<i></i>` : nothing}${longest.sound ? html`<i class="sound"></i>` : nothing}
        <p><b>${name}</b>${renderText(longest.text, longest.slot)}</p>
      </div>
    </div>
    ${iconButton(game.t('nextClue'), 'M9.5 6l6 6-6 6', step(1), 'next-button')}
  </div>`;
}

/**
 * Every clue, and what else there is to say of the grid.
 * @param onPick Given where the list is in a dialog. Beside the grid, Tab already goes through the clues.
 */
export function renderClueLists(
  game: CrosswordContext,
  { puzzle, progress }: Play,
  onPick?: () => void,
): TemplateResult {
  const current = game.phase === 'playing' && slotAt(progress, puzzle);
  const renderItem = (slot: Slot): TemplateResult => {
    const { picture, sound, text } = game.clueOf(slot, puzzle);
    const isFull = !slot.cells.some((cell) => isOpen(progress, cell));
    const pick = (): void => {
      onPick?.();
      game.move({ type: 'slot', index: puzzle.slots.indexOf(slot) });
      game.host.element.focus({ preventScroll: true });
    };
    const crosses = current && slot.cells.includes(progress.cursor);
    // prettier-ignore
    return html`<li part="list-clue${slot === current ? ' current' : ''}${current && isFull ? ' filled' : ''}" class=${crosses ? 'crosses' : nothing}>
      <button tabindex=${onPick ? 0 : -1} aria-current=${slot === current} ?autofocus=${onPick && slot === current} @click=${pick}
      ><b>${slot.number}</b> ${picture}${renderText(text, slot)}</button>${sound}</li>`;
  };
  const renderList = (direction: Direction): unknown => {
    const slots = puzzle.slots.filter((slot) => slot.direction === direction);
    return slots.length
      ? html`<section>
          <h3>${game.t(direction)}</h3>
          <ol tabindex=${onPick ? nothing : 0} aria-label=${game.t(direction)}>
            ${slots.map(renderItem)}
          </ol>
        </section>`
      : nothing;
  };
  const notes = [game.leftOut, ...(puzzle.about ?? [])].filter(Boolean).join(' · ');
  return html`<div part="clues">
    ${DIRECTIONS.map(renderList)}${notes ? html`<p part="about" class="left-out" dir="auto" tabindex="0">${notes}</p>` : nothing}
  </div>`;
}
