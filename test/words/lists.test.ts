import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { before, describe, it } from 'node:test';
import { LANGUAGES, listPath, WORDS_DIRECTORY } from '../../scripts/words/languages.js';
import { packWords } from '../../scripts/words/pack.js';
import { foldWord, toLetters } from '../../src/core/language/alphabet.js';
import { alphabetOf } from '../../src/core/language/alphabets.js';
import { withDigraphs } from '../../src/core/language/digraphs.js';
import type { CoachNotes } from '../../src/core/words/coach-notes.js';
import type { WordList } from '../../src/core/words/word-list.js';
import { PINNED } from './pinned.js';
import { readWords } from './read-words.js';

await packWords();

const load = async <Module>(name: string): Promise<Module> =>
  ((await import(`../../src/words/generated/${name}.js`)) as { default: Module }).default;

it('pins every list that is packed', () => {
  assert.deepEqual(
    Object.keys(PINNED),
    Object.entries(LANGUAGES).flatMap(([language, { lengths }]) =>
      lengths.map((length) => `${language}-${length}`),
    ),
  );
});

for (const [name, [frozenCount, guessCount, hash]] of Object.entries(PINNED)) {
  describe(name, () => {
    const language = name.slice(0, -2);
    const length = Number(name.at(-1));
    const alphabet = withDigraphs(alphabetOf(language));
    const read = (file: string): string[] => readWords(listPath(WORDS_DIRECTORY, language, file, length));
    const folded = (words: readonly string[]): string[] => words.map((word) => foldWord(word, alphabet));
    let list: WordList;
    let answers: string[];

    before(async () => {
      list = (await load<() => WordList>(name))();
      answers = [...new Set([...list.answers, ...list.frozen])];
    });

    it('decodes to its text files, with every answer among the guesses', () => {
      assert.deepEqual(list.answers, read('words'));
      assert.deepEqual(list.frozen, read('frozen'));
      assert.deepEqual(list.guesses, [...new Set([...read('guesses'), ...folded(answers)])].sort());
    });

    it('has the expected counts', () => {
      assert.equal(list.frozen.length, frozenCount);
      assert.ok(list.answers.length >= 500);
      assert.ok(list.guesses.length >= guessCount);
    });

    it('keeps its frozen list as first released', () => {
      assert.equal(createHash('sha256').update(list.frozen.join('\n')).digest('hex'), hash);
    });

    it('has answers that fill a row with letters of the alphabet, no two alike', () => {
      const fills = (letters: readonly string[]): boolean =>
        letters.length === length && letters.every((letter) => alphabet.letters.includes(letter));
      assert.deepEqual(
        answers.filter((word) => !fills(toLetters(word, alphabet))),
        [],
      );
      assert.equal(new Set(folded(list.frozen)).size, frozenCount);
    });

    it('has no offensive answer', async () => {
      const { offensive } = await load<CoachNotes>(`coach-${language}`);
      assert.deepEqual(offensive, readWords(listPath(WORDS_DIRECTORY, language, 'offensive')));
      assert.deepEqual(
        folded(answers).filter((word) => offensive.includes(word)),
        [],
      );
    });
  });
}
