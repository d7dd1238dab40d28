import type { Shell } from '../../controllers/shell.js';
import type { Face, Pair } from '../../core/concentration/faces.js';
import { readPairs } from '../../core/concentration/own-pairs.js';
import type { ConcentrationSettings } from '../../core/concentration/settings.js';
import { listMessages } from '../../i18n/en/lists.js';
import { fail } from '../../platform/problem.js';
import { renderOwnFace } from './own-face.js';

/** A picture that takes longer counts as broken, so that one dead host cannot hold up the game. */
const PICTURE_PATIENCE_MS = 8000;

export function loadPairs(shell: Shell<ConcentrationSettings>): Pair[] {
  const given = shell.settings.pairs;
  const { pairs, problems } = readPairs(Array.isArray(given) ? given : []);
  if (!pairs.length) {
    const message = [shell.localizer.for(listMessages)('noPairs'), ...problems.slice(0, 1)].join(' ');
    fail({ code: 'invalid-pairs', attribute: 'pairs', message });
  }
  for (const message of problems)
    shell.report('warning', { code: 'skipped-row', attribute: 'pairs', message });
  return pairs;
}

/** Loads the pictures among some faces, then gives a function that draws any of them. */
export async function prepareFaces(shell: Shell, faces: readonly Face[]): Promise<(face: Face) => unknown> {
  // Holding the pictures keeps them in the browser's memory.
  const loaded = new Map<string, HTMLImageElement>();
  const load = async (url: string): Promise<void> => {
    const picture = new Image();
    const arrived = await new Promise<boolean>((resolve) => {
      const timer = setTimeout(resolve, PICTURE_PATIENCE_MS, false);
      picture.onload = picture.onerror = (event): void => {
        clearTimeout(timer);
        resolve((event as Event).type === 'load');
      };
      picture.src = url;
    });
    if (arrived) loaded.set(url, picture);
    else
      shell.report('warning', {
        code: 'broken-image',
        message: `A picture did not load: ${url.slice(0, 200)}`,
      });
  };
  await Promise.all(
    [...new Set(faces.flatMap((face) => (typeof face === 'string' ? [] : face.image)))].map(load),
  );
  return (face) => renderOwnFace(face, loaded);
}
