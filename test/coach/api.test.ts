import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createCoach } from '../../src/coach/index.js';
import { luck, skill } from '../../src/coach/scores.js';
import loadEnglish from '../../src/words/generated/en-5.js';
import { obeys, rowsFor } from './support.js';

const list = loadEnglish();
const FAMILY = ['batch', 'catch', 'hatch', 'latch', 'match', 'patch', 'watch'];
const opening = async (answers, guesses = []) => (await createCoach({ answers, guesses }).suggest([])).guess;

describe('suggest', () => {
  const coach = createCoach({ answers: FAMILY, guesses: ['blimp', 'notch'] });
  const rows = rowsFor('watch', 'hatch');

  it('counts and lists the words that fit', async () => {
    assert.deepEqual(await coach.suggest(rows), { guess: 'blimp', remaining: 6 });
    assert.deepEqual(await coach.fitting(rowsFor('watch', 'HATCH', 'blimp')), ['catch', 'watch']);
  });

  it('obeys the difficulty', async () => {
    const english = createCoach(list);
    const played = rowsFor('shave', 'stare');
    const offer = async (difficulty) => (await english.suggest(played, { difficulty })).guess;
    assert.equal(obeys(await offer('normal'), played[0], 'hard'), false);
    assert.ok(obeys(await offer('hard'), played[0], 'hard'));
    assert.ok(obeys(await offer('ultra'), played[0], 'ultra'));
  });

  it('counts the tries that are left, of six unless told', async () => {
    const offer = async (played, maxGuesses) => (await coach.suggest(played, { maxGuesses })).guess;
    const wasted = (count) => rowsFor('watch', ...Array(count).fill('hatch'));
    assert.equal(await offer(rows, 3), 'blimp');
    assert.equal(await offer(rows, 2), 'batch');
    assert.equal(await offer(wasted(4)), 'blimp');
    assert.equal(await offer(wasted(5)), 'batch');
    // Past the last try, only the guesses count.
    assert.equal(await offer(wasted(6)), 'blimp');
    assert.equal(await offer(wasted(7)), 'blimp');
    const reviewed = await coach.review(wasted(3), { maxGuesses: 3 });
    assert.deepEqual(
      reviewed.map(({ best }) => best),
      ['blimp', 'blimp', 'batch'],
    );
  });

  it('gives the same word to calls that overlap', async () => {
    const shared = createCoach(list);
    const played = rowsFor('shave', 'stare');
    const [first] = await Promise.all([shared.suggest(played), shared.fitting(played)]);
    assert.deepEqual(await shared.suggest(played), first);
    assert.deepEqual(await createCoach(list).suggest(played), first);
  });

  it('prefers a word that could win, then an answer, to an equal guess', async () => {
    assert.equal(await opening(['crane', 'moist', 'cloud'], ['carom']), 'crane');
    const familiar = createCoach({ answers: [...FAMILY.slice(3), 'plumb'], guesses: ['lampy'] });
    assert.equal((await familiar.suggest(rowsFor('watch', 'notch'))).guess, 'plumb');
  });

  it('never offers an offensive guess, however good', async () => {
    const answers = ['baaaa', 'iaaaa', 'taaaa', 'caaaa', 'haaaa'];
    assert.equal(await opening(answers, ['bicth']), 'bicth');
    assert.equal(await opening(answers, ['BITCH']), 'baaaa');
  });

  it('goes by the offensive words of its own language', async () => {
    const lists = { answers: ['aiiii', 'riiii', 'siiii', 'ciiii', 'hiiii'], guesses: ['arsch'] };
    assert.equal((await createCoach({ ...lists, lang: 'it' }).suggest([])).guess, 'arsch');
    assert.equal((await createCoach({ ...lists, lang: 'de' }).suggest([])).guess, 'aiiii');
  });

  it('offers an offensive answer last among equals, and only while it could win', async () => {
    assert.equal(await opening(['bitch', 'pitch', 'witch']), 'pitch');
    const rude = createCoach({ answers: ['bitch', 'baaaa', 'iaaaa', 'taaaa', 'caaaa', 'haaaa'] });
    assert.equal((await rude.suggest(rowsFor('bitch', 'zzzza'))).guess, 'bitch');
    assert.equal((await rude.suggest(rowsFor('baaaa', 'zzzza'))).guess, 'baaaa');
  });

  it('folds as the language does, and answers in the list’s spelling', async () => {
    const spanish = createCoach({ answers: ['Árbol', 'cañón', 'canon'], guesses: ['arbol'], lang: 'es' });
    assert.deepEqual(await spanish.suggest([{ guess: 'CANON', marks: 'ggigg' }]), {
      guess: 'cañón',
      remaining: 1,
    });
    assert.deepEqual(await spanish.fitting([]), ['árbol', 'cañón', 'canon']);
  });
});

