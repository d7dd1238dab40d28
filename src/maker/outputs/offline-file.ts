import { escapeHtml } from '../../core/escape.js';
import { GAMES, type PuzzleSettings } from '../../core/games.js';
import { loadOfflineParts } from '../../site/offline.js';
import { titleOf } from '../../site/title.js';

/** Script that cannot end its element early. Both sequences occur only in strings and patterns. */
const inline = (script: string): string =>
  `<script>${script.replace(/<(?=!--|\/script)/gi, '\\x3C')}</script>`;

/** One page with everything that a puzzle needs, which plays from a double click with no network. */
export async function offlineFile(puzzle: PuzzleSettings, code: string): Promise<string> {
  const parts = await loadOfflineParts();
  const { words, lang, messages } = await parts.extrasFor(puzzle);
  const { tag, page } = GAMES[puzzle.game];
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
h1 { position: fixed; top: -9em }
</style>
${parts.scripts.map(inline).join('\n')}
${inline(calls.join('\n'))}
</head>
<body>
<main>
<h1>${escapeHtml(titleOf(puzzle))}</h1>
<${tag} puzzle="${code}" fill${page.takesKeys ? ' key-scope="page"' : ''}><jordle-full-screen slot="tools"></jordle-full-screen></${tag}>
</main>
</body>
</html>
`;
}

/** As `offlineFile`, but it opens as the class quiz. */
export const projectorFile = (puzzle: PuzzleSettings, code: string): Promise<string> => offlineFile(puzzle, code);
