// The grid in words, for a player who cannot see it.
import type { CrosswordEvent } from '../../core/crossword/game.js';
import { isOpen, type Progress, slotAt } from '../../core/crossword/progress.js';
import type { Slot } from '../../core/crossword/puzzle.js';
import { toCapital } from '../../core/language/alphabet.js';
import { entryMessages } from '../../i18n/en/entry.js';
import type { CrosswordContext, Play } from './context.js';

export const nameOf = ({ t }: CrosswordContext, { number, direction }: Slot): string =>
  t(`${direction}Clue`, { number });

function describeCell({ t }: CrosswordContext, { puzzle, progress }: Play, cell: number): string {
  let letter = toCapital(progress.letters[cell], puzzle.alphabet.lang) || t('cellEmpty');
  if (progress.wrong.includes(cell)) letter = t('cellWrong', { letter });
  if (progress.shown.includes(cell)) letter = t('cellRevealed', { letter });
  return puzzle.cells[cell].isCircled ? t('cellCircled', { letter }) : letter;
}

/** What a word's cells hold. Nothing, if they are all alike and empty. */
export function describeLetters(game: CrosswordContext, play: Play, { cells }: Slot): string {
  const letters = cells.map((cell) => describeCell(game, play, cell));
  return letters.every((letter) => letter === game.t('cellEmpty')) ? '' : letters.join(', ');
}

/** The clue for another word, the whole word once it is full, and otherwise just the cell. */
export function describeMove(game: CrosswordContext, before: Progress, play: Play): string {
  const { puzzle, progress } = play;
  const slot = slotAt(progress, puzzle);
  const { cells, entry, lengths } = slot;
  const place = (cell: number): string =>
    game.t('cellPlace', { place: cells.indexOf(cell) + 1, total: cells.length });
  const letters = describeLetters(game, play, slot);
  if (slot !== slotAt(before, puzzle)) {
    const asides = [entry.remark, lengths].map((aside) => aside && `(${aside})`);
    const { picture, text } = game.clueOf(slot, puzzle);
    const clue = [picture && game.host.localizer.for(entryMessages)('picture'), text, ...asides]
      .filter(Boolean)
      .join(' ');
    return [`${nameOf(game, slot)}: ${clue}`, letters, place(progress.cursor)].filter(Boolean).join('. ');
  }
  const changed = cells.filter((cell) => progress.letters[cell] !== before.letters[cell]);
  const isFull = cells.every((cell) => progress.letters[cell]);
  const isMarked = cells.some(
    (cell) => isOpen(progress, cell) && !isOpen(before, cell) && !changed.includes(cell),
  );
  if (letters && (changed.length > 1 || (changed.length && isFull) || isMarked)) return letters;
  const [cell = progress.cursor] = changed;
  const held = describeCell(game, play, cell);
  return changed.length && progress.letters[cell] ? held : `${place(cell)}: ${held}`;
}

export const describeNews = ({ t }: CrosswordContext, events: readonly CrosswordEvent[]): string =>
  events
    .map((event) => {
      if (event.type === 'checked')
        return event.wrong ? t('wrongLetters', { count: event.wrong }) : t('noMistakes');
      return event.type === 'full' ? t('gridFull') : '';
    })
    .join('');
