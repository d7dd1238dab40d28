import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { addDays } from '../../src/core/calendar.js';
import { decodePuzzle, encodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { createSeries } from '../../src/core/jordle/daily.js';
import { resultOf } from '../../src/core/jordle/result.js';
import { scoreGuess } from '../../src/core/jordle/score-guess.js';
import { shareText } from '../../src/core/jordle/share.js';
import { spoilerTest } from '../../src/core/jordle/spoilers.js';
import { wantedBoardHint } from '../../src/core/jordle/variants/board-hints.js';
import { boardsOf, isOnBoards } from '../../src/core/jordle/variants/boards.js';
import { findShortage } from '../../src/core/jordle/variants/shortage.js';
import { MODES, player, WORDS } from './support/jordle.js';
import { boards, builtIn, check, daysOf, own, shortWord } from './support/variants.js';

const count = fc.integer({ min: 2, max: 8 });
const list = fc.uniqueArray(shortWord, { minLength: 8, maxLength: 20 });
const date = fc.integer({ min: 0, max: 5000 }).map((days) => addDays('2026-01-01', days));
const seed = fc.string({ minLength: 1 });
/** A number stands for that board's word. */
const moves = fc.array(fc.oneof(shortWord, fc.nat(7), fc.nat(7)), { maxLength: 16 });

function played(words, size, guesses) {
  const game = player(boards(own(words), size));
  const { answers } = game.round.puzzle;
  const events = game.guess(...guesses.map((move) => answers[move % size] ?? move));
  return { game, answers, events };
}

const inOrder = (words, size, ...more) => player(boards(own(words, ...more), size, { mode: 'list' }));

describe('a game of several boards', () => {
  it('marks each guess on every unsolved board as one board would, and on no other', () =>
    check(
      fc.property(list, count, moves, (words, size, guesses) => {
        const { game, answers } = played(words, size, guesses);
        game.round.rows.forEach((row, index) => {
          const earlier = game.guesses.slice(0, index);
          const expected = answers.map((word) =>
            earlier.includes(word) ? null : scoreGuess(game.guesses[index], word),
          );
          assert.deepEqual(row.boards, expected);
          assert.equal(row.marks, expected.find(Boolean));
        });
      }),
    ));

  it('is won when every word is guessed, lost when the tries run out, and ends once', () =>
    check(
      fc.property(list, count, moves, (words, size, guesses) => {
        const { game, answers, events } = played(words, size, guesses);
        const isWon = answers.every((word) => game.guesses.includes(word));
        const phase = isWon ? 'won' : game.guesses.length === size + 5 ? 'lost' : 'playing';
        assert.equal(game.round.phase, phase);
        assert.equal(events.filter((type) => type === 'end').length, Number(phase !== 'playing'));
        assert.deepEqual(
          resultOf(game.round, game.rules, '', 0).items.map(({ word, correct }) => [word, correct]),
          phase === 'playing' ? [] : answers.map((word) => [word, game.guesses.includes(word)]),
        );
      }),
    ));

  it('comes back whole from what is saved, which names no word that was not guessed', () =>
    check(
      fc.property(list, count, shortWord, moves, (words, size, first, guesses) => {
        const { game, answers } = played(words, size, [first, ...guesses]);
        const { saved } = game.save();
        const other = player(boards(own(words), size, { chance: 'other' }));
        other.restore(saved);
        assert.deepEqual(other.round.puzzle.answers, answers);
        assert.deepEqual([other.round.rows, other.round.phase], [game.round.rows, game.round.phase]);
        for (const word of answers)
          assert.equal(JSON.stringify(saved).includes(`"${word}"`), game.guesses.includes(word));
      }),
    ));

  it('passes over a saved game when one of its words has left the list', () => {
    const game = player(boards(own(WORDS), 4));
    game.guess('xxxxx');
    const gone = game.round.puzzle.answers[2];
    const other = player(boards(own(WORDS.filter((word) => word !== gone)), 4));
    other.restore(game.save().saved);
    assert.deepEqual(other.guesses, []);
  });

  it('takes an entry’s other answer for its board, but a board’s own word first', () => {
    const game = inOrder([{ word: 'sofa', also: ['couch', 'seat'] }, 'seat'], 2);
    game.guess('seat');
    assert.deepEqual(game.round.rows[0].boards, ['giyi', 'gggg']);
    assert.deepEqual(game.guess('couch'), ['guess', 'end', 'listEnd']);
  });

  it('knows the words on its boards, whatever a dictionary says', () => {
    const { round } = inOrder(['café', 'thé', 'lait'], 2, 'fr');
    assert.deepEqual(
      ['cafe', 'lait', 'the'].map((word) => isOnBoards(round, word)),
      [true, true, false],
    );
  });

  it('gives a letter of the first unsolved board that has one to give', () => {
    const game = inOrder(['crane', 'moist'], 2);
    game.guess('crank');
    assert.deepEqual(wantedBoardHint(game.round, game.rules), { kind: 'letter', place: 4 });
    game.act({ type: 'hint', place: 4 });
    assert.deepEqual(wantedBoardHint(game.round, game.rules), { kind: 'letter', place: 5 });
    game.act({ type: 'hint', place: 5 });
    assert.deepEqual(
      boardsOf(game.round).map(({ revealed, hints }) => [revealed, hints]),
      [
        [[4], 1],
        [[0], 1],
      ],
    );
    assert.deepEqual(wantedBoardHint(game.round, game.rules), { kind: 'spent' });
  });

  it('is shared as a line for each board', () => {
    const game = inOrder(['crane', 'moist'], 2);
    game.guess('think', 'moist', ...Array(5).fill('crank'));
    const details = { title: 'Jordle ×2', difficulty: 'normal', notes: [] };
    assert.match(shareText(game.round, details, boardsOf(game.round)), /^Jordle ×2 X\/7\n\S+ X\n\S+ 2$/);
  });
});

describe('the words on the boards', () => {
  it('differ, have one length, and are the same for everyone with the seed', () => {
    const anyWord = fc.string({ unit: fc.constantFrom(...'aeéb'), minLength: 2, maxLength: 4 });
    check(
      fc.property(fc.array(anyWord, { minLength: 1, maxLength: 40 }), count, seed, (words, size, order) => {
        const games = ['x', 'y'].map((chance) =>
          player(boards(own(words, 'fr'), size, { seed: order, chance })),
        );
        for (let turn = 0; turn < 3; turn++) {
          const [answers, others] = games.map(({ round }) => round.puzzle.answers);
          assert.deepEqual(answers, others);
          assert.equal(new Set(answers.map((word) => word.replaceAll('é', 'e'))).size, answers.length);
          assert.equal(new Set(answers.map(({ length }) => length)).size, 1);
          games.forEach((game) => game.act({ type: 'restart' }));
        }
      }),
    );
  });

  it('have all had a turn before a list is shuffled again', () =>
    check(
      fc.property(list, count, (words, size) => {
        const game = player(boards(own(words), size));
        const seen = new Set();
        for (let dealt = 0; dealt < words.length; dealt += size) {
          assert.equal(game.round.puzzle.answers.length, size);
          game.round.puzzle.answers.forEach((word) => seen.add(word));
          game.act({ type: 'restart' });
        }
        assert.equal(seen.size, words.length);
      }),
    ));

  it('are counted in tiles, where a letter has two characters', () => {
    const game = inOrder(['llaw', 'cath', 'afal', 'pen'], 4, 'cy', { digraphs: true });
    assert.deepEqual(game.round.puzzle.answers, ['llaw', 'cath', 'pen']);
    game.guess('llan');
    assert.deepEqual(game.round.rows[0].boards, ['ggi', 'igi', 'iig']);
  });

  it('stay what they were for a seed and for a date', () => {
    assert.deepEqual(player(boards(builtIn, 4, { seed: 'a' })).round.puzzle.answers, [
      'chimp',
      'belly',
      'baker',
      'scout',
    ]);
    assert.deepEqual(daysOf(builtIn, 4).series.on('2026-03-10').answers, [
      'ditch',
      'idiom',
      'tinge',
      'hefty',
    ]);
  });
});

it('the words that are said to be left out are just those that are never dealt', () => {
  const anyWord = fc.string({ unit: fc.constantFrom(...'ab'), minLength: 2, maxLength: 4 });
  check(
    fc.property(fc.uniqueArray(anyWord, { minLength: 1, maxLength: 15 }), count, (words, size) => {
      const game = player(boards(own(words), size));
      const { leftOut, fewerBoards = size } = findShortage(own(words), { boards: size });
      assert.equal(game.round.puzzle.answers.length, fewerBoards);
      const dealt = words.flatMap(() => {
        const { answers } = game.round.puzzle;
        game.act({ type: 'restart' });
        return answers;
      });
      assert.deepEqual(
        leftOut,
        words.filter((word) => !dealt.includes(word)),
      );
      assert.deepEqual(findShortage(own(words), { boards: size, mode: 'list' }).leftOut, []);
    }),
  );
});

describe('a list on several boards', () => {
  it('plays every word once, and ends once', () => {
    const anyWord = fc.string({ unit: fc.constantFrom(...'ab'), minLength: 2, maxLength: 4 });
    check(
      fc.property(fc.array(anyWord, { minLength: 1, maxLength: 15 }), count, (words, size) => {
        const game = inOrder(words, size);
        const events = [];
        do events.push(...game.guess(...game.round.puzzle.answers));
        while (game.act({ type: 'next' }).length);
        const { items, completed } = resultOf(game.round, game.rules, '', 0);
        assert.deepEqual(items.map(({ word }) => word).sort(), words.toSorted());
        assert.ok(completed && items.every(({ correct, wrong }) => correct && !wrong.length));
        assert.equal(events.indexOf('listEnd'), events.length - 1);
      }),
    );
  });

  it('goes on from a saved set, and keeps later words from the review', () => {
    const game = inOrder(WORDS, 2);
    game.guess('crane', 'moist');
    game.act({ type: 'next' });
    game.guess('plumb');
    const other = inOrder(WORDS, 2);
    other.restore(game.save().saved);
    assert.deepEqual([other.round.puzzle.answers, other.guesses], [['think', 'plumb'], ['plumb']]);
    assert.deepEqual(WORDS.filter(spoilerTest(other.round, other.rules)), ['lousy']);
  });
});

describe('a daily on several boards', () => {
  it('never holds the word of the daily with one board', () => {
    const [single, days] = [createSeries(builtIn), [2, 8].map((size) => daysOf(builtIn, size).series)];
    check(
      fc.property(date, fc.nat(1), (day, which) => {
        const { answers } = days[which].on(day);
        assert.equal(new Set(answers).size, which ? 8 : 2);
        assert.ok(!answers.includes(single.on(day).word));
      }),
    );
  });

  it('nor that of an own list, where the two would often meet', () =>
    check(
      fc.property(list, fc.integer({ min: 2, max: 7 }), date, (words, size, day) => {
        const { answers } = daysOf(own(words), size).series.on(day);
        assert.equal(new Set(answers).size, size);
        assert.ok(!answers.includes(createSeries(own(words)).on(day).word));
        assert.deepEqual(daysOf(own(words), size).series.on(day).answers, answers);
      }),
    ));

  it('takes from a schedule the day’s word and earlier ones, whatever is still to come', () =>
    check(
      fc.property(list, count, fc.nat(7), (words, size, day) => {
        const entries = words.map((word, index) => ({ word, date: addDays('2026-03-01', index) }));
        const on = (known) => daysOf(own(known), size).series.on(entries[day].date).answers;
        const answers = on(entries);
        assert.deepEqual([answers[0], answers.length], [words[day], Math.min(size, day + 1)]);
        assert.deepEqual(on(entries.slice(0, day + 1)), answers);
      }),
    ));

  it('has built-in words on a day that the schedule lacks, if asked', () => {
    const schedule = own([{ word: 'ox', date: '2026-03-01' }]);
    assert.equal(daysOf(schedule, 4).series.on('2026-03-02'), undefined);
    assert.equal(daysOf(schedule, 4, { fallback: 'built-in' }).series.on('2026-03-02').answers.length, 4);
  });

  it('practises on none of the day’s words', () => {
    const game = player(boards(own(WORDS), 2, { mode: 'daily' }));
    const secrets = [...game.round.puzzle.answers, createSeries(own(WORDS)).on('2026-03-10').word];
    game.act({ type: 'restart' });
    assert.deepEqual(
      game.round.puzzle.answers.toSorted(),
      WORDS.filter((word) => !secrets.includes(word)).sort(),
    );
  });
});

it('one board has no trace of several, in its rows or in what is saved', () => {
  for (const mode of Object.values(MODES)) {
    const game = player(mode());
    game.guess('xxxxx');
    assert.deepEqual(Object.keys(game.round.rows[0]), ['tiles', 'marks']);
    assert.doesNotMatch(JSON.stringify(game.save()), /boards|answers/);
  }
});

it('a code holds boards and the adversary, and more than twelve tries only with boards', async () => {
  for (const puzzle of [{ boards: 8, maxGuesses: 20 }, { adversary: true }])
    assert.deepEqual(await decodePuzzle(await encodePuzzle({ game: 'jordle', ...puzzle })), {
      game: 'jordle',
      ...puzzle,
    });
  for (const puzzle of [{ maxGuesses: 13 }, { boards: 9 }, { boards: 2, maxGuesses: 21 }])
    await assert.rejects(encodePuzzle({ game: 'jordle', ...puzzle }), { reason: 'invalid' });
});
