import type { ReactiveController } from 'lit';
import { Feature } from '../shared/feature.js';
import { Loader } from '../shared/loader.js';
import type { Shell } from '../shared/game-host.js';
import { Stopwatch } from '../shared/stopwatch.js';
import { Visibility } from '../shared/visibility.js';
import {
  type Board,
  closeMiss,
  countMisses,
  createBoard,
  isFinished,
  pickCard,
} from '../../core/concentration/board.js';
import { dealCards, randomForRound } from '../../core/concentration/deal.js';
import { type Face, faceText, type Pair } from '../../core/concentration/faces.js';
import type { ConcentrationSettings } from '../../core/concentration/settings.js';
import { formatDuration } from '../../core/duration.js';
import { snapshot } from '../../core/freeze.js';
import { watch } from '../../core/watch.js';
import { concentrationMessages } from '../../i18n/en/concentration.js';
import type { Translate } from '../../i18n/format.js';
import { withTimeout, importFresh } from '../../platform/lazy.js';
import { mayHaveSaved } from '../../platform/saved-data.js';
import type { ConcentrationPhase } from './events.js';
import type Saving from './saving.js';

interface Resumed {
  readonly seed: string;
  readonly milliseconds: number;
  readonly replay: (dealt: Board) => Board;
}

/** One board from its deal to its end. */
export class Session implements ReactiveController {
  readonly shell: Shell<ConcentrationSettings>;
  readonly t: Translate<typeof concentrationMessages>;
  readonly loader: Loader;
  /** Times the preview, then the game. */
  readonly clock = new Stopwatch();
  readonly saving = new Feature<Saving, Session>(this, () => import('./saving.js'));
  board?: Board;
  own?: readonly Pair[];
  /** These two give the layout. */
  seed = '';
  round = 0;
  resumed?: Resumed;
  /** Set when the faces are not plain letters. */
  drawOwnFace?: (face: Face) => unknown;
  #stage: 'dealt' | 'preview' | 'playing' | 'won' | 'quit' = 'dealt';
  readonly #hasChanged = watch();
  readonly #missClock = new Stopwatch();
  readonly #visibility: Visibility;

  constructor(shell: Shell<ConcentrationSettings>) {
    this.shell = shell;
    this.t = shell.localizer.for(concentrationMessages);
    this.loader = new Loader(
      shell,
      (isCurrent) => this.#load(isCurrent),
      () => this.sync(),
    );
    this.#visibility = new Visibility(shell.host);
    shell.host.addController(this);
  }

  get phase(): ConcentrationPhase {
    if (this.loader.problem) return 'error';
    if (this.shell.welcoming) return 'welcome';
    return this.#stage === 'dealt' ? 'loading' : this.#stage;
  }

  /** Milliseconds of the preview that are left. */
  get previewLeft(): number {
    return this.shell.settings.previewSeconds * 1000 - this.clock.elapsed;
  }

  get time(): string {
    return formatDuration(this.clock.elapsed);
  }

  /** A card's face, if the player can see it. */
  shownFace(card: number): Face | null {
    const { board } = this;
    const isUp = this.phase === 'preview' || board?.up.includes(card) || board?.matched.includes(card);
    return (isUp && board?.cards[card - 1]) || null;
  }

  hostUpdate(): void {
    this.sync();
  }

  hostUpdated(): void {
    this.advance();
  }

  hostDisconnected(): void {
    this.#runClocks();
  }

