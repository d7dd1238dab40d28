import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { checkCode } from '../../src/core/codes/puzzle-set.js';
import { type Question, quizListOf } from '../../src/core/quiz/questions.js';
import { restoreQuiz } from '../../src/core/quiz/saved-form.js';
import {
  newQuiz,
  type Quiz,
  type QuizAction,
  SCREENS,
  scoresOf,
  standingsOf,
  timeLeft,
} from '../../src/core/quiz/state.js';
import { step } from '../../src/core/quiz/step.js';

const run = (quiz: Quiz, actions: QuizAction[], now = 0): Quiz =>
  actions.reduce((state, action) => step(state, action, now), quiz);
const begun = run(newQuiz([0, 1, 2]), [{ type: 'show', screen: 'question' }]);
const point = (team: number): QuizAction => ({ type: 'point', team });
const PASS: QuizAction[] = [{ type: 'reveal' }, { type: 'next' }];

test('a skipped word comes back at the end, and the standings follow the last', () => {
  assert.deepEqual(run(begun, [{ type: 'next' }]).queue, [0, 1, 2]);
  assert.deepEqual(run(begun, [{ type: 'reveal' }, { type: 'skip' }]).queue, [0, 1, 2]);
  const last = run(begun, [{ type: 'skip' }, ...PASS, ...PASS]);
  assert.deepEqual(last.queue, [0]);
  assert.equal(run(last, [...PASS, { type: 'show', screen: 'question' }]).screen, 'standings');
});

test('a point reveals the word, can be undone, and equal scores share a place', () => {
  const quiz = run(begun, [{ type: 'set-teams', count: 3 }, point(2), point(1), point(3), point(0)]);
  assert.equal(quiz.isRevealed, true);
  assert.deepEqual(standingsOf(run(quiz, [{ type: 'undo' }])), [
    { team: 1, score: 1, place: 1 },
    { team: 2, score: 1, place: 1 },
    { team: 0, score: 0, place: 3 },
  ]);
});

test('a team that is taken out keeps its points for when it is put back', () => {
  const three: QuizAction = { type: 'set-teams', count: 3 };
  const quiz = run(begun, [
    three,
    point(0),
    point(2),
    { type: 'set-teams', count: 2 },
    { type: 'undo' },
    three,
  ]);
  assert.deepEqual(scoresOf(quiz), [0, 0, 1]);
});

test('the timer pauses, stops for the answer, and runs afresh for each word', () => {
  const toggle: QuizAction = { type: 'toggle-timer' };
  const running = run(begun, [{ type: 'set-seconds', seconds: 10 }, toggle]);
  assert.equal(timeLeft(running, 4000), 6000);
  assert.equal(timeLeft(step(step(running, toggle, 4000), toggle, 9000), 10_000), 5000);
  assert.equal(timeLeft(step(running, { type: 'reveal' }, 3000), 9000), 7000);
  assert.equal(timeLeft(step(running, { type: 'show', screen: 'setup' }, 3000), 9000), 7000);
  assert.equal(timeLeft(run(running, PASS, 3000), 4000), 9000);
  assert.equal(timeLeft(running, 20_000), 0);
  assert.equal(timeLeft(step(running, toggle, 20_000), 21_000), 9000);
});

test('a new quiz keeps the teams and the time, but no points', () => {
  const played = run(begun, [
    { type: 'rename', team: 0, name: 'Owls' },
    { type: 'set-seconds', seconds: 1 },
    point(0),
  ]);
  const { names, seconds, points, queue, screen } = step(played, { type: 'restart', order: [2, 0, 1] }, 0);
  assert.deepEqual([names[0], seconds, points, queue, screen], ['Owls', 5, [], [2, 0, 1], 'setup']);
});

test('every state can be saved and restored, and a damaged one cannot', () => {
  const number = fc.constantFrom(-1, 0, 1, 2, 5, 9999, NaN);
  const action: fc.Arbitrary<QuizAction> = fc.oneof(
    fc.record({ type: fc.constantFrom('toggle-timer', 'reveal', 'next', 'skip', 'undo') }),
    fc.record({ type: fc.constant('show'), screen: fc.constantFrom(...SCREENS) }),
    fc.record({ type: fc.constant('set-teams'), count: number }),
    fc.record({ type: fc.constant('set-seconds'), seconds: number }),
    number.map(point),
  );
  const keepsState = fc.property(fc.array(action, { size: 'medium' }), (actions) => {
    const quiz = actions.reduce((state, each, index) => step(state, each, index * 3000), begun);
    assert.deepEqual(restoreQuiz(JSON.parse(JSON.stringify(quiz)), 3), quiz);
  });
  fc.assert(keepsState, { seed: 1 });
  for (const change of [{ queue: [3] }, { queue: [] }, { names: [] }, { teamCount: 7 }])
    assert.equal(restoreQuiz({ ...begun, ...change }, 3), undefined);
});

function questionsOf(code: object): Question[] {
  const list = quizListOf(checkCode(code));
  return Array.from({ length: list.length }, (_, index) => list.question(index));
}

test('the questions come from any code with its own words', () => {
  for (const code of [
    { games: ['concentration', 'jordle'], words: 'le grand-père - grandfather' },
    { game: 'crossword', words: [{ word: 'le grand-père', clue: 'grandfather' }] },
    { game: 'concentration', pairs: [['le grand-père', 'grandfather']] },
  ])
    assert.deepEqual(
      questionsOf(code).map(({ word, clue, lengths }) => [word, clue, lengths]),
      [['le grand-père', 'grandfather', '2,5-4']],
    );
  const [{ anagram }] = questionsOf({ game: 'jordle', answer: 'otter' });
  assert.notEqual(anagram, 'O T T E R');
  assert.equal(anagram.split(' ').sort().join(''), 'EORTT');
  assert.deepEqual(questionsOf({ game: 'jordle' }), []);
});

test('a question has only the pictures and sounds that are in the code', () => {
  const [image, audio] = ['data:image/png;base64,AAAA', 'data:audio/wav;base64,AAAA'];
  const words = [
    { word: 'cat', image, audio },
    { word: 'dog', clue: 'dog.png', image: 'https://example.org/a.png', audio: '/a.mp3' },
  ];
  assert.deepEqual(
    questionsOf({ game: 'flashcards', words }).map(({ clue, image, audio }) => [clue, image, audio]),
    [
      ['', image, audio],
      ['', undefined, undefined],
    ],
  );
});
