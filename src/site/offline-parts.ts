// A script of its own: all that a game may need where it can load nothing, in the one file or on file://.
// The site's build puts every file of the language manifest inside this script.
import standaloneScript from '../../dist/jordle.standalone.js?raw';
import fullScreenScript from '../../site/scripts/full-screen.js?raw';
import menuScript from '../../site/scripts/menu.js?raw';
import projectorScript from '../../site/scripts/projector.js?raw';
import scormScript from '../../site/scripts/scorm.js?raw';
import { type PuzzleCode, puzzlesIn } from '../core/codes/puzzle-set.js';
import type { WordsNeeded } from '../core/definition/game-definition.js';
import { definitionOf } from '../core/games.js';
import { tilingFor } from '../core/language/spelling.js';
import { watch } from '../core/watch.js';
import type { Messages } from '../i18n/messages.js';
import { TRANSLATION_FILES, WORD_FILES } from '../platform/generated/languages.js';
import { registerMessages, registerWords } from '../platform/register.js';
import type { WordRegistration } from '../platform/registry.js';

export const scripts: readonly string[] = [standaloneScript, fullScreenScript];
export { menuScript, projectorScript, scormScript };
// Here, so that the maker's first load does not carry them.
export { zipSync } from 'fflate';
export { loadDictionary } from '../components/jordle-game/dictionary.js';

/** The one word list that the classic script has already. */
const LIST_IN_SCRIPT = 'en-5';

interface LicensedWords extends WordRegistration {
  /** It goes wherever the words do, into a download too. */
  readonly licence?: string;
}

async function unpackWords({ lang, length, isFrozen }: WordsNeeded): Promise<LicensedWords[]> {
  const name = `${lang}-${length}`;
  const file = WORD_FILES[name];
  if (!file || name === LIST_IN_SCRIPT) return [];
  const { default: unpack, licence } = await file();
  const { answers, frozen, guesses } = unpack();
  return [{ lang, licence, answers: isFrozen ? frozen : answers, guesses, digraphs: true }];
}

interface Extras {
  readonly words: WordRegistration[];
  readonly lang: string;
  readonly messages?: Messages;
}

/** What a puzzle, or every game of a set, needs beyond the classic script. */
export async function extrasFor(puzzle: PuzzleCode): Promise<Extras> {
  const [lang] = (puzzle.lang ?? 'en').split('-');
  const needed = puzzlesIn(puzzle).flatMap(
    (own) => definitionOf(own).page.wordsNeeded?.(own, tilingFor) ?? [],
  );
  // A page holds each list once. If any game draws from the frozen answers, those must be the ones.
  const lists = new Map<string, WordsNeeded>();
  for (const list of needed) {
    const name = `${list.lang}-${list.length}`;
    if (!lists.get(name)?.isFrozen) lists.set(name, list);
  }
  const words = (await Promise.all([...lists.values()].map(unpackWords))).flat();
  return { words, lang, messages: (await TRANSLATION_FILES[lang]?.())?.default };
}

const needsOtherExtras = watch();

/** Hands a puzzle's words and translation to the elements on this page. */
export async function lendExtras(puzzle: PuzzleCode): Promise<void> {
  const { words, lang, messages } = await extrasFor(puzzle);
  const lists = words.map(({ answers }) => [answers[0], answers.length]);
  if (!needsOtherExtras(lang, lists)) return;
  words.forEach(registerWords);
  if (messages) registerMessages(lang, messages);
}
