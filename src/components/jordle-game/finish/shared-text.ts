import { gridPhase } from '../../../core/jordle/grid.js';
import { shareText } from '../../../core/jordle/share.js';
import type { Round } from '../../../core/jordle/state.js';
import { resultMessages } from '../../../i18n/en/results.js';
import type { GameContext } from '../context.js';

/** A finished game to pass on: as glyphs, or in plain words, which a screen reader says far better. */
export function describeResult(game: GameContext, round: Round, inWords: boolean): string {
  const { puzzle, hints, difficulty = 'normal' } = round;
  const t = game.host.localizer.for(resultMessages);
  const { heading = game.t('jordle'), shareUrl } = game.host.settings;
  const title = puzzle.number ? `${heading} #${puzzle.number}` : heading;
  const notes = [hints ? t('hintsUsed', { count: hints }) : '', shareUrl];
  if (!inWords) return shareText(round, { title, difficulty, notes });

  const rows = round.rows.map(({ marks }, index) => {
    const [correct, present, absent] = [...'gyi'].map((mark) => marks.split(mark).length - 1);
    return t('sharedRow', { row: index + 1, correct, present, absent });
  });
  const outcome = t(gridPhase(round) === 'won' ? 'sharedWon' : 'sharedLost', {
    title: difficulty === 'normal' ? title : `${title} (${t(difficulty)})`,
    count: rows.length,
    max: round.maxGuesses,
  });
  return [outcome, ...rows, ...notes].filter(Boolean).join('\n');
}
