import type { GameHost } from '../shared/game-host.js';
import type { Face, Pair } from '../../core/concentration/faces.js';
import { PAIR_RULES } from '../../core/concentration/list-rules.js';
import { readPairs } from '../../core/concentration/own-pairs.js';
import type { ConcentrationSettings } from '../../core/concentration/settings.js';
import { acceptList, parseText } from '../shared/own-list.js';
import { renderOwnFace } from './own-face.js';

/** A picture that takes longer counts as broken, so that one dead host cannot hold up the game. */
const PICTURE_PATIENCE_MS = 8000;

/** The pairs that the settings give, as text or as an array. */
export async function loadPairs(host: GameHost<ConcentrationSettings>): Promise<Pair[]> {
  const given = host.settings.pairs;
  const text = typeof given === 'string' ? await parseText(given, { rules: PAIR_RULES }) : undefined;
  const { entries, problems } = readPairs(text?.entries ?? (Array.isArray(given) ? given : []));
  acceptList(host, { entries, problems: [...(text?.problems ?? []), ...problems] });
  return entries;
}

/** Loads the pictures among some faces, then gives a function that draws any of them. */
export async function prepareFaces(host: GameHost, faces: readonly Face[]): Promise<(face: Face) => unknown> {
  // Holding the pictures keeps them in the browser's memory.
  const loaded = new Map<string, HTMLImageElement>();
  // A code comes from a stranger, who must not learn who opens it, nor have a player's browser call anywhere.
  const isFromCode = host.resolver.preset?.listIsFromCode && Reflect.get(host.element, 'pairs') === undefined;
  const load = async (url: string): Promise<void> => {
    if (isFromCode && !/^data:/i.test(url)) {
      const message = `A puzzle code may not load a picture from an address: ${url.slice(0, 200)}`;
      return host.report('warning', { code: 'broken-image', attribute: 'puzzle', message });
    }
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
      host.report('warning', {
        code: 'broken-image',
        message: `A picture did not load: ${url.slice(0, 200)}`,
      });
  };
  await Promise.all(
    [...new Set(faces.flatMap((face) => (typeof face === 'string' ? [] : face.image)))].map(load),
  );
  return (face) => renderOwnFace(face, loaded);
}
