// A script of its own, loaded when someone asks for the one-file game: all that such a file may have to hold.
import standaloneScript from '../../dist/jordle.standalone.js?raw';
import type { WordList } from '../core/words/word-list.js';
import ar from '../i18n/ar.js';
import de from '../i18n/de.js';
import es from '../i18n/es.js';
import fr from '../i18n/fr.js';
import type { Messages } from '../i18n/messages.js';
import pt from '../i18n/pt.js';
import en4 from '../words/generated/en-4.js';
import en6 from '../words/generated/en-6.js';
import en7 from '../words/generated/en-7.js';
import en8 from '../words/generated/en-8.js';
import es5 from '../words/generated/es-5.js';
import fr5 from '../words/generated/fr-5.js';

export const script: string = standaloneScript;

export const translations: Partial<Record<string, Messages>> = { ar, de, es, fr, pt };

/** The English five-letter words are in the script already. */
export const wordLists: Partial<Record<string, () => WordList>> = {
  'en-4': en4,
  'en-6': en6,
  'en-7': en7,
  'en-8': en8,
  'es-5': es5,
  'fr-5': fr5,
};
