import { expect } from '@open-wc/testing';
import { axeFaults } from './support/axe.js';
import { MISSES, mountGame } from './support/game.js';

const STATES = {
  'on the welcome screen': () => {},
  'in an empty game': (game) => game.clickPlay(),
  'with every mark, a draft and an alert': async (game) => {
    await game.clickPlay();
    await game.enter('carts', 'ab');
  },
  'after a win': (game) => game.guess('carts', 'crane'),
  'after a loss': (game) => game.guess(...MISSES),
  'in the help': (game) => game.clickPlay().then(() => game.openHelp()),
  'with a bad answer': (game) => game.set({ answer: '1' }),
};

for (const theme of ['light', 'dark']) {
  describe(`axe finds nothing in the ${theme} theme`, () => {
    for (const [name, reach] of Object.entries(STATES)) {
      it(name, async () => {
        const game = await mountGame(`answer="crane" theme="${theme}"`);
        await reach(game);
        expect(await axeFaults(game.element)).to.eql([]);
      });
    }
  });
}
