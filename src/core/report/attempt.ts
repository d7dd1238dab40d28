import { type Check, isCount, isText, oneOf, optional, shaped } from '../checks.js';
import { type HandIn, isResult, resultsIn } from '../results/result-code.js';
import type { Result } from '../results/result.js';

/** One game of one hand-in. It is a stored format: docs/report.md describes it. */
export interface Attempt {
  readonly version: 1;
  /** The same link always gives the same ids, and so counts once. */
  readonly id: string;
  readonly name: string;
  readonly at: number;
  readonly wordLang?: string;
  readonly result: Result;
}

const checkAttempt: Check = shaped({
  ...{ version: oneOf(1), id: isText, name: isText, at: isCount },
  ...{ wordLang: optional(isText), result: isResult },
});

export const isAttempt = (value: unknown): value is Attempt => checkAttempt(value);

export function toAttempts(handIn: HandIn, code: string): Attempt[] {
  const { name, at, wordLang } = handIn;
  const checksum = code.slice(code.lastIndexOf('-') + 1);
  return resultsIn(handIn).map((result, place) => ({
    version: 1,
    id: `${at.toString(36)}.${checksum}.${place}`,
    ...{ name, at, wordLang, result },
  }));
}
