import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createCoach } from '../../src/coach/index.js';
import { buildLexicon } from '../../src/coach/lexicon.js';
import { notesFile } from '../../src/coach/notes.js';
import { openerKey } from '../../src/coach/opener-key.js';
import { LOST } from '../../src/coach/shortlist.js';
import { alphabetOf } from '../../src/core/language/alphabets.js';
import { withDigraphs } from '../../src/core/language/digraphs.js';
import { seededRandom, shuffle } from '../../src/core/random.js';
import { WORD_FILES } from '../../src/platform/generated/languages.js';
import loadEnglish from '../../src/words/generated/en-5.js';
import {
  exactTotal,
  exactTotalAfter,
  finish,
  groupsOf,
  madeUpWords,
  playAll,
  referenceSearch,
  solve,
} from './support.js';

const DIFFICULTIES = ['normal', 'hard', 'ultra'];
const list = loadEnglish();
const afterTrace = groupsOf('trace', list.frozen);

describe('the search equals exhaustive search on small lists', () => {
  for (const difficulty of DIFFICULTIES) {
    for (const tries of [2, 3, 4, Infinity]) {
      it(`on ${difficulty}, with ${tries} tries`, async () => {
        for (let seed = 0; seed < 6; seed++) {
          // Words that share an ending are the ones that take planning.
          const random = seededRandom(`${seed}`);
          const answers = madeUpWords(random, 'bcdfghjk', 2, 8 + seed).map((start) => `${start}z`);
          const words = [...new Set([...answers, ...madeUpWords(random, 'bcdfghjk', 3, 6)])];
          const best = exactTotal(answers, words, difficulty, tries);
          const { guess, total } = solve(answers, words, difficulty, { tries });
          assert.equal(total, best, `seed ${seed}`);
          assert.equal(exactTotalAfter(guess, answers, words, difficulty, tries), best, `seed ${seed}`);
          const coach = createCoach({ answers, guesses: words });
          assert.equal(
            await playAll(coach, answers, [], { difficulty, maxGuesses: tries }),
            best,
            `seed ${seed}`,
          );
        }
      });
    }
  }

  it('where the rules make a family of words a trap', () => {
    const answers = ['batch', 'catch', 'hatch', 'latch', 'match', 'patch', 'watch', 'notch'];
    const words = [...answers, 'clamp', 'blimp', 'whelp'];
    const totals = DIFFICULTIES.map((difficulty) => solve(answers, words, difficulty).total);
    assert.deepEqual(
      totals,
      DIFFICULTIES.map((difficulty) => exactTotal(answers, words, difficulty)),
    );
  });

  it('past ten letters, where codes are renumbered', () => {
    const answers = madeUpWords(seededRandom('long'), 'bcdfgh', 2, 10).map((end) => `zzzzzzzzzzzz${end}`);
    assert.equal(solve(answers, []).total, exactTotal(answers, answers, 'normal'));
  });
});

describe('on the English list', () => {
  it('it beats greedy, and is never worse than a plain search of the ten best', () => {
    let saved = 0;
    const sample = shuffle(list.frozen, seededRandom('guesses')).slice(0, 400);
    for (const answers of [...afterTrace.values()].filter(({ length }) => length > 25 && length < 60)) {
      const words = [...new Set([...answers, ...sample])];
      const { total } = solve(answers, words);
      assert.ok(total <= referenceSearch(answers, words, 10), answers[0]);
      saved += referenceSearch(answers, words, 1) - total;
    }
    assert.ok(saved > 0);
  });

  it('a far wider search of the largest group finds nothing better', () => {
    const answers = afterTrace.get('iiiii');
    assert.ok(answers.length > 190);
    assert.equal(
      solve(answers, list.guesses).total,
      solve(answers, list.guesses, 'normal', { effort: Infinity, passes: [[200, 24]] }).total,
    );
  });

  it('it loses no game on hard', async () => {
    const coach = createCoach({ answers: list.frozen, guesses: list.guesses });
    const total = await playAll(coach, list.frozen, [], { difficulty: 'hard', maxGuesses: 6 });
    assert.ok(total < 3.45 * list.frozen.length, `${total % LOST} guesses, ${Math.floor(total / LOST)} lost`);
  });

  it('without effort it falls back on the guess that makes the most groups', () => {
    const answers = afterTrace.get('iiiii').slice(0, 60);
    const { guess, total } = solve(answers, [], 'normal', { effort: 0 });
    assert.equal(total, Infinity);
    assert.equal(
      groupsOf(guess, answers).size,
      Math.max(...answers.map((word) => groupsOf(word, answers).size)),
    );
  });
});

describe('lists too large for a table', () => {
  it('are narrowed to the best guesses, and then searched', () => {
    const answers = afterTrace.get('iiiiy');
    const narrowed = solve(answers, list.guesses, 'normal', { tableBytes: 300_000 });
    assert.ok(narrowed.total <= solve(answers, list.guesses).total + 2, `${narrowed.total}`);
  });

  for (const length of [5, 12]) {
    it(`get one of the most even guesses where even that does not fit, at ${length} letters`, () => {
      const answers = madeUpWords(seededRandom('wide'), 'aaabbcdef', length, 400);
      const spread = (word) =>
        [...groupsOf(word, answers).values()].reduce((sum, group) => sum + group.length ** 2, 0);
      const { guess, total } = solve(answers, [], 'normal', { tableBytes: length === 5 ? 1e5 : 1e7 });
      assert.equal(total, Infinity);
      assert.ok(answers.filter((word) => spread(word) < spread(guess)).length < 100);
    });
  }
});

describe('the committed openers', () => {
  for (const [name, file] of Object.entries(WORD_FILES)) {
    it(`match the ${name} list; if not, run \`npm run openers\``, async () => {
      const [lang] = name.split('-');
      const { frozen, guesses } = (await file()).default();
      const { offensive, openers } = (await notesFile(lang)()).default;
      const lexicon = finish(buildLexicon(frozen, guesses, withDigraphs(alphabetOf(lang)), offensive));
      for (const difficulty of DIFFICULTIES)
        assert.ok(lexicon.words.includes(openers[openerKey(lexicon, difficulty)]), difficulty);
    });
  }

  it('give way to a search when there are fewer tries', async () => {
    const { frozen, guesses } = (await WORD_FILES['en-4']()).default();
    const coach = createCoach({ answers: frozen, guesses });
    const groups = async (maxGuesses) =>
      groupsOf((await coach.suggest([], { difficulty: 'hard', maxGuesses })).guess, frozen).size;
    // With two tries, a game is won for each set of marks.
    assert.ok((await groups(2)) > (await groups(6)));
  });

  for (const lang of ['en', 'nl']) {
    it(`are what the coach opens with in ${lang}`, async () => {
      const { frozen, guesses } = (await WORD_FILES[`${lang}-5`]()).default();
      const { offensive, openers } = (await notesFile(lang)()).default;
      const coach = createCoach({ answers: frozen, guesses, lang, digraphs: true });
      const lexicon = finish(buildLexicon(frozen, guesses, withDigraphs(alphabetOf(lang)), offensive));
      for (const difficulty of DIFFICULTIES)
        assert.equal(
          (await coach.suggest([], { difficulty })).guess,
          openers[openerKey(lexicon, difficulty)],
        );
    });
  }
});
