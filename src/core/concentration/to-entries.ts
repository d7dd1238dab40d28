import type { Entry } from '../lists/entry.js';
import { type Face, faceText, isSound, type Pair } from './faces.js';

const isPicture = (face: Face): boolean => typeof face !== 'string' && !isSound(face);

/** Pairs as words with clues, for the flashcards. Two pictures make none. */
export const toEntries = (pairs: readonly Pair[]): Entry[] =>
  pairs.flatMap((pair): Entry[] => {
    const [front, back] = isPicture(pair[0]) ? [pair[1], pair[0]] : pair;
    if (isPicture(front)) return [];
    const word = faceText(front);
    const { image } = typeof back === 'string' ? {} : back;
    const clue = typeof back === 'string' && back !== word ? back : undefined;
    return [{ word, clue, image, audio: pair.find(isSound)?.audio }];
  });
