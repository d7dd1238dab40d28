import type { Alphabet } from '../language/alphabet.js';
import { OFFENSIVE } from './tables.js';

/** What mixed letters must not spell by chance. English is known everywhere. */
export const offensiveWords = ({ lang }: Alphabet): string[] =>
  [...new Set(['en', lang])].flatMap((each) => OFFENSIVE.get(each)?.split(' ') ?? []);
