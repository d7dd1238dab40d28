import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { wantedHint } from '../../src/core/jordle/hints.js';
import { randomMode } from '../../src/core/jordle/modes/random-order.js';
import { ownWordSource } from '../../src/core/jordle/word-source.js';
import { MODES, NOON, player, WORDS } from './support/jordle.js';

const MINUTE = 60_000;

function fixed(word, lang = 'en') {
  const source = ownWordSource([{ word }], lang);
  return { source, mode: randomMode(source, undefined, '') };
}

describe('typing', () => {
  it('fills the row with tiles, joins a combining mark, and drops the rest', () => {
    const game = player(fixed('café', 'fr'));
    for (const text of ['C', '4', 'a f', 'e', '\u0301', 's']) game.act({ type: 'type', text });
    assert.deepEqual(game.round.draft, ['c', 'a', 'f', 'é']);
    game.act({ type: 'erase' });
    assert.deepEqual(game.round.draft, ['c', 'a', 'f']);
  });

  it('keeps a refused row, empties a scored one, and stops at the end', () => {
    const game = player(fixed('crane'));
    game.act({ type: 'type', text: 'cra' });
    assert.deepEqual([game.act({ type: 'submit' }), game.round.draft.length], [['refused'], 3]);
    game.act({ type: 'type', text: 'ne' });
    assert.deepEqual(game.act({ type: 'submit' }), ['guess', 'end']);
    game.act({ type: 'type', text: 'a' });
    assert.deepEqual(game.round.draft, []);
  });
});

it('starts each round once', () => {
  const game = player(MODES.random());
  const types = ['start', 'start', 'restart', 'start'].map((type) => game.act({ type }));
  assert.deepEqual(types, [['start'], [], ['deal'], ['start']]);
});

it('locks the difficulty with the first guess, until the next round', () => {
  const game = player(fixed('crane'), { difficulty: 'hard' });
  game.guess('chump');
  game.rules.difficulty = 'normal';
  assert.deepEqual(game.guess('moist'), ['refused']);
  game.act({ type: 'restart' });
  assert.deepEqual(game.guess('chump', 'moist'), ['guess', 'guess']);
});

describe('hints', () => {
  const wanted = (game) => wantedHint(game.round, game.rules);

  it('show the first letter that is not known, until they are spent', () => {
    const game = player(fixed('crane'));
    game.guess('chart');
    for (const place of [1, 3]) {
      assert.deepEqual(wanted(game), { kind: 'letter', place });
      assert.deepEqual(game.act({ type: 'hint', place }), ['hint']);
    }
    assert.deepEqual([wanted(game), game.act({ type: 'hint', place: 4 })], [{ kind: 'spent' }, []]);
    assert.deepEqual([game.round.hints, game.round.revealed], [2, [1, 3]]);
  });

  it('on built-in words give a count, then a word; but no count alone on an empty grid or for the last hint', () => {
    const { source, mode } = fixed('crane');
    const game = player({ source: { ...source, builtIn: source.entries }, mode }, { hints: 4 });
    assert.equal(wanted(game).kind, 'word');
    game.guess('moist');
    const kinds = [{ count: 7 }, { word: 'aptly' }].map((advice) => {
      const { kind } = wanted(game);
      game.act({ type: 'hint', advice });
      return kind;
    });
    assert.deepEqual([...kinds, wanted(game).kind], ['count', 'word', 'repeat']);
    game.guess('aptly');
    assert.equal(wanted(game).kind, 'count');
    game.rules.hints = 3;
    assert.equal(wanted(game).kind, 'word');
  });
});

describe('a list', () => {
  it('goes on only from a word that is over, and ends after its last', () => {
    const game = player(MODES.list(), { maxGuesses: 1 });
    assert.deepEqual(game.act({ type: 'next' }), []);
    for (const word of ['crane', 'xxxxx', 'think', 'plumb'])
      assert.deepEqual([...game.guess(word), ...game.act({ type: 'next' })], ['guess', 'end', 'deal']);
    const { results } = game.session.dispatch({ type: 'submit', word: 'lousy' }).at(-1);
    assert.deepEqual(
      results,
      WORDS.map((word) => ({ word, won: word !== 'moist', guesses: 1 })),
    );
    assert.deepEqual(game.act({ type: 'next' }), []);
  });
});

