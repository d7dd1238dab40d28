import type { PuzzleSettings } from '../../core/codes/fields.js';
import { escapeHtml } from '../../core/escape.js';

export const CODE_FILE = 'puzzle.txt';

export const tagOf = ({ game }: PuzzleSettings): string =>
  game === 'jordle' ? 'jordle-game' : 'concentration-board';

export const titleOf = ({ game, heading }: PuzzleSettings): string =>
  heading ?? (game === 'jordle' ? 'Jordle' : 'Concentration');

/** The two lines for a web page. Without a code, the puzzle is read from a file beside that page. */
export function pageSnippet(puzzle: PuzzleSettings, address: string, code?: string): string {
  const tag = tagOf(puzzle);
  return `<script type="module" src="${escapeHtml(address)}dist/${tag}.js"></script>
<${tag} ${code ? `puzzle="${code}"` : `src="${CODE_FILE}"`}></${tag}>`;
}

export const iframeSnippet = (puzzle: PuzzleSettings, link: string): string =>
  `<iframe src="${escapeHtml(link)}" title="${escapeHtml(titleOf(puzzle))}" width="100%" height="640" style="border:0" allow="web-share; clipboard-write"></iframe>`;
