import { expect } from '@open-wc/testing';
import { DEFINITIONS, EMOJI } from './support/card-lists.js';
import { mountBoard, outlast, previewBoard, startBoard } from './support/concentration.js';
import { click, press, record, settle, until } from './support/page.js';

const BRIEF = 'skip-welcome preview-seconds="0.1"';

describe('time in Concentration', () => {
  afterEach(() => delete document.hidden);

  it('counts the preview down from ten seconds', async () => {
    const board = await mountBoard();
    board.element.play();
    await board.reach('preview');
    expect([board.status, board.totals]).to.eql(['Memorize the above grid!', '10 seconds left']);
    expect(board.cardsWith('face-up')).to.have.length(16);
    await until(() => /^\d seconds left/.test(board.totals), 'The countdown stood still');
  });

  it('turns a miss back by itself', async () => {
    const board = await startBoard('size="3" seed="a" miss-seconds="0.05"');
    await board.pick(1, 2);
    expect(board.cardsWith('face-up')).to.eql([1, 2]);
    await until(() => !board.cardsWith('face-up').length, 'The miss stayed up');
    expect([board.status, board.announcement]).to.eql(['Pick a card.', '']);
  });

  it('lets no timer of a miss reach the next board', async () => {
    const board = await startBoard('size="3" seed="a" miss-seconds="0.05"');
    await board.pick(1, 2);
    board.element.restart();
    await board.pick(3);
    await outlast(0.15);
    expect([board.cardsWith('face-up'), board.state.moves]).to.eql([[3], 0]);
  });

  it('gives a reset in the preview the whole time again', async () => {
    const board = await mountBoard('skip-welcome preview-seconds="600"');
    const ready = record(board.element, 'concentration-ready');
    await until(() => board.totals !== '600 seconds left', 'The countdown stood still');
    board.element.restart();
    await settle();
    expect([board.totals, ready]).to.eql(['600 seconds left', []]);
  });

  it('holds the preview below the fold', async () => {
    const board = await mountBoard(`${BRIEF} style="margin-top: 200vh"`);
    await outlast(0.2);
    expect(board.state.phase).to.equal('preview');
    board.element.scrollIntoView();
    await board.reach('playing');
    expect(board.cardsWith('face-up')).to.eql([]);
  });

  it('holds the preview while the tab is hidden', async () => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    const board = await mountBoard(BRIEF);
    // No board's clock runs now, so there is nothing to wait for but time.
    await new Promise((resolve) => setTimeout(resolve, 250));
    expect(board.state.phase).to.equal('preview');
    delete document.hidden;
    document.dispatchEvent(new Event('visibilitychange'));
    await board.reach('playing');
  });

  for (const [cover, open] of Object.entries({
    async instructions(board) {
      await click(board.part('instructions-button'));
      await until(() => board.all('instructions-dialog')[0].open, 'The help did not open');
    },
    menu: (board) => board.openMenu(),
    async statistics(board) {
      await board.choose('Statistics');
      await until(() => board.all('dialog[open]').length, 'The statistics did not open');
    },
  })) {
    it(`holds the preview behind the ${cover}`, async () => {
      const board = await mountBoard('skip-welcome preview-seconds="600"');
      await open(board);
      const spent = 600 - parseInt(board.totals);
      board.element.previewSeconds = spent + 1;
      await outlast(1.05);
      expect(board.state.phase).to.equal('preview');
      await press('Escape');
      await board.reach('playing');
    });
  }

  it('leaves a long wrong pair up until the next pick, unless the page has set a time', async () => {
    const missed = async (pairs, attributes = '') => {
      const board = await previewBoard(`storage="none" ${attributes}`, { pairs });
      const [[first], [second], [third]] = board.find(pairs);
      await board.endPreview();
      return { board, third, miss: () => board.pick(first, second) };
    };
    const games = [
      await missed(DEFINITIONS),
      await missed(DEFINITIONS, 'miss-seconds="1"'),
      await missed(EMOJI),
    ];
    for (const { miss } of games) await miss();
    await outlast(1.2);
    expect(games.map(({ board }) => board.cardsWith('missed').length)).to.eql([2, 0, 0]);
    const [{ board, third }] = games;
    expect([board.status, board.element.missSeconds]).to.eql(['Sorry... Pick a card.', 1]);
    await board.pick(third);
    expect(board.cardsWith('face-up')).to.eql([third]);
  });
});
