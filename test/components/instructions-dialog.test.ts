import { expect } from '@open-wc/testing';
import { axeFaults } from './support/axe.js';
import { DialogHarness, mountDialog } from './support/dialog.js';
import { click, clickAt, focused, mount, record, settle } from './support/page.js';

describe('<instructions-dialog>', () => {
  it('lists the rules, and explains repeated letters with a scored example', async () => {
    const help = await mountDialog('open');
    expect(help.isOpen).to.equal(true);
    expect(help.text).to.include('press Enter').and.include('The word is THOSE.');
    expect(help.example.words).to.eql(['GEESE']);
    expect(help.example.marks).to.eql(['iiigg']);
  });

  const closers = {
    'close()': (help) => help.element.close(),
    'its button': (help) => help.clickClose(),
    Escape: (help) => help.escape(),
    'a click on the backdrop': () => clickAt(2, 2),
    'removing the attribute': (help) => help.element.removeAttribute('open'),
  };
  for (const [name, close] of Object.entries(closers)) {
    it(`closes by ${name}, with one event each way that does not bubble`, async () => {
      const help = await mountDialog();
      const events = ['open', 'close'].map((name) =>
        record(help.element, `instructions-${name}`, ({ bubbles }) => ({ name, bubbles })),
      );
      expect(help.isOpen).to.equal(false);
      await help.show();
      expect([help.isOpen, help.element.hasAttribute('open')]).to.eql([true, true]);
      await close(help);
      await settle();
      expect([help.isOpen, help.element.hasAttribute('open')]).to.eql([false, false]);
      expect(events.flat()).to.eql([
        { name: 'open', bubbles: false },
        { name: 'close', bubbles: false },
      ]);
    });
  }

  it('stays open for a click on its text', async () => {
    const help = await mountDialog('open');
    await click(help.native.querySelector('li'));
    expect(help.isOpen).to.equal(true);
  });

  it('takes the focus, and gives it back', async () => {
    const box = await mount('<button id="opener">Help</button><instructions-dialog></instructions-dialog>');
    const help = new DialogHarness(box.lastElementChild);
    box.firstElementChild.focus();
    await help.show();
    expect(help.native.contains(focused())).to.equal(true);
    await help.escape();
    expect(focused().id).to.equal('opener');
  });

  it('stays modal through a move in the page', async () => {
    const help = await mountDialog('open');
    (await mount('')).append(help.element);
    await settle();
    expect(help.isOpen).to.equal(true);
  });

  it("shows the page's own text instead of the rules", async () => {
    const help = await mountDialog('', '<p>Think of birds.</p>');
    await help.show();
    expect(help.element.firstElementChild.checkVisibility()).to.equal(true);
    expect(help.text).not.to.include('Repeated letters');
  });

  it('does not take white space for own text', async () => {
    const help = await mountDialog('open', '\n  ');
    expect(help.text).to.include('Repeated letters');
  });

  for (const scheme of ['light', 'dark']) {
    it(`passes axe on a ${scheme} page`, async () => {
      const help = await mountDialog(`open style="color-scheme: ${scheme}"`);
      expect(await axeFaults(help.element)).to.eql([]);
    });
  }
});
