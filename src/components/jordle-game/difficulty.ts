import { type Breach, difficultyRules } from '../../core/jordle/difficulty.js';
import type { GuessRules } from '../../core/jordle/game.js';
import { difficultyMessages } from '../../i18n/en/difficulty.js';
import type { Session } from './session.js';

export interface SessionRules extends GuessRules {
  /** Why a guess was refused. `letter` is the breach's, as a capital. */
  readonly explain?: (breach: Breach, letter: string) => string;
}

/** The rules of a hard or an ultra game, with their messages. */
export const hardRules = ({ difficulty, shell }: Session): SessionRules => ({
  ...difficultyRules(difficulty),
  explain(breach, letter) {
    const key = breach.rule === 'atMost' && !breach.count ? 'ruledOut' : breach.rule;
    return shell.localizer.for(difficultyMessages)(key, { ...breach, letter });
  },
});
