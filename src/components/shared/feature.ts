import { importFresh } from '../../platform/lazy.js';
import type { Shell } from './game-host.js';

/** A part of a game that lives in a lazy file. The file's default export is its class. */
export class Feature<Instance, Owner extends { readonly shell: Shell }> {
  /** There once the file has loaded. */
  value?: Instance;
  readonly load: () => Promise<Instance>;

  constructor(owner: Owner, file: () => Promise<{ default: new (owner: Owner) => Instance }>) {
    let loading: Promise<Instance> | undefined;
    this.load = (): Promise<Instance> =>
      (loading ??= owner.shell
        .need(() => importFresh(file))
        .then((module) => {
          owner.shell.update();
          return (this.value = new module.default(owner));
        }));
  }

  /** The feature if it is there. If not, it starts to load, and the game is drawn again when it has. */
  get wanted(): Instance | undefined {
    void this.load();
    return this.value;
  }
}
