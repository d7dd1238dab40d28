// A code is `j<version>-<payload>-<checksum>`; docs/links.md describes it. It hides answers from a
// glance, and is not encryption.
import { MAX_BYTES, MAX_MEGABYTES } from '../lists/limits.js';
import { fingerprint } from '../fingerprint.js';
import { PuzzleCodeError } from './error.js';
import type { PuzzleSettings } from './fields.js';
import { pack, unpack } from './packing.js';
import { checkCode, type GivenSet, type PuzzleCode } from './puzzle-set.js';

const VERSION = 1;

function tooBig(): never {
  throw new PuzzleCodeError('too-big', `The puzzle is too big: the limit is ${MAX_MEGABYTES} MB.`);
}

function damaged(): never {
  throw new PuzzleCodeError(
    'damaged',
    'The puzzle code is cut off or damaged. Ask for the whole link or code again.',
  );
}

/**
 * Packs a puzzle into a URL-safe code. Properties that reach beyond the game, such as `src`, are left out.
 * Rejects with `PuzzleCodeError` if a field is not valid or the puzzle is too big.
 */
export async function encodePuzzle(settings: PuzzleSettings | GivenSet): Promise<string> {
  const body = `j${VERSION}-${(await pack(JSON.stringify(checkCode(settings)), MAX_BYTES)) ?? tooBig()}`;
  const code = `${body}-${fingerprint(body)}`;
  // It has to fit in a file for `src` too.
  return code.length < MAX_BYTES ? code : tooBig();
}

/** Opens a code and checks each field. Rejects with `PuzzleCodeError`, and never gives another puzzle. */
export async function decodePuzzle(code: string): Promise<PuzzleCode> {
  if (typeof code !== 'string') damaged();
  if (code.length > 2 * MAX_BYTES) tooBig();
  // Mail and editors wrap long lines.
  const text = code.replace(/\s/g, '');
  const end = text.lastIndexOf('-');
  const body = text.slice(0, end);
  const [prefix, version] = /^j([1-9]\d*)-/.exec(body) ?? damaged();
  if (fingerprint(body) !== text.slice(end + 1)) damaged();
  if (Number(version) > VERSION)
    throw new PuzzleCodeError('newer', 'The puzzle code was made by a newer version of Jordle.');
  const json = (await unpack(body.slice(prefix.length), MAX_BYTES).catch(damaged)) ?? tooBig();
  let fields: unknown;
  try {
    fields = JSON.parse(json);
  } catch {
    damaged();
  }
  return checkCode(fields);
}
