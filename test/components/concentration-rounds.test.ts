import { expect } from '@open-wc/testing';
import { axeFaults } from './support/axe.js';
import { FRENCH } from './support/card-lists.js';
import { mountBoard, previewBoard, SMALL, SMALL_SOLUTION } from './support/concentration.js';
import { click, focused, listen, press, record, textOf, until } from './support/page.js';

const inRounds = (attributes = '', pairs = FRENCH) => previewBoard(`round-size="6" ${attributes}`, { pairs });

async function winRound(board, pairs = FRENCH) {
  const moves = board.find(pairs);
  if (board.state.phase === 'preview') {
    board.element.focus();
    await press('Enter');
  }
  await board.pick(...moves.flat());
}

async function nextRound(board) {
  board.element.next();
  await board.ready();
}

describe('round-size', () => {
  it('plays all of 25 pairs, five at a time, with one start and one end', async () => {
    const [starts, ends] = ['start', 'end'].map((name) => record(document, `concentration-${name}`));
    const board = await inRounds('size="2"');
    const seen = [];
    for (let round = 1; round <= 5; round++) {
      expect([board.progress, board.totals]).to.eql([`Round ${round} of 5`, '600 seconds left']);
      expect(board.state).to.include({ phase: 'preview', round, rounds: 5 });
      seen.push(...board.faces);
      await winRound(board);
      if (round === 5) break;
      expect([board.state.phase, board.status]).to.eql(['between', `Round ${round} done!`]);
      expect(board.totals).to.contain(`${5 * round} of 25 pairs ${5 * round} moves`);
      await nextRound(board);
    }
    expect(seen).to.have.members(FRENCH.flat());
    expect(starts).to.eql([{ pairs: 25 }]);
    expect(ends).to.have.length(1);
    expect(ends[0]).to.deep.include({ won: true, moves: 25, scores: [25], misses: [] });
    await until(() => board.totals.includes('Best: 25 moves'), 'No best result showed');
    await board.choose('Statistics');
    await until(() => board.all('tr[aria-current=true]').length, 'The statistics did not open');
    expect(board.all('tr[aria-current=true] th div').map(textOf)).to.eql(['25 pairs', '5 rounds']);
  });

  it('carries scores, the turn and misses into the next round, and moves on by keys', async () => {
    const ends = record(document, 'concentration-end');
    const board = await inRounds('players="2" face-up');
    const [[first], [second]] = board.find(FRENCH);
    const missed = [board.faces[first - 1], board.faces[second - 1]];
    await board.click(first, second);
    await winRound(board);
    await press('Tab');
    expect(focused() === board.part('next-button')).to.equal(true);
    await press('Enter');
    await board.reach('playing');
    expect([board.scores, board.status]).to.eql([['Player 1 0', 'Player 2 5'], 'Your turn, player 2.']);
    expect(board.focusedCard).to.be.above(0);
    board.element.quit();
    expect(ends[0].misses.map(({ pair }) => pair[0])).to.have.members(missed);
  });

  for (const [item, phase] of [
    ['Reset', 'playing'],
    ['Quit', 'quit'],
  ]) {
    it(`asks before ${item} loses a long list’s progress`, async () => {
      const board = await inRounds('face-up');
      await winRound(board);
      await board.choose(item);
      expect(textOf(board.all('dialog')[0])).to.contain(
        'You will lose the pairs that you have found: 5 of 25.',
      );
      await click(board.button('Keep playing'));
      expect(board.state).to.include({ phase: 'between', moves: 5 });
      await board.choose(item);
      board.all('dialog button').at(-1).focus();
      await press('Enter');
      await board.reach(phase);
      expect(board.state.moves).to.equal(item === 'Reset' ? 0 : 5);
      expect(board.element.matches(':focus-within')).to.equal(true);
    });
  }
});

it('asks before Reset on a large board of letters', async () => {
  const board = await previewBoard('size="7" face-up');
  await board.pick(...board.find([[board.faces[0], board.faces[0]]])[0]);
  await board.choose('Reset');
  expect(textOf(board.all('dialog')[0])).to.contain('1 of 24');
});

