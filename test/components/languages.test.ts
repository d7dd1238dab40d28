import { expect } from '@open-wc/testing';
import { registerMessages, registerWords } from '../../src/entries/jordle.js';
import { mountBoard } from './support/concentration.js';
import { mountGame, mountGames, startGame } from './support/game.js';
import { settle, textOf, until } from './support/page.js';

const says = (read, text) => until(() => read() === text, `"${text}" did not show`);
const leftOf = (element) => element.getBoundingClientRect().left;

/** What an input method or a dead key leaves in the game's text field. */
async function compose(game, text) {
  const field = game.find('.board input');
  field.value = text;
  field.dispatchEvent(new CompositionEvent('compositionend', { data: text }));
  await settle();
}

describe('the language of the words', () => {
  it('lets ARBOL win, and shows the accent', async () => {
    const game = await startGame('answer="ÁRBOL" word-lang="es"');
    await game.enter('arbol');
    expect([game.state.phase, game.grid.words]).to.eql(['won', ['ÁRBOL']]);
  });

  it('brings its keyboard and its capitals', async () => {
    const game = await startGame('answer="Größe" word-lang="de"');
    expect(game.keyRows).to.eql(['qwertzuiopü', 'asdfghjklöä', 'yxcvbnmß']);
    await game.clickKeys(...'größe', 'Enter');
    expect([game.grid.words, game.grid.marks]).to.eql([['GRÖßE'], ['ggggg']]);
  });

  it('runs Hebrew tiles from the right on an English page', async () => {
    const game = await startGame('words="שלום"');
    await game.clickKeys(...'שלומ', 'Enter');
    const [first, second] = game.grid.tiles[0];
    expect(leftOf(first)).to.be.above(leftOf(second));
    expect([game.grid.words, game.status]).to.eql([['שלום'], 'Congrats! You guessed the word!']);
  });

  it('runs English tiles from the left in an Arabic interface', async () => {
    const game = await startGame('lang="ar" words="vole"');
    await until(() => leftOf(game.find('h2')) > leftOf(game.part('restart-button')), 'Nothing was mirrored');
    expect(leftOf(game.grid.tiles[0][0])).to.be.below(leftOf(game.grid.tiles[0][1]));
  });

  it('joins a mark to its letter, also in the last tile', async () => {
    const game = await startGame('answer="முகம்"');
    for (const part of 'முகம்') await compose(game, part);
    expect(game.grid.tiles[0].map(textOf)).to.eql(['மு', 'க', 'ம்']);
    await game.clickKeys('Enter');
    expect(game.state.phase).to.equal('won');
  });

  for (const [lang, word] of [
    ['es', 'arbol'],
    ['fr', 'ecole'],
  ]) {
    it(`has a built-in dictionary in ${lang}`, async () => {
      const { element } = await startGame(`word-lang="${lang}"`);
      expect(await element.guess('think').catch(({ reason }) => reason)).to.equal('dictionary');
      expect(await element.guess(word)).to.match(/^[gyi]{5}$/);
    });
  }

  it('is an error without built-in words, until the host registers some', async () => {
    const game = await startGame('word-lang="rm"');
    expect(game.element.shadowRoot.textContent).to.contain('no built-in words of 5 letters in Romansh');
    registerWords({ lang: 'rm', answers: ['Città\r', 'yo-yo', 'r2-d2'], guesses: ['gatto'] });
    await says(() => game.state.phase, 'playing');
    expect(await game.element.guess('crane').catch(({ reason }) => reason)).to.equal('dictionary');
    await game.guess('gatto', 'citta');
    expect(game.state).to.include({ phase: 'won', answer: 'città' });
  });
});

describe('the language of the interface', () => {
  it('is the nearest one, for each element, and follows a change', async () => {
    const [french, german] = await mountGames(
      '<p lang="fr-CA"><jordle-game></jordle-game><jordle-game lang="de"></jordle-game></p>',
    );
    await says(() => textOf(french.part('play-button')), 'Jouer');
    await says(() => textOf(german.part('play-button')), 'Spielen');
    french.element.parentElement.lang = 'es';
    await says(() => textOf(french.part('play-button')), 'Jugar');
    expect(textOf(german.part('play-button'))).to.equal('Spielen');
  });

  it('reaches the board, with its plurals', async () => {
    const board = await mountBoard('lang="es" skip-welcome preview-seconds="0" size="2" seed="a"');
    await board.pick(1, 4);
    await until(() => /^1 de 2 parejas 1 jugada /.test(board.totals), 'The totals are not Spanish');
  });

  it('takes a new language from the host, with English for the rest', async () => {
    const game = await mountGame('lang="fi"');
    registerMessages('fi', { play: 'Pelaa' });
    await says(() => textOf(game.part('play-button')), 'Pelaa');
    expect(textOf(game.part('welcome'))).to.contain('Guess the word in 6 tries.');
  });

  it('takes a language whose tag is written with an underscore', async () => {
    const game = await mountGame('lang="nl-BE"');
    registerMessages('nl_BE', { play: 'Komaan' });
    await says(() => textOf(game.part('play-button')), 'Komaan');
  });

  it('puts an element’s messages over the page’s, and those over the translation', async () => {
    registerMessages('pt', { play: 'Vamos' });
    const [one, other] = await mountGames('<jordle-game lang="pt"></jordle-game>'.repeat(2));
    other.element.messages = { play: '<b>Já</b>' };
    await until(() => /palavra/.test(textOf(one.part('welcome'))), 'The translation did not load');
    expect([one, other].map((game) => textOf(game.part('play-button')))).to.eql(['Vamos', '<b>Já</b>']);
  });
});
