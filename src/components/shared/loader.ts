import { importFresh } from '../../platform/lazy.js';
import { type PuzzleProblem, toProblem } from '../../platform/problem.js';
import type { Shell } from './game-host.js';

/** Loads a puzzle. Each `await` inside should be followed by a look at `isCurrent`. */
export type LoadTask = (isCurrent: () => boolean) => Promise<unknown>;

/** Runs a game's loading. A later run wins over an earlier one, and a failure becomes the game's problem. */
export class Loader {
  problem?: PuzzleProblem;
  readonly #shell: Shell;
  readonly #task: LoadTask;
  readonly #onSettled: () => void;
  #run?: object;

  constructor(shell: Shell, task: LoadTask, onSettled: () => void) {
    this.#shell = shell;
    this.#task = task;
    this.#onSettled = onSettled;
  }

  get isBusy(): boolean {
    return Boolean(this.#run);
  }

  start(): void {
    const shell = this.#shell;
    const run = (this.#run = {});
    const isCurrent = (): boolean => run === this.#run;
    const settle = (problem?: PuzzleProblem): void => {
      if (!isCurrent()) return;
      this.#run = undefined;
      this.problem = problem;
      if (problem) shell.report(problem.level ?? 'error', problem);
      this.#onSettled();
      shell.update();
    };
    this.problem = undefined;
    shell.update();
    // Once a preset is in, the game sees that its settings have changed, and starts again.
    (shell.needsPreset ? this.#loadPreset(isCurrent) : this.#task(isCurrent)).then(
      () => settle(),
      (error: unknown) => settle(toProblem(error, shell.t('loadFailed'))),
    );
  }

  async #loadPreset(isCurrent: () => boolean): Promise<void> {
    const { default: loadPreset } = await importFresh(() => import('./preset.js'));
    await loadPreset(this.#shell, isCurrent);
  }
}
