import { type Breach, findBreach } from '../../core/jordle/difficulty.js';
import { difficultyMessages } from '../../i18n/en/difficulty.js';
import type { JordleHost } from './context.js';

export { findBreach };

/** Why a guess was refused on hard or ultra. `letter` is the breach's, as a capital. */
export function explainBreach({ localizer }: JordleHost, breach: Breach, letter: string): string {
  const key = breach.rule === 'atMost' && !breach.count ? 'ruledOut' : breach.rule;
  return localizer.for(difficultyMessages)(key, { ...breach, letter });
}
