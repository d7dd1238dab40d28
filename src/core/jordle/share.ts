import type { Difficulty } from './difficulty.js';
import type { Grid, ScoredRow } from './grid.js';
import type { Mark } from './marks.js';
import type { ListResult } from './puzzle.js';

const GLYPHS = { g: '🟢', y: '🔶', i: '⚪' };
const STARS = { normal: '', hard: '*', ultra: '**' };

export interface ShareDetails {
  /** The heading, with the puzzle's number where it has one. */
  readonly title: string;
  readonly difficulty: Difficulty;
  /** Lines to add at the end, such as hints used and a link. */
  readonly notes: readonly (string | undefined)[];
}

const triesOf = ({ phase, rows }: Grid): string => (phase === 'won' ? `${rows.length}` : 'X');

/**
 * A finished game as glyphs, without its letters.
 * @param boards With several, each gets one line: its last row, and the try that solved it.
 */
export function shareText(
  game: Grid,
  { title, difficulty, notes }: ShareDetails,
  boards?: readonly Grid[],
): string {
  const score = `${triesOf(game)}/${game.maxGuesses}${STARS[difficulty]}`;
  // Glyphs have no direction of their own, so a mark at each line's start gives them the word's.
  const start = game.alphabet.rtl ? '\u200f' : '';
  const glyphs = ({ marks }: ScoredRow): string =>
    start + [...marks].map((mark) => GLYPHS[mark as Mark]).join('');
  const rows =
    boards?.map((board) => `${glyphs(board.rows[board.rows.length - 1])} ${triesOf(board)}`) ??
    game.rows.map(glyphs);
  return [`${title} ${score}`, ...rows, ...notes].filter(Boolean).join('\n');
}

const WORDS_A_LINE = 10;

/** A finished list, with a glyph for each word. */
export function shareListText(title: string, results: readonly ListResult[]): string {
  const glyphs = results.map(
    ({ won }, index) => (index % WORDS_A_LINE ? '' : '\n') + GLYPHS[won ? 'g' : 'i'],
  );
  return `${title} ${results.filter(({ won }) => won).length}/${results.length}${glyphs.join('')}`;
}
