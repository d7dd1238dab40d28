import { expect } from '@open-wc/testing';
import { axeFaults } from './support/axe.js';
import { previewBoard } from './support/concentration.js';
import { finishAnimations, record, warnings } from './support/page.js';

/** 9 px wide. Not an SVG, whose `naturalWidth` in WebKit is the width that it is drawn at. */
const DOT =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAkAAAAJAQAAAADI6ju9AAAAC0lEQVQI12NgwAkAABsAAVJE5KkAAAAASUVORK5CYII=';
const list = (length) => Array.from({ length }, (_, index) => [`q${index}`, `a${index}`]);
const deal = (pairs, attributes = '') => previewBoard(attributes, { pairs });

describe('own pairs', () => {
  it('match across different faces, and either 7 matches either sum', async () => {
    for (const sums of [
      ['3+4', '5+2'],
      ['5+2', '3+4'],
    ]) {
      const board = await deal(
        [
          ['3+4', '7'],
          ['5+2', '7'],
        ],
        `seed="a" storage="none"`,
      );
      const [one, other, seven] = board.numbersOf(...sums, '7');
      const lastSeven = board.faces.lastIndexOf('7') + 1;
      await board.endPreview();
      await board.click(one);
      expect(board.status).to.equal(`What goes with ${sums[0]}?`);
      await board.click(seven, lastSeven, other);
      expect(board.state).to.include({ phase: 'won', moves: 2 });
    }
  });

  for (const [length, attributes, cells] of [
    [30, 'size="3"', 9],
    [3, 'size="7"', 6],
    [11, '', 22],
    [60, '', 100],
  ]) {
    it(`fill ${cells} cells from ${length} pairs ${attributes}`, async () => {
      expect((await deal(list(length), attributes)).faces).to.have.length(cells);
    });
  }

  it('keep text as text', async () => {
    const board = await deal([['<b>bold</b>', '&amp; {card}']]);
    expect(board.faces).to.have.members(['<b>bold</b>', '&amp; {card}']);
    expect(board.card(board.numbersOf('&amp; {card}')[0]).ariaLabel).to.contain('&amp; {card}');
  });

  for (const width of [320, 780]) {
    it(`fit long text on its card at ${width} px`, async () => {
      const long = [
        ['The process by which green plants make food from sunlight, air and water', 'WWWMMMWWW'],
        ['Donaudampfschifffahrtsgesellschaft', '图书馆里有很多很多的书'],
        ['👨‍👩‍👧', 'مرحبا بالعالم'],
      ];
      const board = await deal([...long, ...list(5)], `style="width: ${width}px"`);
      finishAnimations();
      for (const card of board.all('[part~=card]')) {
        const text = document.createRange();
        text.selectNodeContents(card.firstElementChild);
        const [inner, outer] = [text, card.parentElement].map((box) => box.getBoundingClientRect());
        expect(inner.width, card.ariaLabel).to.be.at.most(outer.width);
        expect(inner.height, card.ariaLabel).to.be.at.most(outer.height);
      }
    });
  }

  it('show a picture, loaded, only while its card is up', async () => {
    const board = await deal([[{ image: DOT, alt: 'a dot' }, 'point']]);
    expect(board.all('[part~=card] img').map(({ alt, naturalWidth }) => [alt, naturalWidth])).to.eql([
      ['a dot', 9],
    ]);
    expect(await axeFaults(board.element)).to.eql([]);
    await board.endPreview();
    expect(board.element.shadowRoot.innerHTML).not.to.match(/a dot|data:image\/png|point/);
  });

  describe('never name a picture by its partner', () => {
    const FOX = '/demo/icon.svg';
    const everythingSaid = (board, card) =>
      [board.status, board.announcement, board.card(card).outerHTML.replace(/src=".*?"/, '')].join();

    for (const [kind, pairs, name] of [
      ['in a list', `renard,${FOX}\nchien,dog`, 'icon'],
      ['added in the maker', [['renard', { image: DOT, alt: 'renard' }]], 'Picture 1'],
      ['with a description', [['renard', { image: DOT, alt: 'a red fox' }]], 'a red fox'],
      ['that is missing', 'renard,pics/fox.svg\nchien,dog', 'fox'],
      ['that is missing, in a file of that name', 'renard,pics/renard-2.svg\nchien,dog', 'Picture 1'],
    ]) {
      it(kind, async () => {
        const board = await deal(pairs);
        const card = board.state.cards.findIndex(({ face }) => face.image) + 1;
        await board.endPreview();
        await board.click(card);
        expect([board.status, board.announcement]).to.eql([
          'What goes with this card?',
          `Card ${card}: ${name}`,
        ]);
        expect(everythingSaid(board, card)).not.to.contain('renard');
      });
    }
  });

  it('show in full a definition that only ends in a file name', async () => {
    const board = await deal('export\tSave the drawing as logo.png\nimport\tOpen a file');
    expect(board.faces).to.have.members(['export', 'Save the drawing as logo.png', 'import', 'Open a file']);
  });

  it('show the alt text of a broken or refused picture, with a warning', async () => {
    const problems = record(document, 'concentration-warning');
    const board = await deal([
      [
        { image: 'data:image/png,broken', alt: 'fox' },
        { image: 'javascript:void 0', alt: 'renard' },
      ],
    ]);
    expect(board.faces).to.have.members(['fox', 'renard']);
    expect(problems.map(({ code }) => code)).to.have.members(['skipped-row', 'broken-image']);
  });

  for (const pairs of [[], [['alone']], 7]) {
    it(`show a message, not letters, for ${JSON.stringify(pairs)}`, async () => {
      const errors = record(document, 'concentration-error');
      const board = await deal(pairs);
      expect([board.state.phase, board.faces]).to.eql(['error', []]);
      expect(errors).to.eql([{ code: 'invalid-pairs', message: board.status }]);
      expect(warnings).to.have.length(1);
      board.element.pairs = list(2);
      await board.reach('preview');
    });
  }
});