describe('midnight', () => {
  for (const [what, prepare, date] of [
    ['an untouched game', () => null, '11'],
    ['a finished game', (game) => game.guess('moist'), '11'],
    ['a game with a guess', (game) => game.guess('crane'), '10'],
    ['a row being typed', (game) => game.act({ type: 'type', text: 'a' }), '10'],
  ]) {
    it(`${date === '11' ? 'replaces' : 'leaves'} ${what}`, () => {
      const game = player(MODES.daily());
      prepare(game);
      game.newDay('11');
      assert.equal(game.round.puzzle.date, `2026-03-${date}`);
    });
  }

  it('keeps a game that ended late until the player has been away, and counts it for its own day', () => {
    const game = player(MODES.daily());
    game.guess('crane');
    game.newDay('11');
    game.guess('moist');
    assert.deepEqual(game.save().result, {
      at: NOON,
      won: true,
      guesses: 2,
      date: '2026-03-10',
      previous: '2026-03-09',
    });
    assert.deepEqual([game.newDay('11'), game.newDay('11', true)], [[], ['deal']]);
  });

  it('does not go back with the clocks', () => {
    const game = player(MODES.daily(), {}, '2026-03-11');
    assert.deepEqual([game.newDay('10'), game.round.puzzle.date], [['day'], '2026-03-11']);
    assert.deepEqual([game.newDay('11', true), game.round.puzzle.date], [['day'], '2026-03-11']);
  });

  it('comes back to the real day when a clock that was far ahead is put right', () => {
    const game = player(MODES.daily());
    game.newDay('14');
    game.newDay('10');
    assert.deepEqual([game.round.puzzle.date, game.round.puzzle.kind], ['2026-03-10', 'daily']);
  });

  it('has no round on a day without a puzzle, and one again on the next', () => {
    const game = player(MODES.daily());
    game.newDay('12');
    assert.equal(game.round, undefined);
    game.newDay('13');
    assert.equal(game.round.puzzle.word, 'plumb');
  });

  it('leaves a pinned date alone', () => {
    const game = player(MODES.daily({ date: '2026-03-09' }));
    game.newDay('11', true);
    assert.equal(game.round.puzzle.date, '2026-03-09');
  });
});

describe('a result', () => {
  it('comes from neither practice nor the archive', () => {
    const game = player(MODES.daily());
    game.act({ type: 'restart' });
    game.guess('crane');
    assert.deepEqual([game.round.puzzle.kind, game.save().result], ['practice', undefined]);
    game.act({ type: 'openDay', date: '2026-03-09' });
    game.guess('crane');
    assert.deepEqual([game.save().saved.over, game.save().result], [true, undefined]);
  });

  it('is a loss for a word that was given up', () => {
    const game = player(MODES.random());
    game.guess('xxxxx');
    assert.deepEqual(game.act({ type: 'giveUp' }), ['giveUp']);
    assert.deepEqual([game.save().result.won, game.guess('yyyyy')], [false, ['refused']]);
  });

  it('comes from a preview once its day is here', () => {
    const early = player(MODES.daily({ date: '2026-03-11' }));
    early.guess('think');
    const game = player(MODES.daily(), {}, '2026-03-11');
    assert.deepEqual(game.restore(early.save().saved), ['due']);
    assert.equal(game.save().result.date, '2026-03-11');
  });
});

describe('resuming', () => {
  it('refuses guesses that were for another word, or that do not fit', () => {
    const first = player(MODES.daily());
    first.guess('crane');
    const { saved } = first.save();
    for (const damage of [{ answer: 'x' }, { guesses: ['cat'] }, { guesses: ['moist', 'crane'] }])
      assert.deepEqual(player(MODES.daily()).restore({ ...saved, ...damage }), []);
  });

  it('keeps the row being typed only while the rows stay the same', () => {
    const [game, other] = [player(MODES.daily()), player(MODES.daily())];
    game.act({ type: 'type', text: 'ab' });
    other.act({ type: 'hint', place: 0 });
    game.restore(other.save().saved);
    assert.deepEqual([game.round.draft, game.round.revealed], [['a', 'b'], [0]]);
    other.guess('crane');
    game.restore(other.save().saved);
    assert.deepEqual([game.round.draft, game.guesses], [[], ['crane']]);
  });

  for (const [minutes, date] of [
    [59, '2026-03-10'],
    [61, '2026-03-11'],
    [-500_000, '2026-03-11'],
  ]) {
    it(`${minutes} minutes after a game was left at midnight plays ${date}`, () => {
      const late = player(MODES.daily());
      late.guess('crane');
      const game = player(MODES.daily(), {}, '2026-03-11');
      game.restore(late.save().saved, NOON + minutes * MINUTE);
      assert.deepEqual([game.round.puzzle.date, game.round.puzzle.kind], [date, 'daily']);
    });
  }
});

it('ends a day that was won elsewhere with a row to draw, and no guess', () => {
  const game = player(MODES.daily());
  assert.deepEqual(game.act({ type: 'conclude', phase: 'won' }), ['resume']);
  const { phase, rows, foundElsewhere } = game.round;
  assert.deepEqual([phase, rows, foundElsewhere], ['won', [], [{ tiles: [...'moist'], marks: 'ggggg' }]]);
  assert.deepEqual(game.act({ type: 'conclude', phase: 'lost' }), []);
});
