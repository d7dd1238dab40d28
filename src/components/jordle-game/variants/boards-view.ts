import { html, nothing, type ReactiveController } from 'lit';
import { isOver } from '../../../core/jordle/grid.js';
import type { Round } from '../../../core/jordle/state.js';
import { boardsOf } from '../../../core/jordle/variants/boards.js';
import { watch } from '../../../core/watch.js';
import type { GridRow } from '../../jordle-grid/jordle-grid.js';
import { shake } from '../../jordle-grid/shake.js';
import { addStyles } from '../../shared/sheets.js';
import { SizeWatch } from '../../shared/size-watch.js';
import type { GameContext } from '../context.js';
import type { LoadedWords, OwnWordView } from '../loaded-words.js';
import { renderBoard } from './board.js';
import { describeBoard } from './board-speech.js';
import { boardsStyles } from './boards.styles.js';
import { markKeys } from './key-marks.js';
import { planBoards } from './plan-boards.js';
import { followScrolling, renderRail } from './rail.js';
import { withKeysFor } from './support.js';

/** Heights in em, as in the styles: of two lines of a clue, and of a picture. */
const CLUE_TEXT = 2.125;
const CLUE_PICTURE = 3.5;
const MAX_CELLS_ACROSS = 4;

/** Draws several boards in the grid's place. */
export class BoardsView implements ReactiveController {
  readonly #game: GameContext;
  readonly #size = new SizeWatch(({ inlineSize, blockSize }, target) => {
    const em = parseFloat(getComputedStyle(target).fontSize);
    if (inlineSize) this.#room = { width: inlineSize / em, height: blockSize / em, em };
    this.#game.host.update();
  });
  /** Measured before the first paint. */
  #room = { width: 22, height: 24, em: 16 };
  /** The solved boards that the player has opened again, by round and place. */
  readonly #unfolded = new Set<string>();
  readonly #hasMoved = watch();
  readonly #hasAlerted = watch();
  readonly #hasHinted = watch();

  constructor(game: GameContext) {
    this.#game = game;
    game.host.element.addController(this);
    game.host.element.shadowRoot?.addEventListener('keydown', this.#onKeyDown);
  }

  render(round: Round, words: LoadedWords): OwnWordView {
    const { host } = this.#game;
    const boards = boardsOf(round);
    const views = boards.map((board, index) =>
      words.view?.(withKeysFor(board, round.puzzle.answers ?? [], words.source), `clue-${index + 1}`),
    );
    const hasText =
      boards.some(({ puzzle }) => puzzle.clue ?? puzzle.remark ?? puzzle.audio) || host.settings.speak;
    const clue = (hasText ? CLUE_TEXT : 0) + (boards.some(({ puzzle }) => puzzle.image) ? CLUE_PICTURE : 0);
    const rows = round.maxGuesses + Number(round.phase === 'lost');
    const plan = planBoards({ ...this.#room, boards: boards.length, rows, tiles: round.answer.length, clue });
    const { em } = this.#room;
    const { columns, across, tileWidth, tileHeight } = plan;
    const cellsAcross = Math.min(MAX_CELLS_ACROSS, Math.max(columns, Math.ceil(boards.length / 2)));
    addStyles(host.element, boardsStyles);

    const grid = (shown: readonly GridRow[]): unknown =>
      html`<div
          class="boards"
          part="grid"
          @scroll=${this.#followScrolling}
          @transitionend=${this.#followScrolling}
          dir=${round.alphabet.rtl ? 'rtl' : 'ltr'}
          .style=${`--_columns:${columns};--_across:${across};--_lines:${Math.ceil(round.answer.length / across)};--_w:${tileWidth * em}px;--_h:${tileHeight * em}px`}
        >
          ${boards.map((board, index) => {
            const canFold = board.phase === 'won' && !isOver(round);
            return renderBoard(host, {
              board,
              index,
              plan,
              canFold,
              isFolded: canFold && !this.#unfolded.has(`${round.id} ${index}`),
              clue: views[index]?.clue,
              draft: shown[round.rows.length]?.tiles ?? [],
              onPress: () => this.#goTo(index),
            });
          })}
        </div>
        ${plan.hasRail ? renderRail(boards, (index) => this.#show(index)) : nothing}`;
    return { keyRows: views[0]?.keyRows, grid, markKey: markKeys(host, boards, cellsAcross) };
  }

  hostUpdated(): void {
    const { host, session } = this.#game;
    const scroller = host.find('.boards');
    this.#size.watch(scroller ?? undefined);
    if (!scroller) return;
    const { rows, draft, hints } = session?.state.round ?? {};
    const active = [...scroller.querySelectorAll('.active')];
    if (this.#hasMoved(rows?.length, draft, this.#room)) keepOneInView(scroller, active);
    if (this.#hasHinted(hints) && hints) this.#showHinted();
    followScrolling(scroller);
    const alert = host.find('.lines [role=alert]')?.textContent;
    if (this.#hasAlerted(alert) && alert) active.forEach(shake);
  }

  /** Brings a board into view, and says it. One that is solved is opened, or folded again. */
  #goTo(index: number): void {
    const { host, session } = this.#game;
    const round = session?.state.round;
    const board = round?.puzzle.boards && boardsOf(round).at(index);
    if (!board) return;
    const name = `${round.id} ${index}`;
    if (board.phase === 'won' && !this.#unfolded.delete(name)) this.#unfolded.add(name);
    host.announce(describeBoard(host, board, index));
    this.#show(index);
  }

  #show(index: number): void {
    this.#game.host.find(`.boards > :nth-child(${index + 1})`)?.scrollIntoView({ block: 'nearest' });
  }

  #showHinted(): void {
    const round = this.#game.session?.state.round;
    const scroller = this.#game.host.find('.boards');
    if (!round || !scroller) return;
    const { advice, revealed, answer } = round;
    const index = advice?.board ?? Math.floor((revealed?.at(-1) ?? 0) / answer.length);
    keepOneInView(scroller, [...scroller.children[index].querySelectorAll('.active')]);
  }

  readonly #followScrolling = (): void => {
    const scroller = this.#game.host.find('.boards');
    if (scroller) followScrolling(scroller);
  };

  readonly #onKeyDown = (event: Event): void => {
    if (!(event instanceof KeyboardEvent) || event.ctrlKey || event.metaKey || event.altKey) return;
    const isOurs = event
      .composedPath()
      .every((node) => !(node instanceof Element && node.matches('slot, dialog, textarea')));
    if (!isOurs || !/^[1-8]$/.test(event.key) || !this.#game.host.find('.boards')) return;
    event.preventDefault();
    event.stopPropagation();
    this.#goTo(Number(event.key) - 1);
  };
}

/** If the row being typed shows on no board, scrolls to the nearest. */
function keepOneInView(scroller: Element, rows: readonly Element[]): void {
  const { top, bottom } = scroller.getBoundingClientRect();
  const distances = rows.map((row) => {
    const box = row.getBoundingClientRect();
    return Math.max(0, box.bottom - bottom) + Math.min(0, box.top - top);
  });
  scroller.scrollTop += distances.sort((a, b) => Math.abs(a) - Math.abs(b))[0] ?? 0;
}
