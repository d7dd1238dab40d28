import { expect } from '@open-wc/testing';
import { axeFaults } from './support/axe.js';
import { SMALL, SMALL_SOLUTION, startBoard } from './support/concentration.js';
import { buttonIn, DAILY, figuresOf, openPanel, setDay } from './support/daily.js';
import { startGame } from './support/game.js';
import { click, focused, press, record, textOf, until } from './support/page.js';

const SHARED = 'Birds #2 2/6*\n⚪⚪⚪⚪⚪\n🟢🟢🟢🟢🟢\nhttps://example.com/birds';

const provide = (name, value) => Object.defineProperty(navigator, name, { value, configurable: true });

async function finish(more = '') {
  setDay('10');
  const game = await startGame(
    `${DAILY} heading="Birds" difficulty="hard" share-url="https://example.com/birds" ${more}`,
    '<span slot="finish">More tomorrow</span>',
  );
  await game.guess('crane', 'moist');
  await figuresOf(game);
  return game;
}

describe('the finish', () => {
  it('takes the keyboard’s place, with the page’s own content', async () => {
    const game = await finish();
    expect(game.part('keyboard')).to.equal(null);
    expect(game.find('slot[name=finish]').assignedElements().map(textOf)).to.eql(['More tomorrow']);
  });

  it('has a chart that reads as sentences', async () => {
    const game = await finish();
    await openPanel(game, 'statistics');
    expect([...game.find('.chart').querySelectorAll('.unseen')].slice(0, 2).map(textOf)).to.eql([
      'Wins in 1 try: 0',
      'Wins in 2 tries: 1',
    ]);
  });
});

describe('Share', () => {
  let copied;
  beforeEach(() => {
    copied = [];
    provide('share', undefined);
    provide('clipboard', { writeText: async (text) => copied.push(text) });
  });
  afterEach(() => ['share', 'clipboard'].forEach((name) => delete navigator[name]));

  it('uses the share sheet, with no letters', async () => {
    const sent = [];
    provide('share', async (data) => sent.push(data));
    const events = record(document, 'jordle-share');
    const game = await finish();
    await click(game.part('share-button'));
    expect([sent, events, copied]).to.eql([[{ text: SHARED }], [{ text: SHARED }], []]);
    expect(textOf(game.part('share-button'))).to.equal('Share');
  });

  it('takes a cancelled sheet as no error', async () => {
    provide('share', () => Promise.reject(new DOMException('', 'AbortError')));
    const events = record(document, 'jordle-share');
    const game = await finish();
    await click(game.part('share-button'));
    expect([events, copied, game.find('textarea')]).to.eql([[], [], null]);
  });

  it('copies where there is no sheet, also in words', async () => {
    const game = await finish();
    await click(game.part('share-button'));
    expect(textOf(game.part('share-button'))).to.equal('Copied');
    await click(buttonIn(game, 'Share in words'));
    expect(copied).to.eql([
      SHARED,
      [
        'Birds #2 (Hard): solved on try 2 of 6.',
        'Try 1: 0 correct, 0 elsewhere, 5 absent.',
        'Try 2: 5 correct, 0 elsewhere, 0 absent.',
        'https://example.com/birds',
      ].join('\n'),
    ]);
  });

  it('shows the text, selected, where it cannot copy', async () => {
    provide('clipboard', undefined);
    const game = await finish();
    await click(game.part('share-button'));
    await until(() => focused().localName === 'textarea');
    expect(focused()).to.include({ value: SHARED, selectionStart: 0, selectionEnd: SHARED.length });
    expect(textOf(game.part('share-button'))).to.equal('Share');
    expect(await axeFaults(game.element)).to.eql([]);
  });
});

it('closes a panel on Escape, even when the countdown redraws at that moment', async () => {
  const game = await finish();
  await openPanel(game, 'statistics');
  new MutationObserver(() => game.element.requestUpdate()).observe(game.find('dialog'), { attributes: true });
  await press('Escape');
  await until(() => !game.find('dialog'), 'The panel did not close');
});

for (const theme of ['light', 'dark']) {
  describe(`axe in ${theme}`, () => {
    it('passes the finish and each panel', async () => {
      const game = await finish(`theme="${theme}"`);
      expect(await axeFaults(game.element)).to.eql([]);
      for (const name of ['statistics', 'settings', 'archive']) {
        await openPanel(game, name);
        expect(await axeFaults(game.element), name).to.eql([]);
        await press('Escape');
        await until(() => !game.find('dialog'));
      }
    });

    it('passes a day without a puzzle', async () => {
      setDay('12');
      expect(await axeFaults((await startGame(`${DAILY} theme="${theme}"`)).element)).to.eql([]);
    });

    it('passes a board’s records', async () => {
      const board = await startBoard(`${SMALL} theme="${theme}"`);
      await board.pick(...SMALL_SOLUTION);
      await board.choose('Statistics');
      await until(() => board.all('dialog[open] td').length);
      expect(await axeFaults(board.element)).to.eql([]);
    });
  });
}
