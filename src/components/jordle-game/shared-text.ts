import type { Game } from '../../core/jordle/game.js';
import { shareText } from '../../core/jordle/share.js';
import { resultMessages } from '../../i18n/en/results.js';
import type { Session } from './session.js';

/** A finished game to pass on: as glyphs, or in plain words, which a screen reader says far better. */
export function describeResult(session: Session, inWords: boolean): string {
  const { shell, puzzle, difficulty, progress, phase } = session;
  const game = session.game as Game;
  const t = shell.localizer.for(resultMessages);
  const { heading = session.t('jordle'), shareUrl } = shell.settings;
  const title = puzzle?.number ? `${heading} #${puzzle.number}` : heading;
  const notes = [progress.hints ? t('hintsUsed', { count: progress.hints }) : '', shareUrl];
  if (!inWords) return shareText(game, { title, difficulty, notes });

  const rows = game.rows.map(({ marks }, index) => {
    const [correct, present, absent] = [...'gyi'].map((mark) => marks.split(mark).length - 1);
    return t('sharedRow', { row: index + 1, correct, present, absent });
  });
  const outcome = t(phase === 'won' ? 'sharedWon' : 'sharedLost', {
    title: difficulty === 'normal' ? title : `${title} (${t(difficulty)})`,
    count: rows.length,
    max: game.maxGuesses,
  });
  return [outcome, ...rows, ...notes].filter(Boolean).join('\n');
}
