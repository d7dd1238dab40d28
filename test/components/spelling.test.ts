import { expect } from '@open-wc/testing';
import { registerWords } from '../../src/platform/register.js';
import { axeFaults } from './support/axe.js';
import { startGame } from './support/game.js';
import { click, record, settle, textOf, type, until } from './support/page.js';

const shown = async (game, name) => (await until(() => game.part(name), `No ${name}`), game.part(name));
const tilesOf = (game, row = 0) =>
  [...game.part('grid').shadowRoot.querySelectorAll('.row')[row].querySelectorAll('[part~=tile]')].map(
    textOf,
  );

async function startWith(words, attributes = '') {
  const game = await startGame(`answer="crane" ${attributes}`);
  Object.assign(game.element, { answer: undefined, words });
  await settle();
  return game.ready();
}

describe('digraphs', () => {
  it('are off for own words until asked for, and then one tile by keys of either kind', async () => {
    const game = await startGame('words="llong" word-lang="cy"');
    expect([game.grid.size, game.key('ll')]).to.eql([[6, 5], null]);
    const starts = record(game.element, 'jordle-start');
    await game.set({ digraphs: 'on' });
    expect(starts[0].wordLength).to.equal(3);
    await game.enter('llath');
    expect([tilesOf(game), game.announcement]).to.eql([
      ['LL', 'A', 'TH'],
      'Row 1: LL correct, A absent, TH absent. 5 tries left.',
    ]);
    await game.clickKeys('ll', 'o', 'ng', 'Enter');
    expect(game.state).to.include({ phase: 'won', answer: 'llong' });
  });

  it('count in a host’s words if it says so', async () => {
    registerWords({
      lang: 'cy',
      answers: ['llyfrau', 'cadair', 'ysgol'],
      guesses: ['chwarae'],
      digraphs: true,
    });
    const game = await startGame('word-lang="cy" word-length="6" seed="a" hints="1"');
    await game.guess('chwarae');
    await click(await shown(game, 'hint-button'));
    await until(() => /LLYFRAU|CADAIR/.test(game.status), 'No hint');
  });
});

describe('the keyboard', () => {
  it('has the accents when they are required', async () => {
    const game = await startGame('words="été" word-lang="fr" accents="required" keyboard="qwerty"');
    expect(game.keyRows).to.eql(['àâçéèêëîïôùû', 'qwertyuiop', 'asdfghjkl', 'zxcvbnm']);
    await game.enter('ete');
    expect([game.state.phase, game.keyMarks('eé')]).to.eql(['playing', 'i-']);
    await game.clickKeys('é', 't', 'é', 'Enter');
    expect(game.state.phase).to.equal('won');
  });

  it('shows Greek accents on its capitals when they are required', async () => {
    const game = await startGame('words="γάτα" word-lang="el" accents="required"');
    expect([textOf(game.key('ά')), textOf(game.key('α'))]).to.eql(['Ά', 'Α']);
  });

  it('changes its layout in mid-game', async () => {
    const game = await startGame();
    await game.enter('moist');
    await game.set({ keyboard: 'azerty' });
    expect([game.keyRows[0], game.state.rows.length]).to.eql(['azertyuiop', 1]);
  });

  it('types an Arabic word as it is spelled, and marks each form of a letter', async () => {
    const game = await startGame('words="سؤال" word-lang="ar"');
    await game.clickKeys('ؤ', 'س', 'ا', 'ل', 'Enter');
    expect([game.state.rows[0].guess, game.keyMarks('ؤو')]).to.eql(['ؤسال', 'yy']);
  });

  it('of another script costs no try, and the player is told', async () => {
    const game = await startGame('words="crane"');
    const field = game.find('.board input');
    for (const key of [...'скфту', 'Enter'])
      field.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, composed: true }));
    await settle();
    expect([game.state.rows, game.alert]).to.eql([[], 'Your keyboard is set to another language.']);
  });
});

describe('a device’s own keyboard', () => {
  it('shows a Korean syllable while it is composed', async () => {
    const game = await startGame('words="학교" word-lang="ko"');
    const field = game.find('.board input');
    for (const text of ['ㅎ', '하', '학']) {
      field.value = text;
      field.dispatchEvent(new InputEvent('input', { isComposing: true }));
      await settle();
      expect(tilesOf(game)).to.eql([text, '']);
    }
    field.dispatchEvent(new CompositionEvent('compositionend'));
    await settle();
    expect([tilesOf(game), field.value]).to.eql([['학', ''], '']);
  });

  it('deletes without naming a key, but not while it has text of its own to delete', async () => {
    const game = await startGame('answer="crane" keyboard="none"');
    const field = game.find('.board input');
    const erase = () =>
      field.dispatchEvent(new InputEvent('beforeinput', { inputType: 'deleteContentBackward' }));
    await type('cra');
    erase();
    field.value = 'x';
    erase();
    expect(game.state.draft).to.equal('cr');
  });
});

describe('an entry', () => {
  const PICTURE = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';
  const entry = {
    word: 'délicieux',
    clue: 'tasty',
    remark: 'adj',
    also: ['délicieuse'],
    image: PICTURE,
    note: '<b>From</b> délice',
    link: 'https://example.org/a?b',
  };

  it('shows its remark and picture in play, and its other answers, note and link only after', async () => {
    const game = await startWith([entry], 'word-lang="fr"');
    expect([textOf(game.part('clue')), game.find('[part=clue] img').alt]).to.eql(['tasty (adj)', 'Picture']);
    expect(game.element.shadowRoot.innerHTML).not.to.match(/délic|example\.org/);
    await game.enter('delicieux');
    const about = await shown(game, 'about');
    expect(textOf(about)).to.match(
      /^Also right: .délicieuse. <b>From<\/b> délice Read more on example\.org$/,
    );
    expect(about.querySelector('a')).to.include({ href: entry.link, rel: 'noopener noreferrer' });
    expect(await axeFaults(game.element)).to.eql([]);
  });

  it('fetches its sound only when asked, and drops the button if that fails', async () => {
    const game = await startWith([{ word: 'chat', clue: 'cat', audio: '/no-such-sound.mp3' }]);
    const warnings = record(game.element, 'jordle-warning');
    expect(performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.mp3'))).to.eql([]);
    await click(game.part('sound-button'));
    await until(() => !game.part('sound-button'), 'The button stayed');
    expect(warnings.map(({ code }) => code)).to.eql(['broken-sound']);
  });

  it('shows its punctuation, and plays a long phrase to its review', async () => {
    const game = await startWith(
      ['¿quieres un bocadillo de jamón?', '¿quieres un bocadillo de queso?'],
      'word-lang="es" mode="list"',
    );
    const gaps = [...game.part('grid').shadowRoot.querySelector('.row').querySelectorAll('.gap')].map(textOf);
    expect([gaps[0], gaps.at(-1)]).to.eql(['¿', '?']);
    await game.enter('quieresunbocadillodejamon');
    await click(await shown(game, 'review-button'));
    await until(() => game.find('.review li'), 'No review');
  });
});
