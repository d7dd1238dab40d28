import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Backend, InvalidGuessException, scoreGuess, seededRandom } from '../../src/core/index.js';

const word = fc.string({ unit: fc.constantFrom(...'abcd'), minLength: 5, maxLength: 5 });
const holds = (check) => fc.assert(fc.property(word, word, check), { seed: 1, numRuns: 2000 });
const count = (items, test) => [...items].filter(test).length;

describe('scoreGuess', () => {
  for (const [answer, guess, marks] of [
    ['THOSE', 'GEESE', 'iiigg'],
    ['DREAD', 'ADDED', 'yyiyg'],
    ['ERASE', 'SPEED', 'yiyyi'],
    ['ALLOW', 'LOLLY', 'yygii'],
    ['ice cream', 'icecream', 'gggggggg'],
    ['ice cream', 'ice cream', 'gggggggg'],
  ]) {
    it(`marks ${guess} against ${answer} as ${marks}`, () => assert.equal(scoreGuess(guess, answer), marks));
  }

  it('marks every copy when repeats are simple', () => {
    assert.equal(scoreGuess('heave', 'heavy', { repeats: 'simple' }), 'ggggy');
    assert.equal(scoreGuess('heave', 'heavy'), 'ggggi');
  });

  it('gives g exactly where the letters agree', () =>
    holds((guess, answer) =>
      [...scoreGuess(guess, answer)].every((mark, i) => (mark === 'g') === (guess[i] === answer[i])),
    ));

  it('marks a letter as often as both words have it', () =>
    holds((guess, answer) => {
      const marks = scoreGuess(guess, answer);
      return [...'abcd'].every(
        (letter) =>
          count(guess, (tile, i) => tile === letter && marks[i] !== 'i') ===
          Math.min(
            count(guess, (tile) => tile === letter),
            count(answer, (tile) => tile === letter),
          ),
      );
    }));

  it('hands out spare copies from the left', () =>
    holds((guess, answer) => {
      const marks = scoreGuess(guess, answer);
      return [...'abcd'].every(
        (letter) => !/i.*y/.test([...marks].filter((_, i) => guess[i] === letter).join('')),
      );
    }));
});

describe('Backend', () => {
  const trace = new Backend({ words: ['trace'] });

  it('checks any five characters, in any case', () => {
    const guesses = ['adieu', 'brace', 'TraCe', '12345', 'tr ce', "t-a'e"];
    assert.deepEqual(
      guesses.map((guess) => trace.check(guess)),
      ['yiiyi', 'igggg', 'ggggg', 'iiiii', 'ggigg', 'gigig'],
    );
  });

  for (const guess of [null, undefined, '', '     ', 'trac', 'traces', 'tr ace']) {
    it(`refuses ${JSON.stringify(guess)}`, () =>
      assert.throws(
        () => trace.check(guess),
        (error) => error instanceof InvalidGuessException && error.reason === 'length',
      ));
  }

  it('picks from words.txt, and again on reset', () => {
    const answers = readFileSync('src/words/en/words.txt', 'utf8').split('\n');
    const backend = new Backend({ random: seededRandom('1') });
    const targets = Array.from({ length: 50 }, () => (backend.reset(), backend.getTarget()));
    assert.ok(targets.every((target) => answers.includes(target)));
    assert.ok(new Set(targets).size > 45);
    assert.ok(answers.includes(new Backend().getTarget()));
  });

  it('says so when it has no words', () =>
    assert.throws(() => new Backend({ words: [] }), /at least one word/));
});
