import type { Difficulty } from './difficulty.js';
import type { Grid } from './grid.js';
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

/** A finished game as glyphs, without its letters. */
export function shareText(game: Grid, { title, difficulty, notes }: ShareDetails): string {
  const score = `${game.phase === 'won' ? game.rows.length : 'X'}/${game.maxGuesses}${STARS[difficulty]}`;
  // Glyphs have no direction of their own, so a mark at each line's start gives them the word's.
  const start = game.alphabet.rtl ? '\u200f' : '';
  const rows = game.rows.map(({ marks }) => start + [...marks].map((mark) => GLYPHS[mark as Mark]).join(''));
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
