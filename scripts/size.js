// Holds the size budgets. Sizes are gzip at level 9, and a kB is 1,000 bytes.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { fromRoot } from './lib/paths.js';

const gzipped = (file) => gzipSync(readFileSync(fromRoot('dist', file)), { level: 9 }).length;

function lazy(name) {
  const file = readdirSync(fromRoot('dist/lazy')).find((file) => file.replace(/-\w+\.js$/, '') === name);
  if (!file) throw new Error(`dist/lazy has no file for ${name}.`);
  return gzipped(`lazy/${file}`);
}

// test/embedding checks that a game really asks for no more files than are counted here.
const firstGuess = gzipped('jordle-game.js') + lazy('words-en-5') + lazy('jordle-game-saving');

const BUDGETS = [
  ['jordle-game.js', gzipped('jordle-game.js'), 20_000],
  ['all script by the first scored guess', firstGuess, 36_000],
  ['the same for a daily game', firstGuess + lazy('daily-mode'), 36_000],
  ['the same for a daily game on hard', firstGuess + lazy('daily-mode') + lazy('difficulty'), 36_000],
  ['concentration-board.js', gzipped('concentration-board.js'), 16_000],
  ['the coach', lazy('coaching'), 8000],
  ['jordleImage.jpg, as it is', readFileSync(fromRoot('dist/jordleImage.jpg')).length, 15_000],
];

for (const [name, size, budget] of BUDGETS) {
  const isOver = size > budget;
  console.log(
    `${isOver ? 'OVER' : 'ok  '} ${(size / 1000).toFixed(2).padStart(6)} of ${budget / 1000} kB  ${name}`,
  );
  if (isOver) process.exitCode = 1;
}

// These have no budget of their own; docs/figures.md quotes them.
for (const [name, size] of [
  ['jordle.js', gzipped('jordle.js')],
  ['jordle.standalone.js', gzipped('jordle.standalone.js')],
  ['added by hard or ultra', lazy('difficulty')],
  ['added by own words, or another language', lazy('any-words')],
  ['added by a list as text', lazy('read-list')],
  ['added by the review', lazy('review') + lazy('panels')],
]) {
  console.log(`     ${(size / 1000).toFixed(2).padStart(6)} kB        ${name}`);
}
