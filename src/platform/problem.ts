/** What `jordle-error`, `concentration-error` and the warnings carry. */
export interface Problem {
  readonly code: string;
  readonly message: string;
}

/** Why there is no puzzle to play. `attribute` is the setting at fault; with `retry`, trying again may help. */
export interface PuzzleProblem extends Problem {
  readonly attribute?: string;
  readonly retry?: boolean;
  /** Draws what the player can do instead. */
  readonly offer?: () => unknown;
}

export function fail(problem: PuzzleProblem): never {
  throw Object.assign(new Error(), problem);
}

/** Reads a failed load. Anything not thrown by `fail` is a file that did not arrive. */
export function toProblem(error: unknown, loadFailed: string): PuzzleProblem {
  const problem = error as Partial<PuzzleProblem> | undefined;
  return typeof problem?.code === 'string'
    ? (problem as PuzzleProblem)
    : { code: 'load-failed', message: loadFailed, retry: true };
}
