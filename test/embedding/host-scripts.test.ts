import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  closeDialog,
  concentration,
  GAMES,
  jordle,
  part,
  playThrough,
  reach,
  stateOf,
  type,
  useHosts,
} from './support/hosts.js';

const site = useHosts();

const BOTH = GAMES.map((player) => player.markup()).join('');
const module = (file) => `<script type="module" src="${site.distUrl(file)}"></script>`;
const classic = () => `<script src="${site.distUrl('jordle.standalone.js')}"></script>`;

describe('both games play, with their lazy files and no warning, given', () => {
  const PAGES = {
    'the classic script before the elements, and again after them': () => classic() + BOTH + classic(),
    'jordle.js?v=2 after the elements, then jordle.js': () =>
      BOTH + module('jordle.js?v=2') + module('jordle.js'),
    'a single-game file, then jordle.js': () => module('concentration-board.js') + module('jordle.js') + BOTH,
    'jordle.js, then a single-game file': () => module('jordle.js') + module('jordle-game.js') + BOTH,
    'a single-game file and the classic script': () => BOTH + classic() + module('jordle-game.js?v=2'),
  };
  for (const [name, body] of Object.entries(PAGES)) {
    it(name, async () => {
      const { page, warnings } = await site.open(body(), { script: null });
      for (const player of GAMES) {
        const game = page.locator(player.tag);
        await part(game, 'instructions-button').click();
        await closeDialog(game);
        await playThrough(player, game);
      }
      await part(page, 'share-button').waitFor();
      assert.deepEqual(warnings, []);
    });
  }
});

it('keeps games in play when the script arrives a second time', async () => {
  const { page, warnings } = await site.open(BOTH);
  for (const player of GAMES) await player.begin(page.locator(player.tag));
  await page.addScriptTag({ type: 'module', url: site.distUrl('jordle.js?v=2') });
  for (const player of GAMES) await player.win(page.locator(player.tag));
  assert.deepEqual(warnings, []);
});

it('takes properties that were set before the upgrade, and later changes to them', async () => {
  const { page } = await site.open(GAMES.map(({ tag }) => `<${tag}></${tag}>`).join(''), { script: null });
  const [game, board] = GAMES.map(({ tag }) => page.locator(tag));
  const assign = (target, values) =>
    target.evaluate((element, values) => void Object.assign(element, values), values);
  await assign(game, { words: ['crane'], skipWelcome: true, messages: { won: 'Bravo' } });
  await assign(board, { seed: 'host', size: 2, previewSeconds: 0, skipWelcome: true });
  await page.addScriptTag({ type: 'module', url: site.distUrl('jordle.js') });
  await playThrough(jordle, game);
  await game.getByText('Bravo').waitFor();
  await playThrough(concentration, board);

  await assign(game, { words: ['sun'] });
  await assign(board, { size: 4 });
  assert.equal(await game.evaluate((element) => element.guess('sun')), 'ggg');
  await part(board, 'card').nth(15).waitFor();
});

describe('settings', () => {
  const orders = (items) =>
    items.length
      ? items.flatMap((item) =>
          orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
        )
      : [[]];

  /** Gives a live game some attributes in each order, a task apart, and tells what `probe` makes of each. */
  async function inEveryOrder(tag, attributes, probe) {
    const { page } = await site.open('');
    await page.evaluate(`window.probe = ${probe}`);
    return page.evaluate(
      async ([tag, orders]) => {
        const outcomes = new Set();
        for (const order of orders) {
          const game = Object.assign(document.createElement(tag), { storage: 'none', skipWelcome: true });
          document.body.append(game);
          for (const [name, value] of order) {
            game.setAttribute(name, value);
            await new Promise((resolve) => setTimeout(resolve));
          }
          while (game.state.phase === 'loading') await new Promise((resolve) => setTimeout(resolve));
          outcomes.add(await window.probe(game));
          game.remove();
        }
        return [...outcomes];
      },
      [tag, orders(Object.entries(attributes))],
    );
  }

  it('give one word game in any order', async () => {
    const attributes = { mode: 'list', words: 'niño\nsol', 'word-lang': 'es', 'max-guesses': '1' };
    const probe = async (game) => [await game.guess('nino'), game.state.phase, game.state.answer].join();
    assert.deepEqual(await inEveryOrder('jordle-game', attributes, probe), ['ggig,lost,niño']);
  });

  it('give one board in any order', async () => {
    const attributes = { seed: 'host', size: '2', pairs: 'a,b\nc,d', players: '2' };
    const probe = (game) => game.state.cards.map(({ face }) => face).join();
    assert.deepEqual(await inEveryOrder('concentration-board', attributes, probe), ['b,d,c,a']);
  });

  const setAll = (game, attributes) =>
    game.evaluate((element, attributes) => {
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    }, attributes);

  for (const player of GAMES) {
    it(`that leave the puzzle alone keep a <${player.tag}> in play`, async () => {
      const { page } = await site.open(player.markup('word-lang="en"'));
      const game = page.locator(player.tag);
      await player.begin(game);
      await setAll(game, {
        theme: 'dark',
        lang: 'de',
        heading: 'Mine',
        storage: 'session',
        'storage-key': 'mine',
      });
      await setAll(game, {
        keyboard: 'abc',
        hints: '2',
        difficulty: 'hard',
        dictionary: 'on',
        'miss-seconds': '3',
      });
      await game.getByRole('button', { name: 'Anleitung' }).waitFor();
      await player.win(game);
    });
  }

  it('that change the puzzle in mid-game start a clean one', async () => {
    const { page } = await site.open(BOTH);
    const [game, board] = GAMES.map(({ tag }) => page.locator(tag));
    await jordle.begin(game);
    await page.keyboard.type('cr');
    await setAll(game, { answer: 'sun' });
    await type(game, 'sun');
    await reach(game, 'won');
    assert.deepEqual((await stateOf(game)).rows, [{ guess: 'sun', marks: 'ggg' }]);

    await concentration.begin(board);
    await setAll(board, { size: '4' });
    await part(board, 'card').nth(15).waitFor();
    const cards = Array(16).fill({ face: null, matched: false });
    assert.deepEqual(await stateOf(board), { phase: 'playing', cards, moves: 0 });
  });
});
