import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { resultOf } from '../../src/core/jordle/result.js';
import { scoreGuess } from '../../src/core/jordle/score-guess.js';
import { wantedAdversaryHint } from '../../src/core/jordle/variants/adversary.js';
import { player } from './support/jordle.js';
import { adversary, builtIn, check, own, shortWord } from './support/variants.js';

const list = fc.uniqueArray(shortWord, { minLength: 1, maxLength: 40 });
const guesses = fc.array(shortWord, { minLength: 1, maxLength: 8 });

const wordsLeft = ({ round }) => round.puzzle.candidates.map(({ entry }) => entry.word);
const marksOf = ({ round }) => round.rows.map(({ marks }) => marks);

function against(words, moves) {
  const game = player(adversary(own(words)));
  game.guess(...moves);
  return game;
}

it('gives every guess the marks that leave the most words, and counts those', () =>
  check(
    fc.property(list, guesses, (words, moves) => {
      const game = against(words, moves);
      let left = words;
      marksOf(game).forEach((marks, row) => {
        const replies = left.map((word) => scoreGuess(moves[row], word));
        const most = Math.max(...replies.map((reply) => replies.filter((other) => other === reply).length));
        left = left.filter((_, index) => replies[index] === marks);
        assert.equal(left.length, most);
      });
      assert.deepEqual(wordsLeft(game), left);
    }),
  ));

it('keeps every mark true of the final word, and gives in only when that is the last one', () =>
  check(
    fc.property(list, guesses, (words, moves) => {
      const game = against(words, moves);
      const { puzzle, phase } = game.round;
      assert.deepEqual(
        marksOf(game),
        game.guesses.map((guess) => scoreGuess(guess, puzzle.word)),
      );
      if (phase === 'won')
        assert.deepEqual(wordsLeft(against(words, game.guesses.slice(0, -1))), [puzzle.word]);
      if (phase === 'playing') assert.deepEqual(resultOf(game.round, game.rules, '', 0).items, []);
    }),
  ));

it('gives the same marks whatever the order of the list', () =>
  check(
    fc.property(list, guesses, (words, moves) => {
      assert.deepEqual(marksOf(against(words.toReversed(), moves)), marksOf(against(words, moves)));
    }),
  ));

it('breaks a tie by the fewest correct, then the fewest elsewhere, then the order of the marks', () => {
  assert.deepEqual(marksOf(against(['axx', 'bca'], ['abc'])), ['yyy']);
  assert.deepEqual(marksOf(against(['bax', 'xax'], ['abc'])), ['yii']);
  assert.deepEqual(marksOf(against(['xax', 'cxx'], ['abc'])), ['iiy']);
});

it('comes back from what is saved with the same words left', () =>
  check(
    fc.property(list, guesses, (words, moves) => {
      const game = against(words, moves);
      const other = against(words, []);
      other.restore(game.save().saved);
      assert.deepEqual([other.round.rows, other.round.phase], [game.round.rows, game.round.phase]);
      assert.deepEqual(wordsLeft(other), wordsLeft(game));
    }),
  ));

it('passes over a saved game whose word has left the list', () => {
  const other = against(['dog', 'fox'], []);
  other.restore(against(['cat', 'hen'], ['dog']).save().saved);
  assert.deepEqual(other.guesses, []);
});

it('starts with all the built-in answers', () => {
  const game = player(adversary(builtIn));
  assert.equal(wordsLeft(game).length, builtIn.entries.length);
  game.guess('crane', 'moist');
  assert.deepEqual([marksOf(game), wordsLeft(game).length], [['iiiii', 'igiii'], 19]);
});

it('takes turns among the lengths of a list, keeps phrases apart, and leaves out a lone word', () => {
  const game = player(adversary(own(['cat', 'dog', 'otter', 'heron', 'to be', 'to go', 'bear']), 'a'));
  const pools = [0, 1, 2].map(() => [wordsLeft(game).join(), game.act({ type: 'restart' })][0]);
  assert.deepEqual(pools.sort(), ['cat,dog', 'otter,heron', 'to be,to go']);
});

it('marks tiles, and takes an entry’s other answer only for the last word left', () => {
  const game = player(adversary(own([{ word: 'llaw', also: ['pen'] }, 'cath'], 'cy', { digraphs: true })));
  game.guess('cath');
  assert.deepEqual([marksOf(game), wordsLeft(game)], [['igi'], ['llaw']]);
  assert.deepEqual(game.guess('pen'), ['guess', 'end']);
});

it('holds a guess to hard mode', () => {
  const game = player(adversary(own(['cat', 'cot'])), { difficulty: 'hard' });
  assert.deepEqual(game.guess('cub', 'dog'), ['guess', 'refused']);
});

it('offers a guess as its hint, once a row', () => {
  const game = player(adversary(own(['cat', 'cot'])), { hints: 1 });
  const wanted = () => wantedAdversaryHint(game.round, game.rules).kind;
  assert.equal(wanted(), 'word');
  game.act({ type: 'hint', advice: { word: 'cat' } });
  assert.equal(wanted(), 'repeat');
  game.guess('dog');
  assert.equal(wanted(), 'spent');
});
