import type { GameHost } from './game-host.js';

/** A code comes from a stranger, who must not learn who opens it, nor have a player's browser call anywhere. */
export const isListFromCode = ({ element, resolver, listSetting }: GameHost): boolean =>
  Boolean(resolver.preset?.listIsFromCode) && Reflect.get(element, listSetting) === undefined;