  /** Deals anew if the settings call for another board. */
  sync(): void {
    const { settings, needsPreset } = this.shell;
    const { size, pairs, seed, players } = settings;
    if (!this.#hasChanged(size, pairs, seed, players, needsPreset)) return;
    this.own = undefined;
    this.deal(0);
  }

  /** Moves on to the next stage where it is due. */
  advance(): void {
    this.sync();
    const { board, shell } = this;
    // Letters have nothing to wait for, so that `restart()` takes effect at once.
    if (board && this.phase === 'loading' && !(this.own && this.loader.isBusy)) {
      this.#stage = 'preview';
      shell.update();
      shell.emit('start', { pairs: board.pairs.length });
    }
    if (this.previewLeft <= 0 || this.resumed) this.endPreview();
    this.#runClocks();
  }

  restart(): void {
    this.sync();
    this.deal(this.round + 1);
    this.advance();
  }

  endPreview(): void {
    if (this.phase !== 'preview') return;
    this.#stage = 'playing';
    this.clock.reset(this.resumed?.milliseconds);
    this.shell.update();
    this.shell.emit('ready', {});
  }

  pick(card: number): void {
    this.advance();
    const { board: before, shell, t } = this;
    if (!before || this.phase !== 'playing') return;
    const board = (this.board = pickCard(before, card));
    if (board === before) return;
    this.#missClock.reset();
    shell.announce(t('cardUp', { card, face: faceText(board.cards[card - 1] as Face) }));
    const moves = board.moves.length;
    if (moves === before.moves.length) return;
    const end = isFinished(board) && this.#end(board, 'won');
    shell.emit(board.up.length ? 'miss' : 'match', {
      cards: [...board.moves[moves - 1]],
      moves,
      player: before.player,
    });
    if (end) shell.emit('end', end);
  }

  quit(): void {
    this.advance();
    const { board, phase } = this;
    if (!board || !/preview|playing|won/.test(phase)) return;
    if (phase === 'preview') this.clock.reset();
    const end = this.#end((this.board = { ...board, up: [] }), 'quit');
    if (phase !== 'won') this.shell.emit('end', end);
  }

  /** Ends the game, and gives the detail of its event. */
  #end(board: Board, stage: 'won' | 'quit'): object {
    this.#stage = stage;
    this.clock.stop();
    this.shell.update();
    return snapshot({
      won: stage === 'won',
      moves: board.moves.length,
      milliseconds: Math.round(this.clock.elapsed),
      scores: board.scores,
      misses: countMisses(board),
    });
  }

  deal(round: number, resumed?: Resumed): void {
    this.resumed = resumed;
    this.seed = resumed?.seed ?? this.shell.settings.seed ?? `${Math.random()}`;
    this.round = round;
    this.#stage = 'dealt';
    this.board = undefined;
    this.clock.reset();
    // The last announcement names a card of the old board.
    this.shell.announce('');
    this.loader.start();
  }

  async #load(isCurrent: () => boolean): Promise<void> {
    const { shell } = this;
    const { size, pairs, players } = shell.settings;
    const module = pairs === undefined ? undefined : await importFresh(() => import('./own-pairs.js'));
    const own = this.own ?? (module && (await module.loadPairs(shell)));
    if (!isCurrent()) return;
    this.own = own;
    const restoring = this.saving.load().then((saving) => saving.restore());
    if (!this.round && !this.resumed && mayHaveSaved(shell.game, shell.settings))
      await withTimeout(restoring);
    if (!isCurrent()) return;
    const layout = dealCards(randomForRound(this.seed, this.round), size, this.own);
    const board = createBoard(layout, players);
    this.board = this.resumed?.replay(board) ?? board;
    this.drawOwnFace = undefined;
    const draw = await module?.prepareFaces(shell, layout.pairs.flat());
    if (isCurrent()) this.drawOwnFace = draw;
  }

  get #isHelpOpen(): boolean {
    return Boolean(
      this.shell.find<HTMLElementTagNameMap['instructions-dialog']>('instructions-dialog')?.open,
    );
  }

  /** The preview runs only while it is seen; the game's time, only while its tab is showing. */
  #runClocks(): void {
    const { phase, clock, shell, board } = this;
    const update = (): void => shell.update();
    const isPlaying = phase === 'playing' && this.#visibility.isPresent;
    if (phase === 'preview' && this.#visibility.isSeen && !this.#isHelpOpen) {
      clock.runUntil(clock.elapsed + (this.previewLeft % 1000), update);
    } else if (isPlaying) clock.runUntil((Math.floor(clock.elapsed / 1000) + 1) * 1000, update);
    else clock.stop();

    if (isPlaying && board?.up.length === 2) {
      this.#missClock.runUntil(shell.settings.missSeconds * 1000, () => {
        this.board &&= closeMiss(this.board);
        shell.announce('');
      });
    } else this.#missClock.stop();
  }
}
