import type { ReactiveController } from 'lit';
import type { CommonSettings } from '../../core/settings.js';
import { watch } from '../../core/watch.js';
import { importFresh } from '../../platform/lazy.js';
import { type PuzzleProblem, toProblem } from '../../platform/problem.js';
import type { GameHost } from './game-host.js';

/**
 * Loads the puzzle that an element's settings ask for, and holds its session. There is a session only once
 * everything that it needs has arrived. A later load wins over an earlier one.
 */
export abstract class GameController<
  Settings extends CommonSettings,
  GameSession,
> implements ReactiveController {
  declare readonly host: GameHost<Settings>;
  /** Changing one of these brings another puzzle. */
  abstract readonly puzzleSettings: readonly (keyof Settings & string)[];
  readonly #hasChanged = watch();
  #session?: GameSession;
  #problem?: PuzzleProblem;
  #currentLoad?: object;

  constructor(host: GameHost<Settings>) {
    this.host = host;
    host.element.addController(this);
  }

  get session(): GameSession | undefined {
    return this.#session;
  }

  /** Why there is nothing to play. */
  get problem(): PuzzleProblem | undefined {
    return this.#problem;
  }

  get isLoading(): boolean {
    return Boolean(this.#currentLoad);
  }

  /** The phase, where it is not the game's own. */
  protected get outerPhase(): 'error' | 'welcome' | undefined {
    if (this.problem) return 'error';
    return this.host.isWelcoming ? 'welcome' : undefined;
  }

  hostUpdate(): void {
    this.followSettings();
  }

  hostUpdated(): void {
    this.advance();
  }

  /** Loads whatever is missing. A failure becomes the game's problem. */
  load(): void {
    const { host } = this;
    const load = (this.#currentLoad = {});
    const isCurrent = (): boolean => load === this.#currentLoad;
    const settle = (problem?: PuzzleProblem): void => {
      if (!isCurrent()) return;
      this.#currentLoad = undefined;
      this.#problem = problem;
      if (problem) host.report('error', problem);
      host.update();
      this.advance();
    };
    this.#problem = undefined;
    host.update();
    // A preset changes the settings, which starts another load.
    const loading = host.needsPreset
      ? importFresh(() => import('./preset.js')).then(({ default: load }) => load(host, isCurrent))
      : this.loadMissing(isCurrent);
    loading.then(
      () => settle(),
      (error: unknown) => settle(toProblem(error, host.t('loadFailed'))),
    );
  }

  /** Drops the session and loads another, if the settings or these other values now ask for another puzzle. */
  protected followSettings(...others: unknown[]): void {
    const { settings, needsPreset } = this.host;
    if (!this.#hasChanged(...this.puzzleSettings.map((name) => settings[name]), needsPreset, ...others))
      return;
    this.dropSession();
    this.load();
  }

  protected setSession(session: GameSession): void {
    this.#session = session;
  }

  protected dropSession(): void {
    this.#session = undefined;
  }

  /** After each `await`, this must stop unless `isCurrent()`. */
  protected abstract loadMissing(isCurrent: () => boolean): Promise<void>;

  /** Does whatever is now due, such as starting a game that is ready. */
  protected abstract advance(): void;
}