describe('review', () => {
  it('goes over each guess', async () => {
    const coach = createCoach({ answers: FAMILY, guesses: ['blimp'] });
    assert.deepEqual(await coach.review(rowsFor('watch', 'ZZZZZ', 'blimp', 'watch')), [
      { guess: 'zzzzz', before: 7, after: 7, best: 'blimp', skill: 0, luck: 50 },
      { guess: 'blimp', before: 7, after: 3, best: 'blimp', skill: 100, luck: 21 },
      { guess: 'watch', before: 3, after: 1, best: 'catch', skill: 100, luck: 83 },
    ]);
    assert.deepEqual(await coach.review([]), []);
  });

  it('gives skill as the share of the coach’s saving', () => {
    const best = new Map([
      ['gg', 1],
      ['gi', 1],
    ]);
    assert.equal(
      skill(
        new Map([
          ['ii', 1],
          ['gi', 1],
        ]),
        best,
      ),
      50,
    );
    assert.equal(skill(new Map([['ii', 2]]), best), 0);
    assert.equal(
      skill(
        best,
        new Map([
          ['ii', 1],
          ['gi', 1],
        ]),
      ),
      100,
    );
  });

  it('gives luck as the share of answers that would have left more, with ties as half', () => {
    const split = new Map([
      ['gg', 1],
      ['gi', 1],
      ['yi', 2],
      ['ii', 6],
    ]);
    assert.deepEqual(
      [...split.keys()].map((marks) => luck(split, marks)),
      [95, 85, 70, 30],
    );
  });
});

describe('bad input', () => {
  const coach = createCoach({ answers: FAMILY });

  it('in the lists is named', async () => {
    assert.throws(() => createCoach({ answers: [] }), /RangeError: .*at least one answer/);
    assert.throws(() => createCoach({ answers: 'crane' }), /TypeError: .*"answers"/);
    assert.throws(() => createCoach({ answers: FAMILY, guesses: [5] }), /TypeError: .*"guesses"/);
    await assert.rejects(opening(['crane', 'cat']), /RangeError: .*"cat" does not have 5 letters/);
    await assert.rejects(opening(['a'.repeat(31)]), /RangeError: .*1 to 30 letters/);
  });

  it('in a call is named', async () => {
    await assert.rejects(coach.suggest(rowsFor('crane', 'zzzzz', 'batch')), /RangeError: No word .* row 2/);
    await assert.rejects(coach.review([{ guess: 'cat', marks: 'iiiii' }]), /RangeError: Row 1 needs 5/);
    await assert.rejects(coach.suggest([{ guess: 'batch', marks: 'gg?gg' }]), /RangeError: Row 1 needs 5/);
    await assert.rejects(coach.suggest(['batch']), /TypeError: .*\{ guess, marks \}/);
    await assert.rejects(coach.suggest([], { difficulty: 'easy' }), /RangeError: .*"easy"/);
    for (const maxGuesses of [0, -1, 2.5, NaN, '6', null])
      await assert.rejects(coach.suggest([], { maxGuesses }), /RangeError: .*"maxGuesses"/);
  });
});

describe('long work', () => {
  const rows = rowsFor('crane', 'fuzzy');

  it('reports progress that rises to 1, and lets other tasks run', async () => {
    const shares = [];
    let ticks = 0;
    const timer = setInterval(() => ticks++);
    await createCoach(list).review(rowsFor('crane', 'fuzzy', 'immix', 'crane'), {
      onProgress: (share) => shares.push(share),
    });
    clearInterval(timer);
    assert.deepEqual(
      shares,
      shares.toSorted((a, b) => a - b),
    );
    assert.ok(shares.some((share) => share > 0 && share < 1));
    assert.equal(shares.at(-1), 1);
    assert.ok(ticks > 1);
  });

  it('stops with the signal’s reason, and the coach still works', async () => {
    const coach = createCoach(list);
    const stop = new AbortController();
    const options = { signal: stop.signal, onProgress: () => stop.abort(new Error('Enough')) };
    await assert.rejects(coach.suggest(rows, options), /Enough/);
    assert.deepEqual(await coach.suggest(rowsFor('crane', 'crane')), { guess: 'crane', remaining: 1 });
  });

  it('stops on dispose, as does any later call', async () => {
    const coach = createCoach(list);
    await assert.rejects(coach.suggest(rows, { onProgress: coach.dispose }), /disposed of/);
    await assert.rejects(coach.review([]), /disposed of/);
  });

  it('is not disturbed by later changes to the caller’s arrays', async () => {
    const [answers, played] = [[...FAMILY], rowsFor('watch', 'hatch')];
    const pending = createCoach({ answers }).suggest(played);
    answers.length = played.length = 0;
    assert.equal((await pending).remaining, 6);
  });
});
