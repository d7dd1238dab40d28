// Every code is `<letter><version>-<payload>-<checksum>`; docs/links.md describes it.
import { fingerprint } from '../fingerprint.js';
import { MAX_BYTES } from '../lists/limits.js';
import type { PuzzleCodeError } from './error.js';
import { pack, unpack } from './packing.js';

export interface CodeKind {
  readonly letter: 'j' | 'r';
  readonly version: number;
  readonly fail: (reason: Exclude<PuzzleCodeError['reason'], 'invalid'>) => never;
}

export async function seal({ letter, version, fail }: CodeKind, content: unknown): Promise<string> {
  const body = `${letter}${version}-${(await pack(JSON.stringify(content), MAX_BYTES)) ?? fail('too-big')}`;
  const code = `${body}-${fingerprint(body)}`;
  // It has to fit in a file for `src` too.
  return code.length < MAX_BYTES ? code : fail('too-big');
}

/** What a code holds, yet to be checked. */
export async function unseal({ letter, version, fail }: CodeKind, code: string): Promise<unknown> {
  const damaged = (): never => fail('damaged');
  if (typeof code !== 'string') damaged();
  if (code.length > 2 * MAX_BYTES) fail('too-big');
  // Mail and editors wrap long lines.
  const text = code.replace(/\s/g, '');
  const end = text.lastIndexOf('-');
  const body = text.slice(0, end);
  const [prefix, written] = RegExp(`^${letter}([1-9]\\d*)-`).exec(body) ?? damaged();
  if (fingerprint(body) !== text.slice(end + 1)) damaged();
  if (Number(written) > version) fail('newer');
  const json = (await unpack(body.slice(prefix.length), MAX_BYTES).catch(damaged)) ?? fail('too-big');
  try {
    return JSON.parse(json);
  } catch {
    return damaged();
  }
}
