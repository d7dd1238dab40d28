import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { pick, seededRandom, shuffle } from '../../src/core/random.js';
import { concentrationFormat } from '../../src/core/saves/concentration.js';
import { jordleFormat } from '../../src/core/saves/jordle.js';
import { emptyRecord, mergeRecords, parseRecord } from '../../src/core/saves/record.js';

const sample = (game) => readFileSync(new URL(`fixtures/${game}-version-1.json`, import.meta.url), 'utf8');
const merge = (...records) => records.reduce((a, b) => mergeRecords(a, b, jordleFormat), emptyRecord);

describe('reading', () => {
  for (const [game, format] of Object.entries({ jordle: jordleFormat, concentration: concentrationFormat })) {
    it(`takes version 1 of ${game}`, () =>
      assert.deepEqual(parseRecord(sample(game), format), JSON.parse(sample(game))));

    it(`tells damaged ${game} data from newer data`, () => {
      for (const text of ['{', 'null', '[]', '{"version":1}', sample(game).replace(/"at": \d+/, '"at": -1')])
        assert.equal(parseRecord(text, format), 'damaged', text);
      assert.equal(parseRecord('{"version":2}', format), 'newer');
    });
  }

  it('checks each field', () => {
    const edits = [
      ['"guesses": 4', '"guesses": 1e9'],
      ['"2026-03-06"', '"2026-02-30"'],
      ['"hard"', '"easy"'],
      ['[2]', '["2"]'],
      ['["moist"]', '[5]'],
      ['"dark"', '0'],
    ];
    for (const [from, to] of edits)
      assert.equal(parseRecord(sample('jordle').replace(from, to), jordleFormat), 'damaged', to);
  });
});

describe('merging', () => {
  const copy = (at, rows, over = false, id = 'day') => ({
    games: { slot: { at, id, guesses: Array(rows).fill('crane'), over } },
  });
  const keeps = (winner, loser) => {
    assert.deepEqual(merge(winner, loser).games, winner.games);
    assert.deepEqual(merge(loser, winner).games, winner.games);
  };

  it('keeps the copy that is further on', () => keeps(copy(1, 3), copy(2, 2)));
  it('keeps a finished copy over a longer one', () => keeps(copy(1, 2, true), copy(2, 4)));
  it('keeps the copy that finished first', () => keeps(copy(1, 2, true), copy(2, 6, true)));
  it('lets a new game replace an old one', () => keeps(copy(2, 0, false, 'new'), copy(1, 3, true)));

  it('keeps the last 400 games and every result', () => {
    const all = Object.fromEntries(Array.from({ length: 450 }, (_, at) => [`day ${at}`, { at }]));
    const { games, results } = merge({ games: all, results: all });
    assert.deepEqual([Object.keys(games).length, Object.keys(games)[0]], [400, 'day 50']);
    assert.deepEqual(results, all);
  });

  it('keeps a board’s best moves and best time apart', () => {
    const best = (moves, milliseconds) => ({ ...emptyRecord, results: { '4x4': { moves, milliseconds } } });
    assert.deepEqual(
      mergeRecords(best(9, 50), best(12, 30), concentrationFormat).results,
      best(9, 30).results,
    );
  });

  it('loses no result, in any order and however often', () => {
    const random = seededRandom('merging');
    for (let round = 0; round < 200; round++) {
      const parts = Array.from({ length: 8 }, (_, at) => {
        const id = pick([...'abc'], random);
        const game = { at, id, guesses: Array(pick([1, 2, 3], random)).fill('crane'), over: random() < 0.4 };
        return { games: { [id]: game }, results: game.over ? { [id]: { at, won: random() < 0.5 } } : {} };
      });
      const merged = merge(...shuffle([...parts, ...parts], random));
      assert.deepEqual(merged, merge(...parts));
      assert.deepEqual(merged.results, Object.assign({}, ...parts.map(({ results }) => results).reverse()));
      for (const [id, { at }] of Object.entries(merged.results)) assert.equal(merged.games[id].at, at);
    }
  });
});
