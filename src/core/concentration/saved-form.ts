import { fingerprint } from '../fingerprint.js';
import { type Best, concentrationFormat } from '../saves/concentration.js';
import { timeAfter } from '../saves/record.js';
import type { SaveContext, SavedForm } from '../saves/saved-form.js';
import { DEFAULT_SIZE } from './deal.js';
import type { Action, Play, Rules, SavedBoard } from './state.js';

const listNames = new WeakMap<object, string>();

function nameOfList({ pairs }: Rules): string {
  const name = (pairs && listNames.get(pairs)) ?? fingerprint(JSON.stringify(pairs ?? ''));
  if (pairs) listNames.set(pairs, name);
  return name;
}

/** Names the board that records belong to: `4x4` for letters; for own pairs, their count and a fingerprint. */
export function nameOfBoard({ board }: Play, rules: Rules): string {
  const { size = DEFAULT_SIZE, pairs } = rules;
  return pairs ? `${board.pairs.length}-pairs-${nameOfList(rules)}` : `${size}x${size}`;
}

function slotOf(rules: Rules, saved: SaveContext<Best, SavedBoard>): string {
  const { size = '', seed = '', players } = rules;
  return saved.claim(`${nameOfList(rules)}:${fingerprint(seed)}:${size}:${players}`);
}

export const concentrationSavedForm: SavedForm<Play, Action, Rules, Best, SavedBoard> = {
  format: concentrationFormat,
  savedAfter: ['start', 'match', 'miss', 'quit'],

  save(play, rules, saved) {
    const { board, stage, seed, round, milliseconds } = play;
    const slot = slotOf(rules, saved);
    const moves = stage === 'won' || stage === 'quit' ? [] : board.moves;
    // With no move to keep, the only reason to write is to forget a board that was won, quit or reset.
    const replacesOne = (round > 0 || stage === 'quit') && saved.record.games[slot]?.moves.length;
    if (!(moves.length || stage === 'won' || replacesOne)) return undefined;
    const counts = stage === 'won' && rules.players === 1;
    return {
      games: {
        [slot]: { at: timeAfter(saved.record.games[slot], saved.now), seed, round, moves, milliseconds },
      },
      results: counts ? { [nameOfBoard(play, rules)]: { moves: board.moves.length, milliseconds } } : {},
    };
  },

  restore(_play, rules, saved) {
    const board = saved.record.games[slotOf(rules, saved)];
    return board ? [{ type: 'restore', saved: board }] : [];
  },
};