describe('face-up', () => {
  it('starts with no preview, and shows and says what is picked and missed', async () => {
    const ready = record(document, 'concentration-ready');
    const board = await previewBoard(`${SMALL} face-up`);
    const look = (card) => getComputedStyle(board.card(card)).backgroundColor;
    const plain = look(1);
    expect([board.state.phase, board.faces.join(''), ready]).to.eql(['playing', 'BDAC★BACD', [{}]]);
    await board.click(1);
    const picked = look(1);
    expect([board.cardsWith('picked'), board.card(1).ariaPressed, board.card(2).ariaPressed]).to.eql([
      [1],
      'true',
      'false',
    ]);
    expect([board.announcement, board.status]).to.eql(['Card 1: B', 'Where is the other B?']);
    await board.click(2);
    expect([board.cardsWith('missed'), board.status]).to.eql([[1, 2], 'Sorry...']);
    expect(new Set([plain, picked, look(1)]).size).to.equal(3);
    await board.pick(...SMALL_SOLUTION);
    expect(board.state).to.include({ phase: 'won', moves: 5 });
  });

  it('puts a picked card back without a move', async () => {
    const board = await previewBoard(`${SMALL} face-up`);
    await board.pick(1, 6);
    await board.click(2);
    await press('Space');
    expect([board.cardsWith('picked'), board.state.moves, board.status]).to.eql([[], 1, 'Pick a card.']);
  });

  it('does not ask the player to memorize', async () => {
    expect(textOf((await mountBoard('face-up')).part('welcome'))).to.contain(
      'Find the cards that go together.',
    );
  });
});

describe('a card game after a reload', () => {
  const stored = (test) =>
    until(() => test(localStorage['concentration:Concentration'] ?? ''), 'Nothing was saved');
  const reload = (board, open) => (board.element.remove(), open());

  it('has the same board before its first move', async () => {
    const board = await previewBoard('');
    const { faces } = board;
    await stored(Boolean);
    expect((await reload(board, () => previewBoard(''))).faces).to.eql(faces);
  });

  it('is in the same round, and at last shows its summary with no second end', async () => {
    const ends = record(document, 'concentration-end');
    const pairs = FRENCH.slice(0, 8);
    let board = await inRounds('', pairs);
    await winRound(board);
    await stored((text) => text.includes('"found":4'));
    board = await reload(board, () => inRounds('', pairs));
    expect(board.state).to.include({ phase: 'between', round: 1 });
    await nextRound(board);
    await stored((text) => text.includes('"reached":1'));
    board = await reload(board, () => inRounds('', pairs));
    expect(board.state).to.include({ phase: 'preview', round: 2 });
    await winRound(board);
    const { status } = board;
    await stored((text) => text.includes('"won"'));
    board = await reload(board, () => inRounds('', pairs));
    expect([board.state.phase, board.status, ends.length]).to.eql(['won', status, 1]);
  });

  for (const [event, method, phase] of [
    ['start', 'restart', 'preview'],
    ['start', 'quit', 'quit'],
    ['ready', 'restart', 'preview'],
    ['ready', 'quit', 'quit'],
  ]) {
    it(`lets a listener ${method}() in its ${event}`, async () => {
      const first = await previewBoard();
      await first.endPreview();
      await first.pick(1, 6);
      await stored(Boolean);
      let calls = 0;
      listen(document, `concentration-${event}`, ({ target }) => calls++ || target[method]());
      const board = await reload(first, previewBoard);
      await board.reach(phase);
      expect(board.state.moves).to.equal(method === 'quit' ? 1 : 0);
    });
  }

  it('takes up a saved game that a slow store gives after the first move', async () => {
    const data = new Map();
    let gate = Promise.resolve();
    const store = {
      get: async (key) => (await gate, data.get(key)),
      set: (key, value) => data.set(key, value),
    };
    const first = await previewBoard(`${SMALL} face-up`, { store });
    await first.pick(...SMALL_SOLUTION.slice(0, 6));
    await until(() => [...data.values()].join().includes('"found":3'), 'Nothing was saved');
    let open;
    gate = new Promise((resolve) => (open = resolve));
    const board = await reload(first, () => previewBoard(`${SMALL} face-up`, { store }));
    await board.pick(4, 8);
    open();
    await until(() => board.cardsWith('matched').length === 6, 'The saved game did not come');
    expect([...data.values()].join()).to.contain('"found":3');
  });
});

describe('axe on rounds and cards that stay up', () => {
  for (const theme of ['light', 'dark']) {
    it(`finds nothing, ${theme}`, async () => {
      const board = await inRounds(`face-up players="2" theme="${theme}"`);
      const [[first, partner], [second], [third]] = board.find(FRENCH);
      const steps = {
        picked: () => board.pick(first),
        'matched and missed': () => board.pick(partner, second, third),
        between: () => winRound(board),
        question: () => board.choose('Reset'),
        scrolling: async () => {
          await press('Escape');
          board.element.style.cssText = 'width: 320px; --jordle-height: 400px';
          Object.assign(board.element, { roundSize: undefined, faceUp: false });
          await until(() => board.status.startsWith('Scroll'), 'The board does not scroll');
        },
      };
      for (const [name, step] of Object.entries(steps)) {
        await step();
        await board.ready();
        expect(await axeFaults(board.element), name).to.eql([]);
      }
    });
  }
});
