import type { Difficulty } from '../core/jordle/difficulty.js';
import { fingerprint } from '../core/fingerprint.js';
import type { Lexicon } from './lexicon.js';

/** Names the lists that an opener was worked out for. Edit a list, and its opener is found at run time. */
export const openerKey = ({ words, answerCount }: Lexicon, difficulty: Difficulty): string =>
  `${fingerprint(`${words.slice(0, answerCount).sort().join()} ${words.length}`)} ${difficulty}`;
