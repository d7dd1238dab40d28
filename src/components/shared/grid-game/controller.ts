import { fingerprint } from '../../../core/fingerprint.js';
import type { GridSettings } from '../../../core/grids/settings.js';
import type {
  Deal,
  GridAction,
  GridEvent,
  GridGame,
  GridPlay,
  GridRules,
} from '../../../core/grids/state.js';
import { startPlay, step } from '../../../core/grids/step.js';
import type { GridWords } from '../../../core/grids/words.js';
import { emptyResult, type Result, toResult } from '../../../core/results/result.js';
import { Session } from '../../../core/session.js';
import { gridGameMessages } from '../../../i18n/en/grid-game.js';
import { importFresh } from '../../../platform/lazy.js';
import { SAVED_DATA_MS } from '../../../platform/waiting.js';
import { withTimeout } from '../../../platform/with-timeout.js';
import { type Feature, lazyFeature } from '../feature.js';
import { GameController } from '../game-controller.js';
import { offerResults } from '../results.js';
import type { Dealt, GridContext, GridPhase } from './context.js';
import type { GridList } from './list.js';
import type Panels from './panels.js';
import type Saving from './saving.js';
import { Timer } from './timer.js';

export type GridSession<Puzzle, Progress, Move, Event, Settings> = Session<
  GridPlay<Progress>,
  GridAction<Move>,
  GridRules<Puzzle, Progress, Move, Event, Settings>,
  GridEvent<Event>
>;

/** Where a game's grids come from. */
export interface GridSource<Puzzle> extends Omit<GridList, 'wordsFor'> {
  layOut(seed: string): Promise<Dealt<Puzzle>>;
}

const randomText = (): string => Math.random().toString(36).slice(2);

