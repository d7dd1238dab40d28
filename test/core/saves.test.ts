import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { pick, seededRandom, shuffle } from '../../src/core/random.js';
import { concentrationFormat } from '../../src/core/saves/concentration.js';
import { jordleFormat } from '../../src/core/saves/jordle.js';
import { addNews, createRecord, findNews, formatRecord, parseRecord } from '../../src/core/saves/record.js';

const sample = (game) => readFileSync(new URL(`fixtures/${game}-version-1.json`, import.meta.url), 'utf8');

function mergeIn(format, ...parts) {
  const record = createRecord();
  for (const part of parts) addNews(record, findNews(record, part, format));
  return JSON.parse(formatRecord(record));
}
const merge = (...parts) => mergeIn(jordleFormat, ...parts);

describe('reading', () => {
  for (const [game, format] of Object.entries({ jordle: jordleFormat, concentration: concentrationFormat })) {
    it(`takes version 1 of ${game}`, () =>
      assert.deepEqual(parseRecord(sample(game), format), JSON.parse(sample(game))));

    it(`tells damaged ${game} data from newer data`, () => {
      for (const text of ['{', 'null', '[]', '{"version":1}'])
        assert.equal(parseRecord(text, format), 'damaged', text);
      assert.equal(parseRecord('{"version":2}', format), 'newer');
    });
  }

  it('sets aside an entry that fails a check, reads the rest, and writes all of it back', () => {
    const edits = [
      ['"guesses": 4', '"guesses": 1e9'],
      ['"2026-03-06"', '"2026-02-30"'],
      ['"hard"', '"easy"'],
      ['[2]', '["2"]'],
      ['["moist"]', '[5]'],
    ];
    const count = ({ results = {}, games = {} }) => Object.keys(results).length + Object.keys(games).length;
    for (const [from, to] of edits) {
      const text = sample('jordle').replace(from, to);
      const record = parseRecord(text, jordleFormat);
      assert.deepEqual([count(record), count(record.unread)], [3, 1], to);
      assert.deepEqual(JSON.parse(formatRecord(record)), JSON.parse(text), to);
    }
    assert.equal(parseRecord(sample('jordle').replace('"dark"', '0'), jordleFormat).preferences, undefined);
  });

  it('reads a result of 13 guesses', () => {
    const text = sample('jordle').replace('"guesses": 4', '"guesses": 13');
    assert.deepEqual(parseRecord(text, jordleFormat), JSON.parse(text));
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

  const inLine = (at, line, from, rows, words = 0) => ({
    games: {
      slot: {
        at,
        id: `${line}-${from}`,
        line,
        from,
        guesses: Array(rows).fill('crane'),
        results: Array(words).fill({}),
      },
    },
  });
  it('lets Restart leave a game behind', () => keeps(inLine(2, 'a', 404, 0), inLine(1, 'a', 0, 3, 4)));

  it('keeps a place in a list over a later start that knew nothing of it, and dates it after that start', () => {
    const [stored, blind] = [inLine(1, 'a', 0, 0, 4), inLine(5, 'b', 900, 2)];
    for (const merged of [merge(stored, blind), merge(blind, stored)])
      assert.deepEqual(merged.games.slot, { ...stored.games.slot, at: 6 });
  });

  it('counts the saved guesses of a daily that was won without them, as far as there is room', () => {
    const id = '2026-03-10';
    for (const [tries, guesses] of [
      [6, ['crane', 'think', 'moist']],
      [2, ['crane', 'moist']],
    ]) {
      const slot = `${id}:abc:${tries}`;
      const stored = { games: { [slot]: { at: 1, id, guesses: ['crane', 'think'].slice(0, tries - 1) } } };
      const won = {
        games: { [slot]: { at: 2, id, guesses: ['moist'], over: true } },
        results: { [id]: { at: 2, won: true, guesses: 1 } },
      };
      for (const { games, results } of [
        merge(won, stored),
        merge(won, stored, won, stored),
        merge(won, merge(won, stored)),
      ])
        assert.deepEqual([games[slot].guesses, results[id].guesses], [guesses, guesses.length]);
    }
  });

  it('takes each choice from the last to make it', () => {
    const [first, second] = [
      { at: 1, theme: 'dark', difficulty: 'hard' },
      { at: 2, theme: 'light' },
    ];
    for (const order of [
      [first, second],
      [second, first],
    ])
      assert.deepEqual(merge(...order.map((preferences) => ({ preferences }))).preferences, {
        at: 2,
        theme: 'light',
        difficulty: 'hard',
      });
  });

  it('keeps the last 400 games and every result', () => {
    const all = Object.fromEntries(Array.from({ length: 450 }, (_, at) => [`day ${at}`, { at }]));
    const { games, results } = merge({ games: all, results: all });
    assert.deepEqual([Object.keys(games).length, Object.keys(games)[0]], [400, 'day 50']);
    assert.deepEqual(results, all);
  });

  it('keeps a board’s best moves and best time apart', () => {
    const best = (moves, milliseconds) => ({ results: { '4x4': { moves, milliseconds } } });
    assert.deepEqual(mergeIn(concentrationFormat, best(9, 50), best(12, 30)).results, best(9, 30).results);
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
