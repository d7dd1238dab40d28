import { expect } from '@open-wc/testing';
import { createSeries } from '../../src/core/jordle/daily.js';
import { toLetters } from '../../src/core/language/alphabet.js';
import { tilingFor } from '../../src/core/language/spelling.js';
import { WORD_FILES, WORD_LENGTHS } from '../../src/platform/generated/languages.js';
import { startGame } from './support/game.js';

describe('the daily game', () => {
  for (const lang of Object.keys(WORD_LENGTHS))
    it(`is won in ${lang} with the on-screen keys alone`, async () => {
      const { frozen } = (await WORD_FILES[`${lang}-5`]()).default();
      const alphabet = tilingFor(frozen, lang, true);
      const entries = frozen.map((word) => ({ word }));
      const series = createSeries({ entries, builtIn: entries });
      // The first day whose word has a digraph, or else a letter beyond a to z, where there is one.
      const days = Array.from({ length: 28 }, (_, day) =>
        series.on(`2026-02-${`${day + 1}`.padStart(2, '0')}`),
      );
      const { word, date } =
        days.find(({ word }) => word.length > 5) ?? days.find(({ word }) => /[^a-z]/.test(word)) ?? days[0];
      const game = await startGame(`mode="daily" date="${date}" lang="${lang}" word-lang="${lang}"`);
      const keys = [...game.part('keyboard').querySelectorAll('button')].map(({ value }) => value);
      const needed = new Set(frozen.flatMap((other) => toLetters(other, alphabet)));
      expect([...needed].filter((letter) => !keys.includes(letter))).to.eql([]);
      await game.clickKeys(...toLetters(word, alphabet), 'Enter');
      expect([game.state.answer, game.state.phase, game.grid.size]).to.eql([word, 'won', [6, 5]]);
    });
});

describe('built-in Dutch words', () => {
  const refusal = (game, word) => game.element.guess(word).catch(({ reason }) => reason);

  it('count ij as one letter, in the dictionary too', async () => {
    const game = await startGame('word-lang="nl" seed="a"');
    expect([await refusal(game, 'ijzer'), await refusal(game, 'xxxxx')]).to.eql(['length', 'dictionary']);
    expect(await refusal(game, 'cijfer')).to.match(/^[gyi]{5}$/);
  });

  it('are five characters without digraphs, and then any letters count', async () => {
    const game = await startGame('word-lang="nl" digraphs="off"');
    expect([game.key('ij'), game.grid.size]).to.eql([null, [6, 5]]);
    expect(await refusal(game, 'ijzer')).to.match(/^[gyi]{5}$/);
  });
});

it('the dictionary takes a word with its accents where they are required', async () => {
  const game = await startGame('word-lang="fr" accents="required" seed="a"');
  expect(await game.element.guess('élève')).to.match(/^[gyi]{5}$/);
});
