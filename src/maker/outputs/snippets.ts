import { gamesIn, type PuzzleCode } from '../../core/codes/puzzle-set.js';
import { escapeHtml } from '../../core/escape.js';
import { GAMES } from '../../core/games.js';
import { FRAME_HEIGHT } from '../../site/frame-messages.js';
import { titleOf } from '../../site/title.js';

export const CODE_FILE = 'puzzle.txt';

/** For a web page: a script, and a line for each game. Without a code, the puzzle is read from a file beside that page. */
export function pageSnippet(puzzle: PuzzleCode, address: string, code?: string): string {
  const tags = gamesIn(puzzle).map((game) => GAMES[game].tag);
  const source = code ? `puzzle="${code}"` : `src="${CODE_FILE}"`;
  const report = puzzle.handIn ? ` report-url="${escapeHtml(address)}report.html"` : '';
  return [
    `<script type="module" src="${escapeHtml(address)}dist/${tags.length > 1 ? 'jordle' : tags[0]}.js"></script>`,
    ...tags.map((tag) => `<${tag} ${source}${report}></${tag}>`),
  ].join('\n');
}

export const iframeSnippet = (puzzle: PuzzleCode, link: string): string =>
  `<iframe src="${escapeHtml(link)}" title="${escapeHtml(titleOf(puzzle))}" width="100%" height="${FRAME_HEIGHT}" style="border:0" allow="web-share; clipboard-write; fullscreen"></iframe>`;
