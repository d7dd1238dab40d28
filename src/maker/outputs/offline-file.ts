import { offersChoice, type PuzzleCode } from '../../core/codes/puzzle-set.js';
import { escapeHtml } from '../../core/escape.js';
import { GAMES } from '../../core/games.js';
import { loadOfflineParts, type OfflineParts } from '../../site/offline.js';
import type { VersionName } from '../../site/scorm/versions.js';
import { titleOf } from '../../site/title.js';

/** Script that cannot end its element early. Both sequences occur only in strings and patterns. */
const inline = (script: string): string =>
  `<script>${script.replace(/<(?=!--|\/script)/gi, '\\x3C')}</script>`;

interface Content {
  readonly scripts: readonly string[];
  /** It has the code as `puzzle="…"`, where the maker finds it again. */
  readonly body: string;
}

function toPage(
  puzzle: PuzzleCode,
  { words, lang, messages }: Awaited<ReturnType<OfflineParts['extrasFor']>>,
  { scripts, body }: Content,
): string {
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
${scripts.map(inline).join('\n')}
${inline(calls.join('\n'))}
</head>
<body>
<main>
${body}
</main>
</body>
</html>
`;
}

function oneGame(puzzle: PuzzleCode, attributes: string): string {
  const { tag, page } = GAMES[puzzle.game];
  return `<h1>${escapeHtml(titleOf(puzzle))}</h1>
<${tag} ${attributes} fill${page.takesKeys ? ' key-scope="page"' : ''}><jordle-full-screen slot="tools"></jordle-full-screen></${tag}>`;
}

/** One page with everything that a puzzle or a set needs, which plays from a double click with no network. */
export async function offlineFile(puzzle: PuzzleCode, code: string, reportUrl?: string): Promise<string> {
  const report = puzzle.handIn && reportUrl ? ` report-url="${escapeHtml(reportUrl)}"` : '';
  const attributes = `puzzle="${code}"${report}`;
  const { scripts, menuScript, extrasFor } = await loadOfflineParts();
  const content = offersChoice(puzzle)
    ? { scripts: [...scripts, menuScript], body: `<jordle-menu ${attributes}></jordle-menu>` }
    : { scripts, body: oneGame(puzzle, attributes) };
  return toPage(puzzle, await extrasFor(puzzle), content);
}

/** One page that opens as the class quiz. */
export async function projectorFile(puzzle: PuzzleCode, code: string): Promise<string> {
  const { scripts, projectorScript, extrasFor } = await loadOfflineParts();
  return toPage(
    puzzle,
    { ...(await extrasFor(puzzle)), words: [] },
    {
      scripts: [...scripts, projectorScript],
      body: `<jordle-projector puzzle="${code}"></jordle-projector>`,
    },
  );
}

/** The page of a SCORM package. */
export async function scormFile(puzzle: PuzzleCode, code: string, version: VersionName): Promise<string> {
  const { scripts, menuScript, scormScript, extrasFor } = await loadOfflineParts();
  const isSet = offersChoice(puzzle);
  const heading = isSet ? '' : `<h1>${escapeHtml(titleOf(puzzle))}</h1>\n`;
  return toPage(puzzle, await extrasFor(puzzle), {
    scripts: [...scripts, ...(isSet ? [menuScript] : []), scormScript],
    body: `${heading}<jordle-scorm puzzle="${code}" version="${version}"></jordle-scorm>`,
  });
}
