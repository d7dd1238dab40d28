import type { ListCoach } from '../../../coach/coach.js';
import type { CoachOptions } from '../../../coach/types.js';
import type { WantedHint } from '../../../core/jordle/hints.js';
import type { Advice, Round, Rules } from '../../../core/jordle/state.js';
import type { jordleMessages } from '../../../i18n/en/jordle.js';
import type { Translate } from '../../../i18n/format.js';

export interface VariantHints {
  readonly wanted: (round: Round, rules: Rules) => WantedHint;
  /** Asks the coach for a guess, or with `isCount` only for the number of words that fit. */
  advise(round: Round, coach: ListCoach, options: CoachOptions, isCount: boolean): Promise<Advice>;
  /** Puts the hints into words. `describeOne` does that for a game of one word. */
  describe?(round: Round, describeOne: (board: Round) => string): string;
}

/** What several boards, or the adversary, change in the word game. */
export interface LoadedVariant {
  readonly rules: Partial<Pick<Rules, 'addGuess' | 'difficulty'>>;
  /** Keeps its games and statistics apart. */
  readonly seriesSuffix: string;
  /** The game's messages, with its own in the place of those about one word. */
  readonly t: Translate<typeof jordleMessages>;
  readonly hints: VariantHints;
  /** Draws its rules, for the help. */
  readonly help: () => unknown;
  /** Follows the heading in shared text. */
  readonly shareName: (round: Round) => string;
  /** Takes the place of "New word". */
  readonly againLabel: () => string;
  /** Draws what a list keeps for the end, where that is not of one word. */
  readonly about?: (round: Round) => unknown;
  readonly whyNotHard?: () => string;
}
