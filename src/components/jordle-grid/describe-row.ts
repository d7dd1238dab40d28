import { type Mark, MARK_NAMES } from '../../core/jordle/marks.js';
import type { gridMessages } from '../../i18n/en/grid.js';
import type { Translate } from '../../i18n/format.js';

type T = Translate<typeof gridMessages>;

/** A letter with its mark in words. */
export const describeLetter = (t: T, letter: string, mark?: string): string => {
  const name = MARK_NAMES[mark as Mark] as (typeof MARK_NAMES)[Mark] | undefined;
  return name ? t(name, { letter }) : letter;
};

/** A row as a screen reader says it. */
export const describeRow = (t: T, row: number, letters: readonly string[], marks = ''): string =>
  t('row', {
    row,
    tiles: letters.map((letter, place) => describeLetter(t, letter, marks[place])).join(', '),
  });
