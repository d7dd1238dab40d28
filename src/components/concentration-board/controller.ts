import { type Face, faceText, type Pair } from '../../core/concentration/faces.js';
import { needsPreview } from '../../core/concentration/play.js';
import { type ConcentrationSettings, DEFAULT_MISS_SECONDS } from '../../core/concentration/settings.js';
import type { GameEvent, Play, Rules } from '../../core/concentration/state.js';
import { startPlay, step } from '../../core/concentration/step.js';
import { Session } from '../../core/session.js';
import { concentrationMessages } from '../../i18n/en/concentration.js';
import { importFresh } from '../../platform/lazy.js';
import { SAVED_DATA_MS } from '../../platform/waiting.js';
import { withTimeout } from '../../platform/with-timeout.js';
import { mayHaveSaved } from '../../platform/saved-data.js';
import { type Feature, lazyFeature } from '../shared/feature.js';
import { GameController } from '../shared/game-controller.js';
import { Clocks } from './clocks.js';
import type { BoardContext, BoardSession } from './context.js';
import type { ConcentrationPhase } from './events.js';
import type OwnPairs from './own-pairs.js';
import { report } from './reporter.js';
import type Rounds from './rounds.js';

/** Loads the card game's pairs and pictures, and feeds its session the player's picks and the time. */
export class Controller extends GameController<ConcentrationSettings, BoardSession> implements BoardContext {
  readonly puzzleSettings = ['size', 'pairs', 'seed', 'players', 'roundSize', 'faceUp', 'speak'] as const;
  readonly t = this.host.localizer.for(concentrationMessages);
  readonly saving: BoardContext['saving'] = lazyFeature(this, () => import('./saving.js'));
  readonly rounds: Feature<Rounds> = lazyFeature(this, () => import('./rounds.js'));
  readonly clocks: Clocks = new Clocks(this);
  /** Made once, for the first own pairs. */
  #ownPairs?: OwnPairs;
  /** Calls to `restart` that came before the pairs did. */
  #waitingRestarts = 0;
  /** Whether the board has its pictures, and any saved game has had time to arrive. */
  #isReady = false;

  get phase(): ConcentrationPhase {
    const stage = this.session?.state.stage ?? 'dealt';
    return this.outerPhase ?? (stage === 'dealt' ? 'loading' : stage);
  }

  get shown(): Play | undefined {
    return this.#isReady ? this.session?.state : undefined;
  }

  get own(): OwnPairs | undefined {
    return this.session?.rules.pairs && this.#ownPairs;
  }

  get missSeconds(): number | undefined {
    return this.host.settings.missSeconds ?? (this.own?.isSlowToRead ? undefined : DEFAULT_MISS_SECONDS);
  }

  get seriesName(): string {
    return this.host.settings.heading ?? 'Concentration';
  }

  hostDisconnected(): void {
    this.clocks.run();
  }

  name(face: Face | null): string {
    return face ? (this.own?.name(face) ?? faceText(face)) : '';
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

  next(): void {
    this.session?.dispatch({ type: 'next' });
    this.advance();
  }

  quit(): void {
    this.advance();
    if (!this.outerPhase) this.session?.dispatch({ type: 'quit', milliseconds: this.clocks.elapsed });
  }

  protected override dropSession(): void {
    super.dropSession();
    this.#waitingRestarts = 0;
    this.#isReady = false;
    this.clocks.preview.reset();
    this.clocks.play.reset();
    this.host.announce('');
  }

  /** For letters, and with nothing saved, this awaits nothing: the board is there at once. */
  protected async loadMissing(isCurrent: () => boolean): Promise<void> {
    const { host } = this;
    const { settings } = host;
    if (!this.session) {
      const rules: Rules = {
        ...settings,
        pairs: settings.pairs === undefined ? undefined : await this.#readPairs(),
        ...(settings.roundSize && (await this.rounds.load()).rules),
      };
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
      if (!state.restarts && mayHaveSaved(host.game, settings)) await withTimeout(restoring, SAVED_DATA_MS);
    }
    if (!isCurrent() || !this.session) return;
    const pictures = this.own?.prepare(this.session.state);
    if (pictures) await pictures;
    if (isCurrent()) this.#isReady = true;
  }

  protected advance(): void {
    this.followSettings();
    if (this.#isReady && !this.outerPhase) this.session?.dispatch({ type: 'start' });
    const { session, clocks } = this;
    if (session && (clocks.previewLeft <= 0 || !needsPreview(session.state)))
      session.dispatch({ type: 'endPreview' });
    clocks.run();
  }

  async #readPairs(): Promise<Pair[]> {
    const file = await importFresh(() => import('./own-pairs.js'));
    return (this.#ownPairs ??= new file.default(this)).read();
  }

  #onEvent(event: GameEvent, state: Play): void {
    const { type } = event;
    this.host.update();
    if (type === 'turn') this.clocks.miss.reset();
    // A listener may already have dealt another board.
    if (/deal|resume|end/i.test(type) && state === this.session?.state) {
      this.clocks.play.reset(state.milliseconds);
      if (state.stage === 'dealt') {
        this.clocks.preview.reset();
        // Another layout may have other pictures.
        this.#isReady = false;
        this.load();
      }
    }
    report(this, event, state);
  }
}
