/** Gives the work's result, or `undefined` if that takes too long. */
export function withTimeout<T>(work: Promise<T>, milliseconds: number): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, milliseconds);
    void work.then(resolve, reject).then(() => clearTimeout(timer));
  });
}
