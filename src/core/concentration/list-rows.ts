// From a row of the maker's list to a pair of cards, and back.
import type { ListRow } from '../definition/game-definition.js';
import { type Face, faceText, isSound, type Pair } from './faces.js';
import { readPairs } from './own-pairs.js';

/** An added picture takes the clue's place, and the clue becomes its description. */
export function toPair({ word, clue, remark, image, audio, picture }: ListRow): Pair | undefined {
  const pair = readPairs([{ word, clue, remark, image, audio }]).entries.at(0);
  return pair && picture ? [pair[0], { image: picture, alt: clue ?? word }] : pair;
}

const isAdded = (face: Face): boolean => typeof face !== 'string' && Boolean(face.image?.startsWith('data:'));
const toCell = (face: Face): string => (typeof face === 'string' ? face : (face.image ?? face.alt));

export function toRow(pair: Pair): ListRow {
  const [first, second] = isAdded(pair[0]) ? [pair[1], pair[0]] : pair;
  const word = toCell(first);
  const audio = pair.find(isSound)?.audio;
  if (!isAdded(second))
    return { word, clue: toCell(second) === word ? undefined : toCell(second), ...(audio && { audio }) };
  return { word, clue: faceText(second) === word ? undefined : faceText(second), picture: toCell(second) };
}
