// A lazy file: the reader of .puz and .ipuz.
import { readCrosswordFile } from '../../core/crossword/read-file.js';
import type { CrosswordSettings } from '../../core/crossword/settings.js';
import { fingerprint } from '../../core/fingerprint.js';
import { crosswordFileMessages } from '../../i18n/en/crossword-files.js';
import { fail } from '../../platform/problem.js';
import type { GameHost } from '../shared/game-host.js';
import type { GridSource } from '../shared/grid-game/controller.js';
import type { ReadyCrossword } from './context.js';
import { toDealt } from './deal.js';

export default function openFile(
  host: GameHost<CrosswordSettings>,
  content: Uint8Array | string,
  lang: string,
): GridSource<ReadyCrossword> {
  const puzzle = readCrosswordFile(content, lang, host.settings.accents);
  if (typeof puzzle === 'string')
    fail({
      code: 'invalid-src',
      attribute: 'src',
      message: host.localizer.for(crosswordFileMessages)(puzzle),
    });
  // A setter may mend a clue without anyone losing a game.
  const name = fingerprint(puzzle.cells.map(({ row, column, tile }) => `${row} ${column}${tile}`).join());
  return { name, isDrawn: false, layOut: () => Promise.resolve(toDealt(puzzle)) };
}
