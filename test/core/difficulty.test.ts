import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  checkGuess,
  createGame,
  difficultyRules,
  playGuess,
  scoreGuess,
  seededRandom,
} from '../../src/core/index.js';
import { pick } from '../../src/core/random.js';

const breach = (answer, played, guess, difficulty) =>
  checkGuess(played.reduce(playGuess, createGame(answer)), guess, difficultyRules(difficulty))?.breach;

describe('a refusal', () => {
  const cases = [
    ['erase', 'speed', 'stare', 'normal', undefined],
    ['erase', 'speed', 'stare', 'hard', { rule: 'atLeast', letter: 'e', count: 2 }],
    ['erase', 'speed', 'geese', 'hard', undefined],
    ['erase', 'speed', 'geese', 'ultra', { rule: 'move', letter: 'e', place: 3 }],
    ['crane', 'carts', 'brace', 'hard', { rule: 'keep', letter: 'c', place: 1 }],
    ['crane', 'carts', 'crash', 'ultra', { rule: 'atMost', letter: 's', count: 0 }],
    ['those', 'geese', 'tense', 'ultra', { rule: 'atMost', letter: 'e', count: 1 }],
  ];
  for (const [answer, played, guess, difficulty, expected] of cases) {
    it(`on ${difficulty}, for ${answer}: ${played}, then ${guess}`, () =>
      assert.deepEqual(breach(answer, [played], guess, difficulty), expected));
  }
});

describe('over random games with many repeated letters', () => {
  const random = seededRandom('difficulty');
  const word = () => Array.from({ length: 4 }, () => pick([...'abc'], random)).join('');
  const games = Array.from({ length: 2000 }, (_, index) => {
    const answer = word();
    return {
      answer,
      played: Array.from({ length: 1 + (index % 2) }, word).filter((row) => row !== answer),
      guess: word(),
    };
  });

  function assertAccepts(difficulty, fits) {
    const verdicts = games.map(({ answer, played, guess }) => {
      const expected = played.every((row) => fits(row, scoreGuess(row, answer), guess));
      assert.equal(!breach(answer, played, guess, difficulty), expected, `${answer}: ${played}, ${guess}`);
      assert.equal(breach(answer, played, answer, difficulty), undefined);
      return expected;
    });
    assert.ok(verdicts.filter(Boolean).length > 50 && verdicts.includes(false));
  }

  it('ultra accepts just the words that could be the answer', () =>
    assertAccepts('ultra', (row, marks, guess) => scoreGuess(row, guess) === marks));

  it('hard accepts just the words that keep and use what was found', () =>
    assertAccepts('hard', (row, marks, guess) => {
      const unused = [...guess];
      const take = (letter) => unused.includes(letter) && unused.splice(unused.indexOf(letter), 1);
      return [...row].every(
        (letter, place) =>
          marks[place] === 'i' || (take(letter) && (marks[place] === 'y' || guess[place] === letter)),
      );
    }));
});
