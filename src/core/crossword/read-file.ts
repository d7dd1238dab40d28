import type { Accents } from '../language/spelling.js';
import type { Crossword } from './puzzle.js';
import { readIpuz } from './read-ipuz.js';
import { readPuz } from './read-puz.js';
import { type FileFault, fromSetter, type SetterFile } from './setter.js';

function read(content: Uint8Array | string): SetterFile | FileFault {
  try {
    return typeof content === 'string' ? readIpuz(content) : readPuz(content);
  } catch {
    return 'fileDamaged';
  }
}

/** @param content The bytes of a .puz file, or the text of an .ipuz file. */
export function readCrosswordFile(
  content: Uint8Array | string,
  lang: string,
  accents?: Accents,
): Crossword | FileFault {
  const file = read(content);
  return typeof file === 'string' ? file : fromSetter(file, lang, accents);
}
