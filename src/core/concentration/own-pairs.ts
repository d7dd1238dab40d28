import type { Entry } from '../lists/entry.js';
import { isSafeImageUrl, isSafeUrl, namesPicture } from '../lists/pictures.js';
import { type ListProblem, type ListProblemCode, problemAt } from '../lists/problems.js';
import type { Face, Pair } from './faces.js';

/** Text as it looks on a card, so that faces which look the same are equal. */
const tidy = (text: unknown): string =>
  typeof text === 'string' || typeof text === 'number'
    ? `${text}`.normalize().replace(/\s+/g, ' ').trim()
    : '';

/** The alt text of a picture that has none, and no file name. */
export const NO_NAME = '🖼';

/** Stands in for missing alt text: `pics/red-fox.png` gives `red fox`. */
export const nameFromUrl = (url: string): string =>
  (!/^data:/i.test(url) &&
    tidy(/([^/]*?)(\.\w+)?$/.exec(url.split(/[?#]/)[0].slice(-100))?.[1].replace(/%20|[-_]/g, ' '))) ||
  NO_NAME;

function readFace(given: unknown, complain: (code: ListProblemCode, text: string) => void): Face {
  if (typeof given !== 'object' || !given) return tidy(given);
  const { image, audio, alt } = given as Record<string, unknown>;
  if (image === undefined && typeof audio === 'string' && tidy(alt) && (!audio || isSafeUrl(audio, 'audio')))
    return { audio, alt: tidy(alt) };
  if (typeof image === 'string' && isSafeImageUrl(image))
    return { image, alt: tidy(alt) || nameFromUrl(image) };
  complain('listBadAddress', tidy(image ?? audio));
  return tidy(alt);
}

/**
 * A list's row as two faces: a word with its clue, or else its image, or else its sound, or else itself. A picture has its partner as `alt`, which is
 * part of the list's fingerprint in saved games. Players get `describePicture` instead.
 */
function entryFaces({ word, clue, remark, image, audio }: Partial<Record<keyof Entry, unknown>>): unknown[] {
  const front = tidy(word) && tidy(remark) ? `${tidy(word)} (${tidy(remark)})` : tidy(word);
  if (!tidy(clue) && tidy(image) && !namesPicture(front)) return [front, { image, alt: front }];
  if (!tidy(clue) && tidy(audio) && !namesPicture(front)) return [{ audio, alt: front }, front];
  const cells = [front, tidy(clue) || tidy(image) || front];
  return cells.map((cell, side) =>
    namesPicture(cell) ? { image: cell, alt: namesPicture(cells[1 - side]) ? '' : cells[1 - side] } : cell,
  );
}

/**
 * Checks `[face, face]` pairs, list entries and bare words. What cannot be used is left out and explained.
 * @param speak Each pair's first text is heard: by its row's sound, or else by the device's voice.
 */
export function readPairs(
  given: readonly unknown[],
  speak = false,
): {
  entries: Pair[];
  problems: ListProblem[];
} {
  const entries: Pair[] = [];
  const problems: ListProblem[] = [];
  given.forEach((item, index) => {
    const entry = (typeof item === 'object' ? (item ?? {}) : { word: item }) as {
      word?: unknown;
      audio?: unknown;
      line?: number;
    };
    const complain = (code: ListProblemCode, text?: string): void =>
      void problems.push(problemAt(entry.line ?? index + 1, code, text));
    const faces = (Array.isArray(item) ? item : entryFaces(entry)).map((face) => readFace(face, complain));
    if (speak && typeof faces[0] === 'string')
      faces[0] &&= readFace({ audio: tidy(entry.audio), alt: faces[0] }, complain);
    if (faces.length === 2 && faces.every(Boolean)) entries.push([faces[0], faces[1]]);
    else complain('listBadPair');
  });
  return { entries, problems };
}
