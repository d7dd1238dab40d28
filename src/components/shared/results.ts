import { snapshot } from '../../core/freeze.js';
import type { Result } from '../../core/results/result.js';
import type HandInTool from './hand-in/index.js';
import { lazyFeature } from './feature.js';
import type { ResultOwner } from './hand-in/result-owner.js';

/** Gives a game's title bar its Hand in button. Returns the function to call with the result when the game ends. */
export function offerResults(owner: ResultOwner): (result: Result) => void {
  const { host } = owner;
  const tool = lazyFeature<HandInTool, ResultOwner>(owner, () => import('./hand-in/index.js'));
  host.tools = (): unknown => (host.settings.handIn ? tool.loadIfNeeded()?.render() : undefined);
  return (result) => {
    const options = { detail: snapshot(result), bubbles: true, composed: true };
    host.element.dispatchEvent(new CustomEvent('jordle-result', options));
    if (host.settings.handIn) void tool.load().then((loaded) => loaded.askSoon());
  };
}

declare global {
  interface HTMLElementEventMap {
    'jordle-result': CustomEvent<Result>;
  }
  interface DocumentEventMap {
    'jordle-result': CustomEvent<Result>;
  }
}
