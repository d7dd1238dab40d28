import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { numbered, Pupil } from '../support/flashcards.js';

const PETS = 'chien - dog\nchat - cat\nlapin - rabbit';

describe('learn', () => {
  it('takes words from seeing to choosing to typing', () => {
    assert.deepEqual(new Pupil('chien - dog\nchat - cat').finish(), [
      'see chien',
      'see chat',
      'choose chien',
      'choose chat',
      'type chien',
      'type chat',
    ]);
  });

  it('takes a few at a time, in even groups', () => {
    const seen = new Pupil(numbered(12))
      .finish()
      .map((task) => task[0])
      .join('');
    assert.equal(seen, 'ssssccccttttssssccccttttsssscccctttt');
  });

  it('brings a mistake back after other cards, and before the word’s next step', () => {
    let tries = 0;
    const path = new Pupil(PETS).finish(
      ({ word, exercise }) => word !== 'chien' || exercise !== 'choose' || ++tries > 2,
    );
    assert.deepEqual(path.slice(3), [
      'choose chien',
      'choose chat',
      'choose lapin',
      'choose chien',
      'choose chien',
      'type chien',
      'type chat',
      'type lapin',
    ]);
  });

  it('ends only once each word has been typed rightly, whatever goes wrong and whenever the page reloads', () =>
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 12 }),
        fc.array(fc.constantFrom('miss', 'know', 'reload'), { maxLength: 40 }),
        fc.boolean(),
        (count, moves, shuffle) => {
          const pupil = new Pupil(numbered(count), { shuffle });
          const last = new Map();
          const missed = new Set();
          pupil.finish(({ word, exercise }) => {
            const move = moves.shift();
            const before = pupil.lesson;
            if (move === 'reload' && before.changes)
              assert.deepEqual(JSON.stringify(pupil.open().lesson.queue), JSON.stringify(before.queue));
            last.set(word, `${exercise} ${move !== 'miss'}`);
            if (move === 'miss') missed.add(word);
            return move !== 'miss';
          });
          assert.deepEqual([...last.values()], Array(count).fill('type true'));
          for (const { word } of numbered(count))
            assert.deepEqual(pupil.record.results[`w:${word}`], { [pupil.today]: missed.has(word) ? 1 : 3 });
        },
      ),
      { seed: 18, numRuns: 60 },
    ));

  it('does not have a whole definition typed, nor a lone word chosen', () => {
    assert.deepEqual(
      new Pupil('osmosis - Water that moves through a membrane by itself', { ask: 'clue' }).finish(),
      ['see osmosis', 'flip osmosis'],
    );
  });
});

describe('the other modes go through the list once', () => {
  for (const mode of ['flip', 'choose', 'type', 'listen'])
    it(mode, () => {
      const pupil = new Pupil(PETS, { mode });
      assert.deepEqual(
        pupil.finish(({ word }) => word !== 'chat'),
        ['chien', 'chat', 'lapin'].map((word) => `${mode} ${word}`),
      );
      const grade = mode === 'choose' ? 2 : 3;
      assert.deepEqual(Object.values(pupil.record.results).flatMap(Object.values), [grade, 1, grade]);
      assert.deepEqual(
        pupil.act({ type: 'restart', seed: 'a', onlyMissed: true }).act({ type: 'plan' }).finish(),
        [`${mode} chat`],
      );
    });

  it('in either direction, or in both; but a word without a clue is always the answer', () => {
    const sides = (settings) =>
      new Pupil([...numbered(3), { word: 'seul' }], { mode: 'type', ...settings }).lesson.queue.map(
        ({ side }) => side,
      );
    assert.deepEqual(sides({ ask: 'clue' }), ['clue', 'clue', 'clue', 'word']);
    assert.match(sides({ ask: 'both' }).join(), /^(word,clue,word|clue,word,clue),word$/);
    assert.deepEqual(sides({ ask: 'clue', mode: 'listen' }), Array(4).fill('word'));
  });

  it('in an order that shuffle and the seed decide', () => {
    const order = (seed) =>
      new Pupil(numbered(9), { mode: 'type', shuffle: true }).act({ type: 'restart', seed }).finish();
    assert.deepEqual(order('a'), order('a'));
    assert.notDeepEqual(order('a'), order('b'));
    assert.deepEqual(order('a').sort(), new Pupil(numbered(9), { mode: 'type' }).finish());
  });
});

describe('a typed answer', () => {
  const start = (mode = 'type', list = PETS) => new Pupil(list, { mode });

  it('that is wrong has to be typed rightly once, which is no attempt', () => {
    const pupil = start().answer(' chiem ');
    assert.deepEqual(pupil.events.at(-1), { type: 'answer', card: 0, given: 'chiem', verdict: 'close' });
    assert.equal(pupil.next().task.word, 'chien');
    assert.deepEqual(
      [pupil.answer('Chien').events, pupil.lesson.items[0].attempts],
      [[{ type: 'change' }], 1],
    );
    assert.equal(pupil.answer('again').next().task.word, 'chat');
  });

  it('can be left after the correction has failed too, and cannot be dodged by a reload', () => {
    const pupil = start().answer('x').open();
    assert.deepEqual([pupil.lesson.turn.stage, pupil.next().task.word], ['correcting', 'chien']);
    assert.equal(pupil.answer('y').next().task.word, 'chat');
  });

  it('may be another word with the same clue, unless it was heard', () => {
    const list = 'voiture - car\nauto - Car';
    const verdict = (pupil) => pupil.answer('auto').lesson.turn.verdict;
    const prompted = start('listen', list).act({ type: 'prompt', isAsked: true });
    assert.deepEqual([start('type', list), start('listen', list), prompted].map(verdict), [
      'right',
      'wrong',
      'right',
    ]);
    assert.equal(prompted.lesson.items[0].hints, 1);
  });
});

it('time counts up to a minute for each move', () => {
  const pupil = new Pupil(PETS);
  for (const seconds of [5, 4000, 10]) Object.assign(pupil, { seconds }).next();
  assert.equal(pupil.lesson.milliseconds, 65_000);
});

it('a saved lesson that does not fit its list is left behind', () => {
  const pupil = new Pupil(PETS).next();
  Object.values(pupil.record.games)[0].items[0].card = 7;
  assert.equal(pupil.open().finish().length, 9);
  assert.equal(pupil.open().task, undefined);
});

it('a practice takes the words that are not due beside the new ones', () => {
  const earlier = new Pupil('chien - dog');
  earlier.finish();
  const pupil = new Pupil('chien - dog\nchat - cat', { isPractice: true });
  pupil.record = earlier.record;
  assert.deepEqual(pupil.open().finish(), ['type chien', 'see chat', 'choose chat', 'type chat']);
});
