import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Grouping } from '../../src/coach/grouping.js';
import { buildLexicon } from '../../src/coach/lexicon.js';
import { sieveFor } from '../../src/coach/sieve.js';
import { buildTable } from '../../src/coach/table.js';
import { english } from '../../src/core/language/alphabet.js';
import { seededRandom, shuffle } from '../../src/core/random.js';
import loadEnglish from '../../src/words/generated/en-5.js';
import { finish, groupsOf, madeUpWords } from './support.js';

describe('a table groups answers as their marks do', () => {
  for (const length of [3, 5, 8, 12]) {
    it(`at ${length} letters`, () => {
      const words = madeUpWords(seededRandom('groups'), 'abcdef', length, 69);
      const answers = words.slice(0, 21);
      const lexicon = finish(buildLexicon(answers, words, english));
      const grouping = new Grouping(finish(buildTable(lexicon, [...words.keys()], [...answers.keys()])));
      const set = [1, 2, 5, 8, 13, 16, 20];
      const spell = (numbers) => numbers.map((number) => words[number]);
      for (const [guess, word] of words.entries()) {
        const groups = [...groupsOf(word, spell(set)).values()];
        assert.deepEqual(grouping.split(set, guess).map(spell), groups);
        assert.equal(grouping.repeats(set, guess, set.length), set.length - groups.length);
        assert.equal(
          grouping.pairs(set, guess),
          groups.reduce((sum, group) => sum + (group.length * (group.length - 1)) / 2, 0),
        );
      }
    });
  }
});

it('the sieve keeps a tenth of the guesses, in order, with one that makes the most groups', () => {
  const { frozen } = loadEnglish();
  const lexicon = finish(buildLexicon(frozen, [], english));
  const all = [...lexicon.words.keys()];
  const sieve = sieveFor(lexicon, all);
  for (const seed of ['1', '2', '3']) {
    const set = shuffle(all, seededRandom(seed)).slice(0, 80);
    const answers = set.map((answer) => lexicon.words[answer]);
    const most = (guesses) =>
      Math.max(...guesses.map((guess) => groupsOf(lexicon.words[guess], answers).size));
    const kept = sieve(set, all, 200);
    assert.equal(kept.length, 200);
    assert.deepEqual(
      kept,
      kept.toSorted((a, b) => a - b),
    );
    assert.equal(most(kept), most(all));
  }
});
