import { expect } from '@open-wc/testing';
import { axeFaults } from './support/axe.js';
import { previewBoard } from './support/concentration.js';
import { startGame } from './support/game.js';
import { click, press, record, settle, textOf, until } from './support/page.js';

const refusal = (game, word) => game.element.guess(word).catch(({ reason }) => reason);

async function shown(game, selector) {
  await until(() => game.find(selector), `${selector} did not show`);
  return game.find(selector);
}

async function next(game) {
  await click(await shown(game, '[part~=next-button]'));
  await game.ready();
}

describe('own words', () => {
  it('show their clue as text, and take any letters', async () => {
    const game = await startGame('words="Vole - <b>Small</b> and shy"');
    expect(textOf(game.part('clue'))).to.equal('<b>Small</b> and shy');
    await game.enter('evvv', 'vole');
    expect([game.grid.marks, game.state.phase]).to.eql([['yyii', 'gggg'], 'won']);
  });

  it('come from an array too', async () => {
    const game = await startGame();
    Object.assign(game.element, { answer: undefined, words: [{ word: 'Ox', clue: 'Pulls a cart' }] });
    await settle();
    await game.ready();
    expect([game.grid.size, textOf(game.part('clue'))]).to.eql([[6, 2], 'Pulls a cart']);
  });

  it('have gaps that are not typed', async () => {
    const game = await startGame('words="yo-yo"');
    await game.enter('yoyo');
    expect(game.state).to.include({ phase: 'won', answer: 'yo-yo' });
  });

  it('do not repeat until all have been played', async () => {
    const words = ['vole', 'mink', 'hare', 'newt', 'toad'];
    const game = await startGame(`words="${words}" max-guesses="1"`);
    const played = [];
    while (played.length < words.length) {
      await game.guess('zzzz');
      played.push(game.state.answer);
      game.element.restart();
    }
    expect(played).to.have.members(words);
  });

  it('count as words when the dictionary is on', async () => {
    const game = await startGame('words="zorbo, quiblo, blick" mode="list" dictionary="on"');
    const results = [];
    for (const word of ['zzzzz', 'crane', 'blick']) results.push(await refusal(game, word));
    expect(results).to.eql(['dictionary', 'iyiii', 'yiiii']);
  });

  it('meet no English dictionary when they are in another script', async () => {
    const game = await startGame('words="さくらんぼ" dictionary="on"');
    expect(await refusal(game, 'くさらんぼ')).to.equal('yyggg');
  });

  it('play on past a bad row, with a warning', async () => {
    const problems = record(document, 'jordle-warning');
    const game = await startGame('words="vole\nr2d2"');
    expect(problems.map(({ code }) => code)).to.eql(['skipped-row']);
    expect(problems[0].message).to.match(/^Line 2: "r2d2" cannot be played/);
    expect(game.state.phase).to.equal('playing');
  });

  it('explain a bad row in the host’s own words', async () => {
    const problems = record(document, 'jordle-warning');
    const game = await startGame('words="vole"');
    Object.assign(game.element, { messages: { listLength: '{text}: {min} or more' }, words: ['mink', 'x'] });
    await until(() => problems.length);
    expect(problems[0].message).to.equal('Line 2: x: 2 or more');
  });

  it('say why when none can be played', async () => {
    const errors = record(document, 'jordle-error');
    const game = await startGame('words="r2d2"');
    expect([game.state.phase, errors.map(({ code }) => code)]).to.eql(['error', ['invalid-words']]);
    expect(game.element.shadowRoot.textContent).to.contain('Line 1: "r2d2" cannot be played');
  });

  it('make cards from the same text, in its own case', async () => {
    const board = await previewBoard('pairs="Vole - Shy\nMink"');
    expect(board.faces).to.have.members(['Vole', 'Shy', 'Mink', 'Mink']);
  });
});

describe('mode="list"', () => {
  const LIST = 'mode="list" max-guesses="2" words="vole, ox, stoat"';

  it('plays in order, sums up once, and starts again', async () => {
    const ends = record(document, 'jordle-list-end');
    const game = await startGame(LIST);
    expect(textOf(game.find('.caption'))).to.equal('Word 1 of 3');
    await game.enter('vole');
    await next(game);
    await game.enter('aa', 'bb');
    await next(game);
    expect([textOf(game.find('.caption')), game.grid.size, ends]).to.eql(['Word 3 of 3', [2, 5], []]);
    await game.enter('toast', 'stoat');
    const summary = await shown(game, '.results');
    expect([...summary.children].map(textOf)).to.eql(['OX not found', 'VOLE 1 try', 'STOAT 2 tries']);
    expect(ends).to.have.length(1);
    expect(ends[0].results).to.eql([
      { word: 'vole', won: true, guesses: 1 },
      { word: 'ox', won: false, guesses: 2 },
      { word: 'stoat', won: true, guesses: 2 },
    ]);
    expect(await axeFaults(game.element)).to.eql([]);
    await click(game.find('.tray .pill'));
    await until(() => game.find('dialog [value=restart]'), 'It did not ask');
    await click(game.find('dialog [value=restart]'));
    expect(game.state).to.include({ phase: 'playing', kind: 'list', number: 1 });
  });

  it('goes on by keys alone', async () => {
    const game = await startGame(LIST);
    await game.enter('vole');
    (await shown(game, '[part~=next-button]')).focus();
    await press('Enter');
    await game.enter('ox');
    expect(game.state).to.include({ phase: 'won', number: 2 });
  });

  it('keeps its place when the page is opened again', async () => {
    const first = await startGame(LIST);
    await first.guess('vole');
    await next(first);
    await first.guess('ax');
    await until(() => JSON.stringify({ ...localStorage }).includes('ax'), 'Nothing was saved');
    first.element.remove();
    const again = await startGame(LIST);
    await until(() => again.state.rows.length, 'The game was not restored');
    expect([again.state.number, again.grid.words]).to.eql([2, ['AX']]);
  });

  it('needs a list', async () => {
    expect((await startGame('mode="list"')).state.phase).to.equal('error');
  });
});
