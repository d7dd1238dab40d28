import assert from 'node:assert/strict';
import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { beforeEach, test } from 'node:test';
import { GraphicConcentration, TextConcentration, Wordle } from '../../src/terminal/index.js';

beforeEach(() => Object.assign(process.env, { NO_COLOR: '', TERM: 'xterm' }));

/** Streams for a game. With `typed`, the input ends after it. */
function streams(typed = undefined, isTTY = false) {
  const [input, output] = [0, 1].map(() => Object.assign(new PassThrough(), { isTTY }));
  if (typed !== undefined) input.end(typed);
  let text = '';
  return { input, output, screen: () => (text += output.read() ?? '') };
}

const answerOf = async (index, options = {}) =>
  (await new Wordle(index, { ...streams(''), ...options }).play()).answer.toUpperCase();

test('Wordle picks from its pool of capitals: by index, the first if out of range, or at random', async () => {
  const pool = Wordle.wordPool;
  assert.ok(pool.length > 1000 && pool.every((word) => /^[A-Z]{5}$/.test(word)));
  assert.equal(await answerOf(7), pool[7]);
  for (const index of [-1, pool.length, 0.5]) assert.equal(await answerOf(index), pool[0]);
  assert.equal(await answerOf(undefined, { random: () => 0.999999 }), pool.at(-1));
});

test('two games on one input lose no line', async () => {
  const io = streams('train\nbests\ncrane\n');
  assert.deepEqual(await new Wordle(0, { ...io, answer: 'bests' }).play(), {
    phase: 'won',
    answer: 'bests',
    rows: [
      { guess: 'train', marks: 'yiiii' },
      { guess: 'bests', marks: 'ggggg' },
    ],
  });
  assert.equal((await new Wordle(0, { ...io, answer: 'crane' }).play()).phase, 'won');
});

test('colour shows only on a terminal without NO_COLOR', async () => {
  const isColored = async (isTTY) => {
    const io = streams('bests\n', isTTY);
    await new Wordle(0, { ...io, answer: 'bests' }).play();
    return !io.screen().includes('#1: BESTS');
  };
  assert.deepEqual([await isColored(true), await isColored(false)], [true, false]);
  process.env.NO_COLOR = '1';
  assert.equal(await isColored(true), false);
});

test('the preview stays for ten seconds of the given clock', async () => {
  const io = streams('1 4\n2 3\n');
  const waits = [];
  const clock = { sleep: async (milliseconds) => waits.push([milliseconds, io.screen()]) };
  assert.deepEqual(await new TextConcentration(2, { ...io, clock, seed: 'a' }).play(), {
    won: true,
    moves: 2,
  });
  assert.deepEqual(waits, [[10_000, 'B  A\nA  B\nMemorize the above grid!\n']]);
});

test('a terminal also loses the preview from its scrollback', async () => {
  const io = streams('q\n', true);
  await new TextConcentration(2, { ...io, previewSeconds: 0 }).play();
  assert.ok(io.screen().includes('\x1b[2J\x1b[3J1  2\n'));
});

for (const [name, key] of Object.entries({ 'Ctrl+C': '\x03', 'Ctrl+D': '\x04' })) {
  test(`${name} on a terminal ends the preview and the game`, { timeout: 20_000 }, async () => {
    const io = streams(undefined, true);
    const clock = { sleep: (_, signal) => once(signal, 'abort') };
    const game = new TextConcentration(2, { ...io, clock }).play();
    io.input.write(key);
    assert.deepEqual(await game, { won: false, moves: 0 });
    assert.match(io.screen(), /grid!\nGame Over\n$/);
  });
}

test('both Concentration classes refuse a bad size', () => {
  for (const Game of [TextConcentration, GraphicConcentration])
    assert.throws(() => new Game(8), /from 2 to 7/);
});

for (const [name, create] of Object.entries({
  Wordle: (io) => new Wordle(0, io),
  TextConcentration: (io) => new TextConcentration(2, { ...io, previewSeconds: 0 }),
})) {
  for (const when of ['before', 'during']) {
    test(`${name} ends if its input is destroyed ${when} play, and rejects if that was for an error`, async () => {
      const play = async (error = undefined) => {
        const io = streams();
        if (when === 'before') await once(io.input.destroy(error), 'close').catch(() => null);
        else setTimeout(() => io.input.destroy(error), 20);
        return create(io).play();
      };
      const { phase = 'playing', won = false } = await play();
      assert.deepEqual([phase, won], ['playing', false]);
      await assert.rejects(play(new Error('Unplugged')), /Unplugged/);
    });
  }
}
