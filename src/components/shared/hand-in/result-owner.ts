import type { Result } from '../../../core/results/result.js';
import type { GameHost } from '../game-host.js';

export interface ResultOwner {
  readonly host: GameHost;
  readonly result: Result;
  readonly wordLang: string;
}
