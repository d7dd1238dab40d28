import { allMisses, countPairs } from '../../core/concentration/play.js';
import type { GameEvent, Play } from '../../core/concentration/state.js';
import { snapshot } from '../../core/freeze.js';
import type { BoardContext } from './context.js';

/** Tells the page and the player what has happened: by DOM events and announcements. */
export function report(game: BoardContext, event: GameEvent, play: Play): void {
  const { host, t } = game;
  const { board, stage, milliseconds } = play;
  const moves = board.moves.length;
  switch (event.type) {
    case 'deal':
    case 'resume':
    case 'close':
      // The last announcement names a card that is no longer up.
      return host.announce('');
    case 'start':
      return host.emit('start', { pairs: countPairs(play) });
    case 'ready':
      return host.emit('ready', {});
    case 'turn':
      return host.announce(t('cardUp', { card: event.card, face: game.name(board.cards[event.card - 1]) }));
    case 'match':
    case 'miss':
      return host.emit(event.type, { cards: [...event.cards], moves, player: event.player });
    case 'end':
      void game.saving.load().then((saving) => saving.report(play));
      return host.emit(
        'end',
        snapshot({
          won: stage === 'won',
          moves,
          milliseconds,
          scores: board.scores,
          misses: allMisses(play),
        }),
      );
  }
}
