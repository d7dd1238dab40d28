import assert from 'node:assert/strict';
import { it } from 'node:test';
import { encodePuzzle } from '../../src/core/index.js';
import { useHosts } from './support/hosts.js';
import { monkey } from './support/monkey.js';

const site = useHosts();

const COMMON = {
  seed: ['a', 'b'],
  heading: ['Mine', ''],
  theme: ['dark', 'purple'],
  lang: ['es', 'ar', '??'],
  storage: ['none', 'session'],
  'storage-key': ['mine'],
  'skip-welcome': [''],
};

const GAMES = {
  'jordle-game': {
    phases: ['error', 'loading', 'playing', 'won', 'lost'],
    attributes: {
      ...COMMON,
      puzzle: [await encodePuzzle({ game: 'jordle', answer: 'react', colors: { accent: '#123' } })],
      mode: ['daily', 'list', 'random'],
      answer: ['crane', 'sun', 'crane', '1'],
      words: ['sun\nsea\ncrane', 'crane,2026-01-02\nreact,2026-01-03', 'tree'],
      'word-length': ['4', '99'],
      'max-guesses': ['1', '2', '12', '0'],
      'word-lang': ['en', 'es'],
      dictionary: ['on', 'off'],
      difficulty: ['hard', 'ultra'],
      date: ['2026-01-03', '2026-02-30'],
      fallback: ['built-in'],
      hints: ['3'],
      keyboard: ['abc', 'none'],
      'key-scope': ['page'],
    },
  },
  'concentration-board': {
    phases: ['error', 'loading', 'preview', 'playing', 'won', 'quit'],
    attributes: {
      ...COMMON,
      puzzle: [await encodePuzzle({ game: 'concentration', size: 2, colors: { card: '#123' } })],
      size: ['2', '2', '3', '7', '1'],
      pairs: ['a,b\nc,d', 'sol,sun\nmar,sea\nluz,light', ' '],
      'preview-seconds': ['0', '0.01', '-1'],
      'miss-seconds': ['0', '60'],
      players: ['2', '4', '9'],
    },
  },
};

for (const [tag, { phases, attributes }] of Object.entries(GAMES)) {
  it(`<${tag}> takes 10,000 random actions with no exception and no impossible state`, async () => {
    const { page } = await site.open(`<section id="a"><${tag}></${tag}></section><section id="b"></section>`);
    const seed = Number(process.env.SEED ?? 20260101);
    const seen = await page.evaluate(monkey, { tag, seed, count: 10_000, attributes });
    assert.deepEqual(seen.fault, undefined);
    assert.deepEqual(
      phases.filter((phase) => !seen.phases.includes(phase)),
      [],
    );
  });
}
