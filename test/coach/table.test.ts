import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { allows } from '../../src/coach/allows.js';
import { buildLexicon } from '../../src/coach/lexicon.js';
import { listBits, ruleFor } from '../../src/coach/rule.js';
import { buildTable, holdersOf } from '../../src/coach/table.js';
import { scoreGuess } from '../../src/core/jordle/score-guess.js';
import { alphabetFor, alphabetOf, tabledLanguages } from '../../src/core/language/alphabets.js';
import { seededRandom, shuffle } from '../../src/core/random.js';
import loadEnglish from '../../src/words/generated/en-5.js';
import loadSpanish from '../../src/words/generated/es-5.js';
import loadFrench from '../../src/words/generated/fr-5.js';
import { finish, madeUpWords, obeys, rowsFor } from './support.js';

const decode = (code, length) =>
  Array.from({ length }, (_, place) => 'iyg'[Math.floor(code / 3 ** place) % 3]).join('');

function assertEqualsScoreGuess(answers, guesses, lang = 'en') {
  const lexicon = finish(buildLexicon(answers, guesses, alphabetFor(answers, lang)));
  const { words, answerCount, length } = lexicon;
  const { cells, stride } = finish(buildTable(lexicon, [...words.keys()], [...Array(answerCount).keys()]));
  assert.ok(answerCount > 1);
  for (const [row, guess] of words.entries()) {
    for (const [cell, answer] of words.slice(0, answerCount).entries()) {
      const marks = decode(cells[cell * stride + row], length);
      assert.equal(marks, scoreGuess(guess, answer, { lang }), `${guess} against ${answer} in ${lang}`);
    }
  }
}

describe('the table equals scoreGuess', () => {
  for (let length = 2; length <= 10; length++) {
    it(`at ${length} letters, with many repeats`, () => {
      const words = madeUpWords(seededRandom(`${length}`), 'abcde', length, 21);
      // A word of one letter throughout gives the largest code.
      assertEqualsScoreGuess([...words.slice(0, 14), 'a'.repeat(length)], words.slice(14));
    });
  }

  for (const [lang, load] of Object.entries({ en: loadEnglish, es: loadSpanish, fr: loadFrench })) {
    it(`on a sample of the ${lang} list`, () => {
      const { answers, guesses } = load();
      const random = seededRandom(lang);
      assertEqualsScoreGuess(
        shuffle(answers, random).slice(0, 41),
        shuffle(guesses, random).slice(0, 20),
        lang,
      );
    });
  }

  it('for the letters of every language with an alphabet', () => {
    for (const lang of tabledLanguages()) {
      const { letters, same = {} } = alphabetOf(lang);
      // A word made mostly of Latin look-alikes would be taken for a Latin one.
      const forms = Object.keys(same).filter((form) => letters.includes('a') || !/\p{sc=Latin}/u.test(form));
      const some = [...letters.slice(-3), letters[0], ...forms.slice(0, 2)];
      assertEqualsScoreGuess(madeUpWords(seededRandom(lang), some, 4, 7), [], lang);
    }
  });

  it('where case, accents, final forms and gaps fold', () => {
    assertEqualsScoreGuess(['CAÑÓN', 'canon', 'árbol'], ['ñoños'], 'es');
    assertEqualsScoreGuess(['ΛΌΓΟΣ', 'σοφός', 'σώσει'], [], 'el');
    assertEqualsScoreGuess(['ILIK', 'İLİK', 'kılı'], [], 'tr');
    assertEqualsScoreGuess(['ice cream', 'hot-cakes', 'sandwich'], []);
  });
});

describe('the quick test of a difficulty equals the game’s rule', () => {
  for (const difficulty of ['hard', 'ultra']) {
    it(`on ${difficulty}, with many repeated letters`, () => {
      const words = madeUpWords(seededRandom(difficulty), 'abcd', 5, 150);
      const lexicon = finish(buildLexicon(words, [], alphabetOf('en')));
      for (const row of words.slice(0, 12).flatMap((answer) => rowsFor(answer, ...words.slice(10, 25)))) {
        const isAllowed = allows(lexicon, { letters: [...row.guess], marks: row.marks }, difficulty);
        assert.deepEqual(
          words.filter((_, word) => isAllowed(word)),
          words.filter((word) => obeys(word, row, difficulty)),
        );
      }
    });
  }
});

describe('the search’s rule equals the game’s', () => {
  for (const difficulty of ['hard', 'ultra']) {
    it(`on ${difficulty}, over two guesses with many repeated letters`, () => {
      const words = madeUpWords(seededRandom(difficulty), 'abcd', 5, 150);
      const lexicon = finish(buildLexicon(words, [], alphabetOf('en')));
      const all = [...words.keys()];
      const rule = ruleFor(lexicon, all, holdersOf(lexicon, all), difficulty);
      for (let answer = 0; answer < 12; answer++) {
        for (let played = 10; played < 25; played++) {
          const left = rule(rule(new Int32Array(5).fill(-1), played, answer), played + 20, answer);
          const rows = rowsFor(words[answer], words[played], words[played + 20]);
          assert.deepEqual(
            listBits(left, words.length),
            all.filter((word) => rows.every((row) => obeys(words[word], row, difficulty))),
          );
        }
      }
    });
  }
});

it('a table of long words groups the answers as their marks do', () => {
  for (const length of [11, 16, 21, 30]) {
    const start = 'ab'.repeat(15).slice(0, length - 3);
    const answers = [
      ...new Set(madeUpWords(seededRandom(`${length}`), 'abcde', 3, 30).map((end) => start + end)),
    ];
    const lexicon = finish(buildLexicon(answers, [], alphabetOf('en')));
    const { cells, stride } = finish(buildTable(lexicon, [...answers.keys()], [...answers.keys()]));
    const firsts = (items) => items.map((item) => items.indexOf(item));
    for (const [row, guess] of answers.entries())
      assert.deepEqual(
        firsts(answers.map((_, cell) => cells[cell * stride + row])),
        firsts(answers.map((answer) => scoreGuess(guess, answer))),
      );
  }
});
