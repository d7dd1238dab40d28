import assert from 'node:assert/strict';
import { it } from 'node:test';
import { concentration, jordle, type, useHosts } from './support/hosts.js';
import { WORDS_FILE } from './support/jordle.js';
import { trackTimers } from './support/timers.js';

const site = useHosts();

async function collectGarbage(page) {
  const session = await page.context().newCDPSession(page);
  // The last frame that was drawn holds on to its nodes, and a node's wrapper takes a collection of its own.
  for (let pass = 0; pass < 2; pass++) {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    await session.send('HeapProfiler.collectGarbage');
  }
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  return { nodes, jsEventListeners };
}

it('keeps 50 word games apart, on one list of words', async () => {
  const { page, requests } = await site.open('<jordle-game skip-welcome></jordle-game>'.repeat(50));
  const games = page.locator('jordle-game');
  await page.waitForFunction(() => document.querySelectorAll(':state(playing)').length === 50);
  await type(games.nth(7), 'aahed');
  await type(games.nth(30), 'zzzzz');
  const states = await games.evaluateAll((all) => all.map(({ state }) => [state.rows.length, state.draft]));
  assert.deepEqual(states, Array(50).fill([0, '']).with(7, [1, '']).with(30, [0, 'zzzzz']));
  assert.equal(requests.filter((url) => WORDS_FILE.test(url)).length, 1);
});

it('builds one dictionary for 50 games in another language', async () => {
  const { page } = await site.open('<jordle-game word-lang="es" skip-welcome></jordle-game>'.repeat(50), {
    prepare: (page) =>
      page.addInitScript(() => {
        window.dictionaries = 0;
        window.Set = class extends Set {
          constructor(items) {
            super(items);
            if (this.size > 10_000) window.dictionaries++;
          }
        };
      }),
  });
  await page.waitForFunction(() => document.querySelectorAll(':state(playing)').length === 50);
  assert.equal(await page.evaluate(() => window.dictionaries), 1);
});

it('keeps 50 copies of one board apart', async () => {
  const { page } = await site.open(concentration.markup().repeat(50));
  const boards = page.locator(concentration.tag);
  await concentration.begin(boards.nth(7));
  await concentration.begin(boards.nth(30));
  await concentration.win(boards.nth(7));
  const moves = await boards.evaluateAll((all) => all.map(({ state }) => state.moves));
  assert.deepEqual(moves, Array(50).fill(0).with(7, 2).with(30, 1));
});

/** Runs in the page. Adds a game of each kind, plays a little or a lot, and removes it. */
async function addAndRemove([tag, kinds, rounds]) {
  const until = async (isDone) => {
    while (!isDone()) await window.pause();
  };
  window.added ??= [];
  const visit = async ({ settings, moves, button }) => {
    const game = Object.assign(document.createElement(tag), { skipWelcome: true, ...settings });
    window.added.push(new WeakRef(game));
    document.body.append(game);
    await game.updateComplete;
    if (moves) await until(() => game.state.phase !== 'loading');
    for (const move of moves ?? []) await (game.pick ? game.pick(move) : game.guess(move).catch(() => {}));
    await game.updateComplete;
    if (button) {
      game.shadowRoot.querySelector(`[part=${button}-button]`).click();
      await until(() => game.shadowRoot.querySelector('[open], .menu'));
    }
    game.remove();
  };
  for (let round = 0; round < rounds; round += kinds.length) await Promise.all(kinds.map(visit));
}

const KINDS = {
  [jordle.tag]: [
    {},
    { settings: { mode: 'daily', maxGuesses: 1 }, moves: ['aahed'] },
    { settings: { mode: 'daily', keyScope: 'page' }, moves: [], button: 'statistics' },
    { settings: { answer: 'crane', lang: 'es', storage: 'none' }, moves: ['react'], button: 'instructions' },
    { settings: { words: 'sun\nsea', mode: 'list', storage: 'none' }, moves: ['sun'] },
  ],
  [concentration.tag]: [
    {},
    { settings: { previewSeconds: 600 }, moves: [], button: 'instructions' },
    {
      settings: { seed: 'host', size: 2, previewSeconds: 0, missSeconds: 60, storage: 'none' },
      moves: [1, 2],
    },
    {
      settings: { pairs: 'a,b\nc,d', players: 2, previewSeconds: 0, lang: 'es' },
      moves: [1],
      button: 'menu',
    },
  ],
};

for (const [tag, kinds] of Object.entries(KINDS)) {
  it(`leaves no element, listener or timer after adding and removing 200 of <${tag}>`, async () => {
    const { page } = await site.open('', { prepare: (page) => page.addInitScript(trackTimers) });
    // Lit keeps one copy of each template that it has drawn.
    await page.evaluate(addAndRemove, [tag, kinds, 4 * kinds.length]);
    const before = await collectGarbage(page);
    await page.evaluate(addAndRemove, [tag, kinds, 200]);
    const after = await collectGarbage(page);
    assert.deepEqual(await page.evaluate(() => [...window.timers.values()]), []);
    assert.equal(await page.evaluate(() => window.added.filter((game) => game.deref()).length), 0);
    assert.deepEqual(after, before);
  });
}
