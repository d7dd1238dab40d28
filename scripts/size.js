// Checks dist/ against the size budgets. Sizes are gzip at level 9, and a kB is 1,000 bytes.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { BUDGETS } from './lib/budgets.js';
import { fromRoot } from './lib/paths.js';
import { LANGUAGES } from './words/languages.js';

const gzipped = (file) => gzipSync(readFileSync(fromRoot('dist', file)), { level: 9 }).length;

function lazy(name) {
  const file = readdirSync(fromRoot('dist/lazy')).find((file) => file.replace(/-\w+\.js$/, '') === name);
  if (!file) throw new Error(`dist/lazy has no file for ${name}.`);
  return gzipped(`lazy/${file}`);
}

// test/embedding checks that a game really asks for no more files than are counted here.
const firstGuess = gzipped('jordle-game.js') + lazy('words-en-5') + lazy('jordle-game-saving');
const firstDailyGuess = firstGuess + lazy('daily-mode');

const LIMITED = [
  ['jordle-game.js', gzipped('jordle-game.js'), BUDGETS.wordGame],
  ['all script by the first scored guess', firstGuess, BUDGETS.firstGuess],
  ['the same for a daily game', firstDailyGuess, BUDGETS.firstDailyGuess],
  ['the same for a daily game on hard', firstDailyGuess + lazy('difficulty'), BUDGETS.firstDailyGuess],
  ['concentration-board.js', gzipped('concentration-board.js'), BUDGETS.cardGame],
  ['jordle.js', gzipped('jordle.js'), BUDGETS.allGames],
  ['jordle-crossword.js', gzipped('jordle-crossword.js'), BUDGETS.crossword],
  ['jordle-flashcards.js', gzipped('jordle-flashcards.js'), BUDGETS.flashcards],
  ['jordle-word-search.js', gzipped('jordle-word-search.js'), BUDGETS.wordSearch],
  ['the coach', lazy('coaching'), BUDGETS.coach],
  ...Object.keys(LANGUAGES).map((lang) => [
    `the words of ${lang}-5`,
    lazy(`words-${lang}-5`),
    BUDGETS.wordList,
  ]),
  ['jordleImage.jpg, as it is', readFileSync(fromRoot('dist/jordleImage.jpg')).length, BUDGETS.picture],
];

for (const [name, size, budget] of LIMITED) {
  const isOver = size > budget;
  console.log(
    `${isOver ? 'OVER' : 'ok  '} ${(size / 1000).toFixed(2).padStart(6)} of ${budget / 1000} kB  ${name}`,
  );
  if (isOver) process.exitCode = 1;
}

// These have no budget of their own; docs/figures.md quotes them.
for (const [name, size] of [
  ['jordle.standalone.js', gzipped('jordle.standalone.js')],
  ['added by hard or ultra', lazy('difficulty')],
  ['added by own words, or another language', lazy('any-words')],
  ['added by a list as text', lazy('read-list')],
  ['added by several boards, or the adversary', lazy('variants')],
  ['added by the review', lazy('review') + lazy('panels')],
]) {
  console.log(`     ${(size / 1000).toFixed(2).padStart(6)} kB        ${name}`);
}
