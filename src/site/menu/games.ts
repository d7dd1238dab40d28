// What the menu shows of each game, and how it learns that one is done.
import { svg, type SVGTemplateResult } from 'lit';
import { isObject } from '../../core/checks.js';
import type { GameName, PuzzleSettings } from '../../core/games.js';
import { guessesFor } from '../../core/jordle/settings.js';
import type { MenuText } from './messages.js';

/** A square of 12 for each character but a space. Its letter is its class. */
const squares = (...rows: string[]): SVGTemplateResult[] =>
  rows.flatMap((row, y) =>
    [...row].flatMap((kind, x) =>
      kind === ' '
        ? []
        : svg`<rect class=${kind} x=${5 + 14 * x} y=${4 + 14 * y} width="12" height="12" rx="2.5"></rect>`,
    ),
  );

/** Drawn in a box of 64 by 48. The classes are g for right, a for the accent, n for absent and o for empty. */
export const ART: Record<GameName, unknown> = {
  jordle: squares('nann', 'gnag', 'gggg'),
  concentration: [0, 1, 2, 3, 4, 5].map((card) => {
    const [x, y] = [7 + 17.5 * (card % 3), card < 3 ? 3 : 25];
    return card === 1 || card === 3
      ? svg`<rect class="o" x=${x} y=${y} width="15" height="20" rx="3"></rect><path class="a" transform="translate(${x + 7.5} ${y + 10.5})" d="m0-6 1.8 3.7 4 .5-2.9 2.8.7 4L0 3.1-3.6 5l.7-4-2.9-2.8 4-.5z"></path>`
      : svg`<rect class="card" x=${x} y=${y} width="15" height="20" rx="3"></rect>`;
  }),
  crossword: squares(' o o', 'agaa', ' o o'),
  'word-search': svg`<rect class="o" x="5" y="3" width="54" height="42" rx="5"></rect>
    <path class="found" d="M14 12l24 24"></path><path class="found second" d="M50 12v24"></path>
    <path class="dots" d="M14 12h36.1M14 24h36.1M14 36h36.1"></path>`,
  flashcards: svg`<rect class="a" x="9" y="8" width="42" height="29" rx="4" transform="rotate(-9 30 22)"></rect>
    <rect class="o" x="14" y="13" width="42" height="29" rx="4"></rect><path class="lines" d="M21 23h17M21 31h10"></path>
    <circle class="g" cx="48" cy="34" r="5"></circle>`,
};

export function taglineOf(puzzle: PuzzleSettings, t: MenuText): string {
  switch (puzzle.game) {
    case 'jordle': {
      const { boards = 1, adversary, maxGuesses = guessesFor(boards).initial } = puzzle;
      if (boards > 1) return t('boardsTagline', { boards, tries: maxGuesses });
      return adversary ? t('adversaryTagline') : t('jordleTagline', { count: maxGuesses });
    }
    case 'concentration':
      return t(puzzle.faceUp ? 'faceUpTagline' : 'concentrationTagline');
    case 'crossword':
      return t('crosswordTagline');
    case 'word-search':
      return t('searchTagline');
    case 'flashcards':
      return t('flashcardsTagline');
  }
}

const fieldOf = (value: unknown, name: string): unknown => (isObject(value) ? value[name] : undefined);

/** Calls `onDone` when a game's element has been played to its end. */
export function whenDone(puzzle: PuzzleSettings, element: HTMLElement, onDone: () => void): void {
  // The adversary ignores the mode.
  const isList =
    puzzle.game === 'jordle' && puzzle.mode === 'list' && (!puzzle.adversary || (puzzle.boards ?? 1) > 1);
  element.addEventListener(isList ? 'jordle-list-end' : `${puzzle.game}-end`, (event) => {
    const hasQuit = puzzle.game === 'concentration' && !fieldOf(fieldOf(event, 'detail'), 'won');
    // A lesson takes only a few of the words.
    const hasNewCards = Boolean(fieldOf(fieldOf(fieldOf(element, 'state'), 'counts'), 'new'));
    if (!hasQuit && !hasNewCards) onDone();
  });
}
