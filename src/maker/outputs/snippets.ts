import { escapeHtml } from '../../core/escape.js';
import { GAMES, type PuzzleSettings } from '../../core/games.js';
import { titleOf } from '../../site/title.js';

export const CODE_FILE = 'puzzle.txt';

/** The two lines for a web page. Without a code, the puzzle is read from a file beside that page. */
export function pageSnippet(puzzle: PuzzleSettings, address: string, code?: string): string {
  const { tag } = GAMES[puzzle.game];
  return `<script type="module" src="${escapeHtml(address)}dist/${tag}.js"></script>
<${tag} ${code ? `puzzle="${code}"` : `src="${CODE_FILE}"`}></${tag}>`;
}

export const iframeSnippet = (puzzle: PuzzleSettings, link: string): string =>
  `<iframe src="${escapeHtml(link)}" title="${escapeHtml(titleOf(puzzle))}" width="100%" height="640" style="border:0" allow="web-share; clipboard-write; fullscreen"></iframe>`;
