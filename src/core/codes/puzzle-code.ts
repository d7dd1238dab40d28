// A puzzle code hides answers from a glance, and is not encryption.
import { MAX_MEGABYTES } from '../lists/limits.js';
import { type CodeKind, seal, unseal } from './envelope.js';
import { PuzzleCodeError } from './error.js';
import type { PuzzleSettings } from './fields.js';
import { checkCode, type GivenSet, type PuzzleCode } from './puzzle-set.js';

const FAULTS = {
  'too-big': `The puzzle is too big: the limit is ${MAX_MEGABYTES} MB.`,
  damaged: 'The puzzle code is cut off or damaged. Ask for the whole link or code again.',
  newer: 'The puzzle code was made by a newer version of Jordle.',
};

const PUZZLE: CodeKind = {
  letter: 'j',
  version: 1,
  fail(reason) {
    throw new PuzzleCodeError(reason, FAULTS[reason]);
  },
};

/**
 * Packs a puzzle into a URL-safe code. Properties that reach beyond the game, such as `src`, are left out.
 * Rejects with `PuzzleCodeError` if a field is not valid or the puzzle is too big.
 */
export async function encodePuzzle(settings: PuzzleSettings | GivenSet): Promise<string> {
  return seal(PUZZLE, checkCode(settings));
}

/** Opens a code and checks each field. Rejects with `PuzzleCodeError`, and never gives another puzzle. */
export async function decodePuzzle(code: string): Promise<PuzzleCode> {
  return checkCode(await unseal(PUZZLE, code));
}
