import { countMarks } from '../../../core/jordle/marks.js';
import { listResults } from '../../../core/jordle/modes/list.js';
import { shareListText, shareText } from '../../../core/jordle/share.js';
import type { Round } from '../../../core/jordle/state.js';
import { boardsOf } from '../../../core/jordle/variants/boards.js';
import { boardNameMessages } from '../../../i18n/en/board-name.js';
import { dailyMessages } from '../../../i18n/en/daily.js';
import { listModeMessages } from '../../../i18n/en/list-mode.js';
import { resultMessages } from '../../../i18n/en/results.js';
import type { GameContext } from '../context.js';
import { isLastWord } from './list.js';

/** A finished game, or a whole list, to pass on: as glyphs, or in plain words, which a screen reader says far better. */
export function describeResult(game: GameContext, round: Round, inWords: boolean): string {
  const { puzzle, hints, difficulty = 'normal' } = round;
  const t = game.host.localizer.for({
    ...resultMessages,
    ...listModeMessages,
    ...dailyMessages,
    ...boardNameMessages,
  });
  const { heading = game.t('jordle'), shareUrl, date } = game.host.settings;
  if (puzzle.kind === 'list' && game.session && isLastWord(game.session, round)) {
    const results = listResults(round);
    const found = results.filter(({ won }) => won).length;
    const text = inWords
      ? `${heading}: ${t('summary', { found, count: results.length })}`
      : shareListText(heading, results);
    return [text, shareUrl].filter(Boolean).join('\n');
  }
  const name = [heading, game.loaded?.shareName?.(round), puzzle.number && `#${puzzle.number}`]
    .filter(Boolean)
    .join(' ');
  const boards = puzzle.boards && boardsOf(round);
  const title =
    puzzle.kind === 'practice' || (puzzle.kind === 'archive' && !date) ? `${name} (${t(puzzle.kind)})` : name;
  const notes = [hints ? t('hintsUsed', { count: hints }) : '', shareUrl];
  if (!inWords) return shareText(round, { title, difficulty, notes }, boards);

  const rows = round.rows.map(({ marks }, index) => {
    const [correct, present, absent] = (['g', 'y', 'i'] as const).map((mark) => countMarks(marks, mark));
    return t('sharedRow', { row: index + 1, correct, present, absent });
  });
  const outcome = t(round.phase === 'won' ? 'sharedWon' : 'sharedLost', {
    title: difficulty === 'normal' ? title : `${title} (${t(difficulty)})`,
    count: round.rows.length,
    max: round.maxGuesses,
  });
  const outcomes = boards?.map(({ phase, rows: { length: count } }, index) =>
    t('onBoard', { board: index + 1, text: phase === 'won' ? t('foundIn', { count }) : t('notFound') }),
  );
  return [outcome, ...(outcomes ?? rows), ...notes].filter(Boolean).join('\n');
}
