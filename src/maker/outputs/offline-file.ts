import type { JordlePuzzle, PuzzleSettings } from '../../core/codes/fields.js';
import { escapeHtml } from '../../core/escape.js';
import { DEFAULT_WORD_LENGTH } from '../../core/jordle/game.js';
import type { Entry } from '../../core/jordle/puzzle.js';
import { toTiles } from '../../core/language/alphabet.js';
import { alphabetFor } from '../../core/language/alphabets.js';
import type { Messages } from '../../i18n/messages.js';
import type { WordRegistration } from '../../platform/registry.js';
import { tagOf, titleOf } from './snippets.js';

type Parts = typeof import('../offline-parts.js');

/** The built-in lists that a game may ask for: to play, as a dictionary, for practice, or for the coach. */
function wordsNeeded(puzzle: JordlePuzzle, { wordLists }: Parts): WordRegistration[] {
  const { mode, seed, dictionary, wordLength = DEFAULT_WORD_LENGTH } = puzzle;
  const own = ((puzzle.words ?? []) as readonly (Entry | string)[]).map((item) =>
    typeof item === 'string' ? item : item.word,
  );
  const alphabet = alphabetFor(own, puzzle.wordLang ?? (own.length ? puzzle.lang : 'en'));
  const lengths = own.map((word) => toTiles(word, alphabet).length);
  const needsAll = mode === 'daily' || dictionary === 'on';
  const needed = new Set(
    lengths.filter((length) => needsAll || lengths.indexOf(length) === lengths.lastIndexOf(length)),
  );
  if (mode === 'daily' || !own.length) needed.add(wordLength);
  return [...needed].flatMap((length) => {
    const list = wordLists[`${alphabet.lang}-${length}`]?.();
    // Dates and seeds must give the same words as on the web.
    return list
      ? {
          lang: alphabet.lang,
          answers: mode === 'daily' || seed ? list.frozen : list.answers,
          guesses: list.guesses,
        }
      : [];
  });
}

/** What a puzzle needs beyond the classic script. */
export function extrasFor(
  puzzle: PuzzleSettings,
  parts: Parts,
): { words: WordRegistration[]; lang: string; messages?: Messages } {
  const [lang] = (puzzle.lang ?? 'en').split('-');
  return {
    words: puzzle.game === 'jordle' ? wordsNeeded(puzzle, parts) : [],
    lang,
    messages: parts.translations[lang],
  };
}

/** Script that cannot end its element early. Both sequences occur only in strings and patterns. */
const inline = (script: string): string =>
  `<script>${script.replace(/<(?=!--|\/script)/gi, '\\x3C')}</script>`;

/** One page with everything that a puzzle needs, which plays from a double click with no network. */
export function offlineFile(puzzle: PuzzleSettings, code: string, parts: Parts): string {
  const { words, lang, messages } = extrasFor(puzzle, parts);
  const tag = tagOf(puzzle);
  const calls = [
    ...words.map((list) => `Jordle.registerWords(${JSON.stringify(list)});`),
    messages ? `Jordle.registerMessages(${JSON.stringify(lang)}, ${JSON.stringify(messages)});` : '',
  ];
  return `<!doctype html>
<html lang="${escapeHtml(lang)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${puzzle.theme === 'auto' ? 'light dark' : (puzzle.theme ?? 'light dark')}">
<title>${escapeHtml(titleOf(puzzle))}</title>
<link rel="icon" href="data:,">
<style>
body { margin: 0; background: ${puzzle.colors?.surface ?? 'light-dark(#fff, #161c29)'}; font-family: system-ui, sans-serif }
main { display: grid; grid-template-columns: 100%; align-content: center; min-height: 100svh }
concentration-board { --jordle-height: max(100svh, 20em) }
h1 { position: fixed; top: -9em }
</style>
${inline(parts.script)}
${inline(calls.join('\n'))}
</head>
<body>
<main>
<h1>${escapeHtml(titleOf(puzzle))}</h1>
<${tag} puzzle="${code}"${puzzle.game === 'jordle' ? ' key-scope="page"' : ''}></${tag}>
</main>
</body>
</html>
`;
}
