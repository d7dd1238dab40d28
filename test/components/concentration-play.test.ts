import { expect } from '@open-wc/testing';
import {
  mountBoard,
  previewBoard,
  SMALL,
  SMALL_SOLUTION,
  solve,
  startBoard,
} from './support/concentration.js';
import { chord, click, focused, press, record, settle, textOf, until } from './support/page.js';

describe('a whole game of Concentration', () => {
  for (const size of [2, 3, 4, 5, 6, 7]) {
    const pairs = Math.floor(size ** 2 / 2);
    const expectWin = (board) => {
      expect(board.status).to.match(new RegExp(`^Congratulations! ${pairs} moves in \\d:\\d\\d.$`));
      expect(board.totals).to.contain(`${pairs} of ${pairs} pairs`);
      expect(board.cardsWith('matched')).to.have.length(pairs * 2);
    };

    it(`is played by mouse at size ${size}, 320 px wide`, async () => {
      const board = await mountBoard(`size="${size}" preview-seconds="600" style="width: 320px"`);
      await click(board.part('play-button'));
      await board.reach('preview');
      const cards = solve(board.faces);
      await board.endPreview();
      await board.click(...cards);
      expectWin(board);
      expect(board.card(1).offsetWidth).to.be.at.least(36);
    });

    it(`is played by keyboard at size ${size}`, async () => {
      const board = await mountBoard(`size="${size}" seed="keys" preview-seconds="600"`);
      board.element.focus();
      await press('Enter');
      await board.reach('preview');
      const cards = solve(board.faces);
      await press('Enter');
      await board.reach('playing');
      for (const [turn, card] of cards.entries()) {
        await board.arrowTo(card);
        await press(turn % 2 ? 'Enter' : 'Space');
      }
      expectWin(board);
    });
  }

  it('ends with the best result where the moves and time were', async () => {
    const board = await startBoard(`${SMALL} storage="none"`);
    await board.pick(...SMALL_SOLUTION);
    await until(() => /^4 of 4 pairs Best: 4 moves, \d:\d\d$/.test(board.totals), 'No best result showed');
  });
});

describe('picking cards', () => {
  it('says what each turn brought', async () => {
    const board = await startBoard();
    expect(board.status).to.equal('Pick a card.');
    await board.click(1);
    expect([board.announcement, board.status]).to.eql(['Card 1: B', 'Where is the other B?']);
    await board.click(2);
    expect([board.announcement, board.status]).to.eql(['Card 2: D', 'Sorry...']);
    await board.click(6, 1);
    expect([board.announcement, board.status]).to.eql(['Card 1: B', 'A match!']);
    expect(board.totals).to.match(/^1 of 4 pairs 2 moves \d:\d\d$/);
    expect(board.card(1).ariaLabel).to.equal('Card 1: B, matched');
    expect(getComputedStyle(board.card(1)).backgroundColor).to.equal('rgb(251, 207, 224)');
  });

  it('closes a miss at the third pick, which counts', async () => {
    const board = await startBoard();
    await board.click(1, 2, 3);
    expect(board.cardsWith('face-up')).to.eql([3]);
    await board.click(7);
    expect(board.cardsWith('matched')).to.eql([3, 7]);
  });

  it('makes no move of one card twice, a matched card or the free cell', async () => {
    const board = await startBoard();
    await board.click(1, 6, 2, 2, 1, 5);
    expect(board.state.moves).to.equal(1);
    expect(board.cardsWith('face-up')).to.eql([1, 2, 6]);
  });

  it('keeps a miss up when its second card was double-clicked', async () => {
    const board = await startBoard();
    await board.click(1, 2);
    board.card(2).dispatchEvent(new MouseEvent('click', { detail: 2 }));
    await settle();
    expect(board.cardsWith('face-up')).to.eql([1, 2]);
  });

  it('takes no pick in the preview', async () => {
    const board = await previewBoard();
    await board.click(1, 6);
    expect(board.state).to.include({ phase: 'preview', moves: 0 });
  });

  it('shows twelve pairs round a plainly free centre at size 5', async () => {
    const board = await startBoard('size="5"');
    expect(board.totals).to.contain('0 of 12 pairs');
    expect(board.cardsWith('free')).to.eql([13]);
    expect([board.faces[12], board.card(13).ariaLabel]).to.eql(['★', 'Free cell']);
  });

  it('gives nothing but the number of a card that is down', async () => {
    const [one, other] = [await previewBoard('seed="a"'), await previewBoard('seed="b"')];
    expect(one.faces).not.to.eql(other.faces);
    await one.endPreview();
    await other.endPreview();
    const markup = (board) => board.part('board').innerHTML.replace(/tabindex=".*?"/g, '');
    expect(markup(one)).to.equal(markup(other));
    expect([one.faces[2], one.card(3).ariaLabel, one.state.cards[2].face]).to.eql(['3', 'Card 3', null]);
  });
});

