import type { crosswordGame, Move } from '../../core/crossword/game.js';
import type { Progress } from '../../core/crossword/progress.js';
import type { Crossword, Slot } from '../../core/crossword/puzzle.js';
import type { CrosswordSettings } from '../../core/crossword/settings.js';
import type { Alphabet } from '../../core/language/alphabet.js';
import type { KeyboardChoice } from '../../core/language/layouts.js';
import type { crosswordMessages } from '../../i18n/en/crossword.js';
import type { Translate } from '../../i18n/format.js';
import type { Feature } from '../shared/feature.js';
import type { GameHost } from '../shared/game-host.js';
import type { GridPhase } from '../shared/grid-game/context.js';
import type Panels from '../shared/grid-game/panels.js';
import type { ClueParts } from '../shared/media.js';

/** A crossword with what is worked out in the lazy file that made it. */
export interface ReadyCrossword extends Crossword {
  /** Nothing can be played before that file has come, so the rules come with it. */
  readonly rules: typeof crosswordGame;
  anagramOf(slot: Slot): string;
  /** The on-screen keys that can type a word of it. */
  keysFor(slot: Slot, choice: KeyboardChoice): Alphabet['rows'];
}

/** The grid in play. */
export interface Play {
  readonly puzzle: ReadyCrossword;
  readonly progress: Progress;
  readonly hints: number;
}

/** What views and lazy files get of the crossword. */
export interface CrosswordContext {
  readonly host: GameHost<CrosswordSettings>;
  readonly t: Translate<typeof crosswordMessages>;
  readonly phase: GridPhase;
  readonly current: Play | undefined;
  readonly panels: Feature<Panels>;
  readonly leftOut: string;
  move(move: Move): unknown;
  clueOf(slot: Slot, puzzle: ReadyCrossword): ClueParts;
}
