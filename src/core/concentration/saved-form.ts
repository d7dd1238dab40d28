import { fingerprint } from '../fingerprint.js';
import { type Best, concentrationFormat } from '../saves/concentration.js';
import { timeAfter } from '../saves/record.js';
import type { SaveContext, SavedForm } from '../saves/saved-form.js';
import { DEFAULT_SIZE } from './deal.js';
import { countPairs } from './play.js';
import { follow, isSameGame, toSaved } from './resume.js';
import type { Action, Play, Rules, SavedBoard } from './state.js';

const listNames = new WeakMap<object, string>();

function nameOfList({ pairs }: Rules): string {
  const name = (pairs && listNames.get(pairs)) ?? fingerprint(JSON.stringify(pairs ?? ''));
  if (pairs) listNames.set(pairs, name);
  return name;
}

const faceUpMark = ({ faceUp }: Rules): string => (faceUp ? '-face-up' : '');

/**
 * Names the board that records belong to: `4x4` for letters; for own pairs, their count and a fingerprint.
 * Rounds and cards that stay up make another game of it, as in `4x4-2-rounds-face-up`.
 */
export function nameOfBoard(play: Play, rules: Rules): string {
  const { size = DEFAULT_SIZE, pairs } = rules;
  const rounds = play.layouts.length;
  const cards = pairs ? `${countPairs(play)}-pairs-${nameOfList(rules)}` : `${size}x${size}`;
  return cards + (rounds > 1 ? `-${rounds}-rounds` : '') + faceUpMark(rules);
}

function slotOf(play: Play, rules: Rules, context: SaveContext<Best, SavedBoard>): string {
  const { size = '', seed = '', players, roundSize } = rules;
  const kind = (play.layouts.length > 1 ? `-by-${roundSize}` : '') + faceUpMark(rules);
  return context.claim(`${nameOfList(rules)}:${fingerprint(seed)}:${size}:${players}${kind}`);
}

export const concentrationSavedForm: SavedForm<Play, Action, Rules, Best, SavedBoard> = {
  format: concentrationFormat,
  savedAfter: ['start', 'deal', 'join', 'match', 'miss', 'quit'],

  save(play, rules, context) {
    const { board, restarts, milliseconds } = play;
    const slot = slotOf(play, rules, context);
    const last: SavedBoard | undefined = context.record.games[slot];
    const isDealtAgainAnyway = rules.seed !== undefined && !restarts && !board.moves.length;
    if (!play.hasStarted || isDealtAgainAnyway) return undefined;
    const game = toSaved(play, timeAfter(last, context.now));
    if (last && isSameGame(last, game) && last.line === game.line && last.from === game.from)
      return undefined;
    const counts = game.won && rules.players === 1;
    return {
      games: { [slot]: game },
      results: counts ? { [nameOfBoard(play, rules)]: { moves: board.moves.length, milliseconds } } : {},
    };
  },

  restore(play, rules, context) {
    const saved: SavedBoard | undefined = context.record.games[slotOf(play, rules, context)];
    const action = saved && follow(play, saved, rules, context.isOpening);
    return action ? [action] : [];
  },
};
