import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Grouping, interleave } from '../../src/coach/grouping.js';
import { buildLexicon } from '../../src/coach/lexicon.js';
import { BLOCK, buildTable } from '../../src/coach/table.js';
import { english } from '../../src/core/language/alphabet.js';
import { seededRandom } from '../../src/core/random.js';
import { finish, groupsOf, madeUpWords } from './support.js';

describe('an interleaved table groups answers as their marks do', () => {
  for (const length of [5, 8]) {
    it(`at ${length} letters, over whole blocks and a part of one`, () => {
      const words = madeUpWords(seededRandom('blocks'), 'abcdef', length, 2 * BLOCK + 5);
      const answers = words.slice(0, 21);
      const lexicon = finish(buildLexicon(answers, words, english));
      const guesses = Int32Array.from(words.keys());
      const table = finish(buildTable(lexicon, guesses, [...answers.keys()]));
      finish(interleave(table));
      const grouping = new Grouping(table, 3 ** length);
      const set = Int32Array.of(1, 2, 5, 8, 13, 16, 20);
      const spell = (numbers) => [...numbers].map((number) => words[number]);
      for (const guess of guesses) {
        const groups = [...groupsOf(words[guess], spell(set)).values()];
        assert.deepEqual(grouping.split(set, guess).map(spell), groups);
        assert.equal(grouping.next(set, groups.length, guesses, guess, guess + 1), guess);
        assert.equal(grouping.next(set, groups.length + 1, guesses, guess, guess + 1), guess + 1);
        assert.equal(
          grouping.spread(set, guess),
          groups.reduce((sum, group) => sum + group.length ** 2, 0),
        );
      }
    });
  }
});