describe('the grid and the keys', () => {
  it('is one tab stop, which remembers its card', async () => {
    const board = await startBoard();
    board.element.focus();
    await press('ArrowRight');
    await chord(['Shift'], 'Tab');
    expect(focused() === board.part('menu-button')).to.equal(true);
    await press('Tab');
    expect(board.focusedCard).to.equal(2);
    expect(board.all('[part~=card]').filter((card) => card.tabIndex === 0)).to.have.length(1);
  });

  it('steps over the free cell, and stops at the edges', async () => {
    const board = await startBoard();
    board.element.focus();
    const path = [];
    for (const key of 'ArrowUp ArrowDown ArrowRight ArrowRight End ArrowLeft ArrowUp Home'.split(' ')) {
      await press(key);
      path.push(board.focusedCard);
    }
    expect(path.join(' ')).to.equal('1 4 6 6 9 8 2 1');
  });
});

describe('the menu', () => {
  it('resets to a new layout and a new preview', async () => {
    const board = await previewBoard();
    const before = board.faces;
    await board.endPreview();
    await board.pick(1, 6);
    await board.choose('Reset');
    expect(board.state).to.include({ phase: 'preview', moves: 0 });
    expect(board.faces).not.to.eql(before);
    expect(board.cardsWith('matched')).to.eql([]);
  });

  it('quits, with a way to play again', async () => {
    const board = await startBoard();
    await board.pick(1);
    await board.choose('Quit');
    await board.click(6);
    expect([board.status, board.cardsWith('face-up')]).to.eql(['Game Over', []]);
    await click(board.button('Play again'));
    expect(board.state.phase).to.equal('playing');
  });

  it('quits after a win without a second end', async () => {
    const ends = record(document, 'concentration-end');
    const board = await startBoard();
    await board.pick(...SMALL_SOLUTION);
    await board.choose('Quit');
    expect([board.status, ends.map(({ won }) => won)]).to.eql(['Game Over', [true]]);
  });

  it('works by keys, and closes on Escape or a click elsewhere', async () => {
    const board = await startBoard();
    const button = board.part('menu-button');
    await board.openMenu();
    expect(button.ariaExpanded).to.equal('true');
    await press('ArrowDown', 'Escape');
    expect([button.ariaExpanded, focused() === button]).to.eql(['false', true]);
    await board.openMenu();
    await board.click(7);
    expect(button.ariaExpanded).to.equal('false');
    await board.openMenu();
    await press('ArrowDown', 'ArrowDown', 'Enter');
    expect(board.status).to.equal('Game Over');
    expect(focused() === board.button('Play again')).to.equal(true);
  });
});

describe('several players', () => {
  it('take turns, and a match earns another', async () => {
    const board = await startBoard(`${SMALL} players="3"`);
    await board.pick(1, 2);
    expect(board.status).to.equal('Sorry... Your turn, player 2.');
    await board.pick(1, 6);
    expect(board.status).to.equal('A match! Your turn, player 2.');
    await board.pick(2, 3, 2, 3);
    expect(board.status).to.equal('Sorry... Your turn, player 1.');
    await board.pick(...SMALL_SOLUTION);
    expect(board.scores).to.eql(['Player 1 3', 'Player 2 1', 'Player 3 0']);
    expect(board.status).to.contain('Player 1 wins!');
  });

  it('mark the winner after Quit, though the loser made the last move', async () => {
    const board = await previewBoard('size="4" players="2"');
    const cards = solve(board.faces);
    await board.endPreview();
    await board.pick(...cards.slice(0, 10), cards[10], cards[12], ...cards.slice(10));
    await board.choose('Quit');
    expect(board.scores).to.eql(['Player 1 5', 'Player 2 3']);
    expect(board.all('[aria-current=true]').map(textOf)).to.eql(['Player 1 5']);
    expect(board.status).to.equal('Player 1 wins! Game Over');
  });

  it('can tie', async () => {
    const board = await startBoard(`${SMALL} players="2"`);
    await board.pick(1, 6, 2, 9, 3, 4, 3, 7, 4, 8);
    expect(board.status).to.contain('It’s a tie!');
    expect(board.all('[aria-current=true]')).to.have.length(2);
  });
});
