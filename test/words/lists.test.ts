import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { before, describe, it } from 'node:test';
import { fold, LANGUAGES, listPath, WORDS_DIRECTORY } from '../../scripts/words/languages.js';
import { packWords } from '../../scripts/words/pack.js';
import type { WordList } from '../../src/core/words/word-list.js';
import { readWords } from './read-words.js';

/** Never update a hash: a different frozen list changes the word of every date and seed. */
const LISTS = [
  {
    language: 'en',
    length: 4,
    frozen: 1064,
    guesses: 5536,
    hash: '52b5c6c2a46a2cb5085762c1b7ff8cf91454e7271a3f1c5b5b9eb726433f7b91',
  },
  {
    language: 'en',
    length: 5,
    frozen: 2030,
    guesses: 12657,
    hash: '7d22c022edac026cb0ee546f2fee6bdcf3d51b180a6f0d3daa05d2de1b705da8',
  },
  {
    language: 'en',
    length: 6,
    frozen: 1063,
    guesses: 22454,
    hash: 'a3428c80dc1892a730b8e9a74553fe4fb0aa7fb11ab837781779dfde1f3ec7ff',
  },
  {
    language: 'en',
    length: 7,
    frozen: 1055,
    guesses: 33345,
    hash: 'dd49b27797006bdcfa2944a96bb628b1666ad3b4bc8a615f2ba60fb346c0c5fc',
  },
  {
    language: 'en',
    length: 8,
    frozen: 1019,
    guesses: 40729,
    hash: '02a8b8348737eedc6f4042b72d210a23fafe20a167f45a5679e2b91c21f10a68',
  },
  {
    language: 'es',
    length: 5,
    frozen: 975,
    guesses: 10836,
    hash: '266fc6674f43634f94be289422d49a062b2be4e6b85f9bdca5bd1acd8c425d66',
  },
  {
    language: 'fr',
    length: 5,
    frozen: 974,
    guesses: 5891,
    hash: 'eb727ab46167a02364100d5bc8b7ab8c6e295ee9cc25fb771c39e9b20deb12ef',
  },
] as const;

async function load<Module>(name: string): Promise<Module> {
  await packWords();
  return ((await import(`../../src/words/generated/${name}.js`)) as { default: Module }).default;
}

it('pins every list that is packed', () => {
  assert.deepEqual(
    LISTS.map(({ language, length }) => `${language}-${length}`),
    Object.entries(LANGUAGES).flatMap(([language, { lengths }]) =>
      lengths.map((length) => `${language}-${length}`),
    ),
  );
});

for (const { language, length, ...expected } of LISTS) {
  describe(`${language}-${length}`, () => {
    const read = (name: string): string[] => readWords(listPath(WORDS_DIRECTORY, language, name, length));
    const folded = (words: readonly string[]): string[] =>
      words.map((word) => fold(word, LANGUAGES[language].alphabet));
    let list: WordList;

    before(async () => {
      list = (await load<() => WordList>(`${language}-${length}`))();
    });

    it('decodes to its text files', () => {
      assert.deepEqual(list.answers, read('words'));
      assert.deepEqual(list.frozen, read('frozen'));
      const guesses = new Set(folded([...read('guesses'), ...read('words'), ...read('frozen')]));
      assert.deepEqual(list.guesses, [...guesses].sort());
    });

    it('has the expected counts', () => {
      assert.equal(list.frozen.length, expected.frozen);
      assert.ok(list.guesses.length >= expected.guesses);
    });

    it('keeps its frozen list as first released', () => {
      assert.equal(createHash('sha256').update(list.frozen.join('\n')).digest('hex'), expected.hash);
    });

    it('accepts every answer as a guess', () => {
      const guesses = new Set(list.guesses);
      assert.deepEqual(
        folded([...list.answers, ...list.frozen]).filter((word) => !guesses.has(word)),
        [],
      );
    });

    it('has no offensive answer', async () => {
      const offensive = (await load<Record<string, string>>('offensive'))[language]?.split(' ');
      assert.deepEqual(offensive, readWords(listPath(WORDS_DIRECTORY, language, 'offensive')));
      assert.deepEqual(
        folded([...list.answers, ...list.frozen]).filter((word) => offensive.includes(word)),
        [],
      );
    });
  });
}

it('spells answers with their accents and folds guesses, except for ñ', async () => {
  const spanish = (await load<() => WordList>('es-5'))();
  const french = (await load<() => WordList>('fr-5'))();
  assert.ok(spanish.frozen.includes('árbol') && spanish.guesses.includes('arbol'));
  assert.ok(spanish.frozen.includes('cañón') && spanish.guesses.includes('cañon'));
  assert.ok(french.frozen.includes('leçon') && french.guesses.includes('lecon'));
});
