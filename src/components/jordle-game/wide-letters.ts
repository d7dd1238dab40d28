import { addStyles } from '../shared/sheets.js';
import type { Session } from './session.js';
import { wideLetterStyles } from './wide-letters.styles.js';

/** Scripts in which one tile's letter, with its vowel signs, can be more than twice as wide as it is high. */
const WIDE = /[\p{sc=Tamil}\p{sc=Malayalam}\p{sc=Sinhala}\p{sc=Kannada}\p{sc=Myanmar}\p{sc=Khmer}]/u;

const fitted = new WeakSet<Session>();

/** From now on, sets a game's letters smaller whenever its word is in such a script. */
export function fitWideLetters(session: Session): void {
  if (fitted.has(session)) return;
  fitted.add(session);
  const { shell } = session;
  shell.host.addController({
    hostUpdated() {
      const isWide = WIDE.test(session.game?.answer ?? '');
      if (isWide) addStyles(shell.host, wideLetterStyles);
      shell.find('.frame')?.classList.toggle('wide', isWide);
    },
  });
}
