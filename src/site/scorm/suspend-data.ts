// What the LMS keeps between visits. It is a stored format: see docs/stored-formats.md.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { isFlag, isText, listOf, mapOf, shaped } from '../../core/checks.js';

const PREFIX = 's1-';

/** A game's best so far. `share` is from 0 to 1. */
export interface Best {
  readonly share: number;
  readonly isComplete: boolean;
}

export interface Suspended {
  readonly best: Readonly<Record<string, Best>>;
  /** The ids of the flashcards that have been right in any lesson. */
  readonly known: readonly string[];
  /** The id of each of the LMS's interactions, which SCORM 1.2 does not let a package read back. */
  readonly ids: readonly string[];
  /** What the games and the menu have stored, as key and text, the latest last. */
  readonly records: readonly (readonly [string, string])[];
}

const NOTHING: Suspended = { best: {}, known: [], ids: [], records: [] };

const hasShape = shaped({
  best: mapOf(
    shaped({ share: (share) => typeof share === 'number' && share >= 0 && share <= 1, isComplete: isFlag }),
  ),
  known: listOf(isText),
  ids: listOf(isText),
  records: listOf((pair) => Array.isArray(pair) && pair.length === 2 && pair.every(isText)),
});
const isSuspended = (value: unknown): value is Suspended => hasShape(value);

/** Not with CompressionStream: a page that is closing cannot wait. */
function pack(data: Suspended): string {
  const binary = strFromU8(deflateSync(strToU8(JSON.stringify(data)), { level: 9 }), true);
  return PREFIX + btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Text that is damaged or not ours gives a fresh start. */
export function readSuspended(text: string): Suspended {
  if (!text.startsWith(PREFIX)) return NOTHING;
  try {
    const binary = atob(text.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/'));
    const data: unknown = JSON.parse(strFromU8(inflateSync(strToU8(binary, true))));
    return isSuspended(data) ? data : NOTHING;
  } catch {
    return NOTHING;
  }
}

/** As much as fits in `room` characters: the scores and known words, then the latest record, the ids, and ever older records. */
export function writeSuspended(data: Suspended, room: number): { text: string; isWhole: boolean } {
  const text = pack(data);
  if (text.length <= room) return { text, isWhole: true };
  let kept = { ...NOTHING, best: data.best };
  const addIfItFits = (more: Partial<Suspended>): void => {
    if (pack({ ...kept, ...more }).length <= room) kept = { ...kept, ...more };
  };
  addIfItFits({ known: data.known });
  addIfItFits({ records: data.records.slice(-1) });
  addIfItFits({ ids: data.ids });
  for (const record of data.records.slice(0, -1).reverse())
    addIfItFits({ records: [record, ...kept.records] });
  return { text: pack(kept), isWhole: kept.records.length === data.records.length };
}
