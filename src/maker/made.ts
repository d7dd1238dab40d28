// All that follows from a list. It takes a moment for a long one, and so is worked out after a pause in typing.
import { PuzzleCodeError } from '../core/codes/error.js';
import { encodePuzzle } from '../core/codes/puzzle-code.js';
import type { PuzzleCode } from '../core/codes/puzzle-set.js';
import type { GameName, PuzzleSettings } from '../core/games.js';
import { MAX_MEGABYTES } from '../core/lists/limits.js';
import { prepareForDisk } from '../site/offline.js';
import { gamesOf, toCode, toPuzzle } from './games/puzzles.js';
import { t } from './language/translate.js';
import type { List } from './library/list.js';
import { type Checks, checkRows } from './words/checks.js';

export interface Coded {
  readonly puzzle: PuzzleCode;
  readonly code: string;
}

export interface Made {
  readonly list: List;
  readonly checks: Checks;
  /** The games that are handed out. */
  readonly games: readonly GameName[];
  readonly handOut?: Coded;
  /** The game in the preview, alone. */
  readonly shown?: Coded;
  /** Why there is nothing to hand out, where that is not for want of words. */
  readonly obstacle?: string;
  /** The same object each time. */
  puzzleFor(game: GameName): PuzzleSettings | undefined;
}

/** What can be had without waiting. */
export function check(list: List): Made {
  const checks = checkRows(list);
  const puzzles = new Map<GameName, PuzzleSettings | undefined>();
  const puzzleFor = (game: GameName): PuzzleSettings | undefined => {
    if (!puzzles.has(game)) puzzles.set(game, toPuzzle(list, checks, game));
    return puzzles.get(game);
  };
  return { list, checks, games: gamesOf(list, checks), puzzleFor };
}

const toCoded = async (puzzle?: PuzzleCode): Promise<Coded | undefined> =>
  puzzle && { puzzle, code: await encodePuzzle(puzzle) };

export async function encode(made: Made, shownGame: GameName): Promise<Made> {
  try {
    const shown = await toCoded(made.puzzleFor(shownGame));
    if (shown) await prepareForDisk(shown.puzzle);
    return {
      ...made,
      shown,
      handOut: made.handOut ?? (await toCoded(toCode(made.list, made.checks, made.games))),
    };
  } catch (error) {
    const isTooBig = error instanceof PuzzleCodeError && error.reason === 'too-big';
    const message = error instanceof Error ? error.message : String(error);
    return {
      ...made,
      shown: undefined,
      obstacle: isTooBig ? t('puzzleTooBig', { max: MAX_MEGABYTES }) : message,
    };
  }
}