/** Loads a list, has it laid out, and feeds its session the player's moves and the time. */
export abstract class GridController<Puzzle, Progress, Move, Event, Settings extends GridSettings>
  extends GameController<Settings, GridSession<Puzzle, Progress, Move, Event, Settings>>
  implements GridContext
{
  readonly saving: Feature<Saving> = lazyFeature<Saving, GridContext>(this, () => import('./saving.js'));
  readonly panels: Feature<Panels> = lazyFeature<Panels, GridContext>(this, () => import('./panels.js'));
  readonly timer: Timer = new Timer(
    this.host,
    () => this.phase === 'playing',
    (milliseconds) => this.session?.dispatch({ type: 'pause', milliseconds }),
  );
  readonly #sendResult = offerResults(this);
  /** The heading of its results, unless the page gives one. */
  protected abstract readonly title: string;
  /** There whenever the session is. */
  dealt?: Dealt<Puzzle>;
  #source?: GridSource<Puzzle>;
  /** The grid to lay out next, where it is not the first. */
  #nextDeal?: Deal;
  #isRestartWaiting = false;

  get phase(): GridPhase {
    const play = this.isLoading ? undefined : this.session?.state;
    return this.outerPhase ?? (play ? (play.isSolved ? 'won' : 'playing') : 'loading');
  }

  get result(): Result {
    const { host, session, dealt } = this;
    const { game } = host;
    const { heading = this.title } = host.settings;
    if (!session || !dealt) return emptyResult(game, heading, 0);
    const { progress, missed, milliseconds, isSolved } = session.state;
    const items = session.rules.game.items(progress, dealt.puzzle, missed);
    return toResult({ game, heading, completed: isSolved, total: dealt.placed.length, milliseconds, items });
  }

  get wordLang(): string {
    const { wordLang, words } = this.host.settings;
    return wordLang ?? (words === undefined ? 'en' : this.host.localizer.requested);
  }

  get seriesName(): string {
    return this.host.settings.heading ?? '';
  }

  /** What the player should know of the words that are not on the grid. */
  get leftOut(): string {
    const t = this.host.localizer.for(gridGameMessages);
    const { placed = [], unplaced = [] } = this.dealt ?? {};
    const { isDrawn, total } = this.#source ?? {};
    const words = unplaced.map(({ word }) => `\u2068${word}\u2069`).join(', ');
    const drawn = isDrawn && total && t('wordsDrawn', { drawn: placed.length + unplaced.length, total });
    return [drawn, words && t('wordsLeftOut', { words })].filter(Boolean).join(' ');
  }

  play(): void {
    this.host.leaveWelcome();
    this.advance();
  }

  /** Gives the game's own events that the move led to. */
  move(move: Move): Event[] {
    this.advance();
    if (this.phase !== 'playing' || !this.session) return [];
    const events = this.session.dispatch({ type: 'move', move, milliseconds: this.timer.elapsed });
    this.host.update();
    return events.flatMap((event) => (event.type === 'own' ? [event.event] : []));
  }

  restart(): void {
    this.followSettings();
    const { seed } = this.host.settings;
    const last = this.session?.state.seed;
    this.#isRestartWaiting = last === undefined;
    if (this.problem?.retry) this.load();
    // With a seed, everyone gets the same grids in the same order.
    this.session?.dispatch({ type: 'restart', seed: seed ? fingerprint(`${seed}:${last}`) : randomText() });
  }

  /** Lays out the words of one grid. */
  protected abstract layOut(words: GridWords, seed: string): Promise<Dealt<Puzzle>>;

  protected abstract rulesOf(puzzle: Puzzle): GridGame<Puzzle, Progress, Move, Event, Settings>;

  /** Tells the page and the player of one of the game's own events. */
  protected abstract report(event: Event): void;

  protected async loadSource(): Promise<GridSource<Puzzle>> {
    const { default: loadList } = await importFresh(() => import('./list.js'));
    const list = await loadList(this.host, this.wordLang);
    return { ...list, layOut: (seed) => this.layOut(list.wordsFor(seed), seed) };
  }

  protected override followSettings(): void {
    super.followSettings(this.wordLang);
  }

  protected override dropSession(): void {
    super.dropSession();
    this.dealt = this.#source = this.#nextDeal = undefined;
  }

  protected async loadMissing(isCurrent: () => boolean): Promise<void> {
    const saving = this.saving.load();
    const source = this.#source ?? (await this.loadSource());
    if (!isCurrent()) return;
    this.#source = source;
    const { seed = source.isDrawn && !source.total ? randomText() : '' } = this.host.settings;
    const deal = this.#nextDeal ?? { seed, line: randomText(), from: 0 };
    const dealt = await source.layOut(deal.seed);
    if (!isCurrent()) return;
    this.#openSession(source, dealt, deal);
    await withTimeout(
      saving.then((autosave) => autosave.follow()),
      SAVED_DATA_MS,
    );
  }

  protected advance(): void {
    this.followSettings();
    if (!this.isLoading && this.session && this.#isRestartWaiting) this.restart();
    if (/playing|won/.test(this.phase)) this.session?.dispatch({ type: 'start' });
    this.timer.run();
  }

  #openSession({ name, isDrawn }: GridSource<Puzzle>, dealt: Dealt<Puzzle>, deal: Deal): void {
    const { host } = this;
    const { puzzle } = dealt;
    const game = this.rulesOf(puzzle);
    // A list's clues may be mended without anyone losing a game.
    const choices = this.puzzleSettings.map((setting) => setting !== 'words' && host.settings[setting]);
    const fixed = {
      game,
      puzzle,
      isDrawn,
      name: `${name}-${fingerprint(JSON.stringify([choices, this.wordLang.split('-')[0]]))}`,
    };
    const session: GridSession<Puzzle, Progress, Move, Event, Settings> = new Session(
      step,
      startPlay(deal, game.begin(puzzle)),
      () => ({ ...fixed, settings: host.settings }),
      (event, play) => session === this.session && this.#onEvent(event, play),
    );
    this.dealt = dealt;
    this.setSession(session);
    this.timer.reset();
    host.announce('');
    const message = this.leftOut;
    if (message) host.report('warning', { code: 'words-left-out', attribute: 'words', message });
  }

  #onEvent(event: GridEvent<Event>, { changes, hints, milliseconds }: GridPlay<Progress>): void {
    const { host } = this;
    const words = this.dealt?.placed.length;
    host.update();
    switch (event.type) {
      case 'start':
        return host.emit('start', { words, resumed: changes > 0 });
      case 'own':
        return this.report(event.event);
      case 'clear':
      case 'resume':
        this.timer.reset(milliseconds);
        return host.announce('');
      case 'deal':
        super.dropSession();
        [this.dealt, this.#nextDeal] = [undefined, event.deal];
        return this.load();
      case 'end': {
        const { result } = this;
        this.timer.reset(milliseconds);
        void this.panels.load().then((panels) => this.phase === 'won' && panels.announceEnd(milliseconds));
        host.emit('end', { won: true, words, hints, milliseconds });
        return this.#sendResult(result);
      }
    }
  }
}
