import type { Face } from '../../core/concentration/faces.js';
import type { ConcentrationSettings } from '../../core/concentration/settings.js';
import type { GameEvent, Play, Rules } from '../../core/concentration/state.js';
import { startPlay, step } from '../../core/concentration/step.js';
import { Session } from '../../core/session.js';
import { concentrationMessages } from '../../i18n/en/concentration.js';
import { importFresh, SAVED_DATA_MS, withTimeout } from '../../platform/lazy.js';
import { mayHaveSaved } from '../../platform/saved-data.js';
import { lazyFeature } from '../shared/feature.js';
import { GameController } from '../shared/game-controller.js';
import { Clocks } from './clocks.js';
import type { BoardContext, BoardSession } from './context.js';
import type { ConcentrationPhase } from './events.js';
import { report } from './reporter.js';

/** Loads the card game's pairs and pictures, and feeds its session the player's picks and the time. */
export class Controller extends GameController<ConcentrationSettings, BoardSession> implements BoardContext {
  readonly puzzleSettings = ['size', 'pairs', 'seed', 'players'] as const;
  readonly t = this.host.localizer.for(concentrationMessages);
  readonly saving: BoardContext['saving'] = lazyFeature(this, () => import('./saving.js'));
  readonly clocks: Clocks = new Clocks(this);
  /** Set when the faces are not plain letters. */
  drawOwnFace?: (face: Face) => unknown;
  /** Calls to `restart` that came before the pairs did. */
  #waitingRestarts = 0;
  /** Whether the board has its pictures, and any saved game has had time to arrive. */
  #isReady = false;

  get phase(): ConcentrationPhase {
    const stage = this.session?.state.stage ?? 'dealt';
    return this.outerPhase ?? (stage === 'dealt' ? 'loading' : stage);
  }

  /** The state, once there is a board to show. */
  get shown(): Play | undefined {
    return this.#isReady ? this.session?.state : undefined;
  }

  get seriesName(): string {
    return this.host.settings.heading ?? 'Concentration';
  }

  hostDisconnected(): void {
    this.clocks.run();
  }

  play(): void {
    this.host.leaveWelcome();
    this.advance();
  }

  restart(): void {
    this.followSettings();
    if (this.session) this.session.dispatch({ type: 'restart', chance: `${Math.random()}` });
    else {
      this.#waitingRestarts++;
      this.load();
    }
    this.advance();
  }

  pick(card: number): void {
    this.advance();
    if (!this.outerPhase) this.session?.dispatch({ type: 'pick', card, milliseconds: this.clocks.elapsed });
  }

  quit(): void {
    this.advance();
    if (!this.outerPhase) this.session?.dispatch({ type: 'quit', milliseconds: this.clocks.elapsed });
  }

  protected override dropSession(): void {
    super.dropSession();
    this.#waitingRestarts = 0;
    this.#isReady = false;
    this.drawOwnFace = undefined;
    this.clocks.reset(0);
    this.host.announce('');
  }

  /** For letters, and with nothing saved, this awaits nothing: the board is there at once. */
  protected async loadMissing(isCurrent: () => boolean): Promise<void> {
    const { host } = this;
    const { size, pairs, players, seed } = host.settings;
    const own = pairs === undefined ? undefined : await importFresh(() => import('./own-pairs.js'));
    if (!this.session) {
      const rules: Rules = { size, players, seed, pairs: own && (await own.loadPairs(host)) };
      if (!isCurrent()) return;
      let state = startPlay(rules, `${Math.random()}`);
      for (; this.#waitingRestarts; this.#waitingRestarts--)
        ({ state } = step(state, { type: 'restart', chance: state.seed }, rules));
      this.setSession(
        new Session(
          step,
          state,
          () => rules,
          (event, after) => this.#onEvent(event, after),
        ),
      );
      const restoring = this.saving.load().then((saving) => saving.follow());
      if (!state.round && mayHaveSaved(host.game, host.settings)) await withTimeout(restoring, SAVED_DATA_MS);
    }
    if (!isCurrent() || !this.session) return;
    if (own) {
      const draw = await own.prepareFaces(host, this.session.state.board.pairs.flat());
      if (!isCurrent()) return;
      this.drawOwnFace = draw;
    }
    this.#isReady = true;
  }

  protected advance(): void {
    this.followSettings();
    if (this.#isReady && !this.outerPhase) this.session?.dispatch({ type: 'start' });
    // A resumed board has had its preview.
    if (this.clocks.previewLeft <= 0 || this.session?.state.board.moves.length)
      this.session?.dispatch({ type: 'endPreview' });
    this.clocks.run();
  }

  #onEvent(event: GameEvent, state: Play): void {
    const { type } = event;
    this.host.update();
    if (type === 'turn') this.clocks.resetMiss();
    // A listener may already have dealt another board.
    if (/deal|resume|ready|end/.test(type) && state === this.session?.state)
      this.clocks.reset(state.milliseconds);
    if (type === 'deal' || type === 'resume') {
      // Another layout may have other pictures.
      this.#isReady = false;
      this.load();
    }
    report(this, event, state);
  }
}
