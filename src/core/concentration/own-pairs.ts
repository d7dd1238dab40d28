import type { Face, Pair } from './faces.js';

/** Whether an address is http(s), relative or `data:image`. */
export function isSafeImageUrl(url: string): boolean {
  // Browsers skip white space and control characters when they read a scheme.
  const bare = url.replace(/[^!-\uffff]/g, '');
  return bare !== '' && (/^(https?:|data:image\/)/i.test(bare) || !/^[a-z][a-z\d+.-]*:/i.test(bare));
}

/** Text as it looks on a card, so that faces which look the same are equal. */
const tidy = (text: unknown): string =>
  typeof text === 'string' || typeof text === 'number'
    ? `${text}`.normalize().replace(/\s+/g, ' ').trim()
    : '';

/** Stands in for missing alt text: `pics/red-fox.png` gives `red fox`. */
export const nameFromUrl = (url: string): string =>
  (!/^data:/i.test(url) &&
    tidy(/([^/]*?)(\.\w+)?$/.exec(url.split(/[?#]/)[0].slice(-100))?.[1].replace(/%20|[-_]/g, ' '))) ||
  '🖼';

function readFace(given: unknown, complain: (message: string) => void): Face {
  if (typeof given !== 'object' || !given) return tidy(given);
  const { image, alt } = given as Record<string, unknown>;
  if (typeof image === 'string' && isSafeImageUrl(image))
    return { image, alt: tidy(alt) || nameFromUrl(image) };
  complain('has a picture whose address is not http(s), relative or data:image, so it is not shown');
  return tidy(alt);
}

/** Checks a host's `[face, face][]`. What cannot be used is left out and explained. */
export function readPairs(given: readonly unknown[]): { pairs: Pair[]; problems: string[] } {
  const pairs: Pair[] = [];
  const problems: string[] = [];
  given.forEach((item, index) => {
    const complain = (message: string): void => void problems.push(`Pair ${index + 1} ${message}.`);
    const faces = Array.isArray(item) ? item.map((face) => readFace(face, complain)) : [];
    if (faces.length === 2 && faces.every(Boolean)) pairs.push([faces[0], faces[1]]);
    else complain('is left out: it needs two faces, each text or { image, alt }');
  });
  return { pairs, problems };
}
