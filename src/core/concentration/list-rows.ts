// From a row of the maker's list to a pair of cards, and back.
import type { ListRow } from '../definition/game-definition.js';
import { type Face, faceText, looksSame, type Pair } from './faces.js';
import { readPairs } from './own-pairs.js';

/** An added picture takes the clue's place, and the clue becomes its description. */
export function toPair({ word, clue, remark, image, picture }: ListRow): Pair | undefined {
  const pair = readPairs([{ word, clue, remark, image }]).entries.at(0);
  return pair && picture ? [pair[0], { image: picture, alt: clue ?? word }] : pair;
}

const isAdded = (face: Face): boolean => typeof face !== 'string' && face.image.startsWith('data:');
const toCell = (face: Face): string => (typeof face === 'string' ? face : face.image);

export function toRow(pair: Pair): ListRow {
  const [first, second] = isAdded(pair[0]) ? [pair[1], pair[0]] : pair;
  const word = toCell(first);
  if (!isAdded(second)) return { word, clue: looksSame(first, second) ? undefined : toCell(second) };
  return { word, clue: faceText(second) === word ? undefined : faceText(second), picture: toCell(second) };
}
