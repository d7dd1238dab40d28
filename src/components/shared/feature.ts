import type { GameHost } from './game-host.js';

/** A part of a game that lives in a lazy file. */
export interface Feature<Instance> {
  /** There once the file has loaded. */
  readonly value?: Instance;
  readonly load: () => Promise<Instance>;
  /** Gives `value`. If there is none yet, starts to load it; the game is drawn again when it arrives. */
  loadIfNeeded(): Instance | undefined;
}

/** @param file Its default export is the feature's class, whose constructor takes `owner`. */
export function lazyFeature<Instance, Owner extends { readonly host: GameHost }>(
  owner: Owner,
  file: () => Promise<{ default: new (owner: NoInfer<Owner>) => Instance }>,
): Feature<Instance> {
  let loading: Promise<Instance> | undefined;
  const feature: Feature<Instance> & { value?: Instance } = {
    load: () =>
      (loading ??= owner.host.needFile(file).then((module) => {
        owner.host.update();
        return (feature.value = new module.default(owner));
      })),
    loadIfNeeded: () => (void feature.load(), feature.value),
  };
  return feature;
}
