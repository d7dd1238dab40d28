import { expect } from '@open-wc/testing';
import { axeFaults } from './support/axe.js';
import { mountBoard, previewBoard, SMALL, SMALL_SOLUTION, startBoard } from './support/concentration.js';
import { click, record, settle, until, warnings } from './support/page.js';

describe('<concentration-board> and its page', () => {
  it('tells the document of each step', async () => {
    const [start, ready, match, miss, end] = ['start', 'ready', 'match', 'miss', 'end'].map((name) =>
      record(document, `concentration-${name}`),
    );
    const board = await previewBoard(`${SMALL} players="2"`);
    expect([start, ready]).to.eql([[{ pairs: 4 }], []]);
    await board.endPreview();
    await board.pick(1, 2, ...SMALL_SOLUTION);
    board.element.quit();
    expect(ready).to.eql([{}]);
    expect(miss).to.eql([{ cards: [1, 2], moves: 1, player: 1 }]);
    expect([match.length, match[0]]).to.eql([4, { cards: [1, 6], moves: 2, player: 2 }]);
    expect(end).to.have.length(1);
    expect(end[0].milliseconds).to.be.a('number');
    expect(end[0]).to.deep.include({
      won: true,
      moves: 5,
      scores: [0, 4],
      misses: [...'BD'].map((letter) => ({ pair: [letter, letter], count: 1 })),
    });
  });

  it('ends once, and not won, on quit()', async () => {
    const board = await previewBoard();
    const end = record(document, 'concentration-end');
    board.element.quit();
    board.element.quit();
    expect(end).to.eql([{ won: false, moves: 0, milliseconds: 0, scores: [0], misses: [] }]);
  });

  it('has a frozen state, and ignores picks that mean nothing', async () => {
    const board = await startBoard('size="2" seed="a"');
    await board.pick(1, 4, 0, 5, 1.5, 'x', undefined, 2);
    expect(board.state).to.eql({
      phase: 'playing',
      moves: 1,
      cards: [
        { face: 'B', matched: true },
        { face: 'A', matched: false },
        { face: null, matched: false },
        { face: 'B', matched: true },
      ],
    });
    expect(Object.isFrozen(board.state.cards[0])).to.equal(true);
  });

  it('has its parts, its states and a finish slot', async () => {
    const board = await mountBoard(`${SMALL} preview-seconds="0"`, {
      content: '<p slot="finish">Well done</p>',
    });
    const parts = () => [...new Set(board.all('[part]').flatMap(({ part }) => [...part]))];
    const finish = board.element.firstElementChild;
    expect(parts()).to.have.members(['welcome', 'play-button', 'instructions-button']);
    board.element.play();
    await board.reach('playing');
    await board.pick(1, 6);
    expect(parts()).to.include.members(
      'instructions-button menu-button status board card face-up matched free'.split(' '),
    );
    expect(finish.offsetHeight).to.equal(0);
    await board.pick(...SMALL_SOLUTION);
    expect(finish.offsetHeight).to.be.above(0);
    expect(board.element.matches(':state(won)')).to.equal(true);
  });

  it('deals anew for another size, but not for another heading or theme', async () => {
    const board = await startBoard();
    await board.pick(1, 6);
    Object.assign(board.element, { heading: 'Class 4', theme: 'dark' });
    await settle();
    expect(board.state.moves).to.equal(1);
    board.element.size = 2;
    await board.ready();
    expect(board.faces).to.eql(['1', '2', '3', '4']);
  });

  for (const [name, value] of [
    ['size', '1'],
    ['size', '8'],
    ['size', '2.5'],
    ['size', 'big'],
    ['players', '5'],
    ['round-size', '1'],
    ['preview-seconds', '-1'],
    ['miss-seconds', 'soon'],
  ]) {
    it(`reports ${name}="${value}" once, and plays the default`, async () => {
      const errors = record(document, 'concentration-error');
      const board = await mountBoard(`skip-welcome ${name}="${value}"`);
      expect(errors.map(({ code }) => code)).to.eql(['invalid-attribute']);
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.contain(name);
      expect([board.faces.length, board.totals, board.scores]).to.eql([16, '10 seconds left', []]);
    });
  }
});

describe('axe on Concentration', () => {
  for (const theme of ['light', 'dark']) {
    it(`finds nothing in any state, ${theme}`, async () => {
      const board = await mountBoard(`${SMALL} theme="${theme}" preview-seconds="600"`);
      const { element } = board;
      const steps = {
        welcome: () => null,
        preview: () => element.play(),
        'a match and a miss': () => board.endPreview().then(() => board.pick(1, 6, 2, 3)),
        menu: () => board.openMenu(),
        won: () =>
          board
            .click(7)
            .then(() => board.pick(3, ...SMALL_SOLUTION))
            .then(() => board.reach('won')),
        'own pairs and players': () => Object.assign(element, { players: 2, pairs: [['chien', '🐶']] }),
        quit: () => element.quit(),
        error: () => Object.assign(element, { players: 1, pairs: [] }),
        help: async () => {
          await click(board.part('instructions-button'));
          await until(() => board.all('instructions-dialog')[0].open, 'The help did not open');
        },
      };
      for (const [name, step] of Object.entries(steps)) {
        await step();
        await board.ready();
        expect(await axeFaults(element), name).to.eql([]);
      }
    });
  }
});
