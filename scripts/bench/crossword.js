// Lays out lists with `layoutCrossword` and with crossword-layout-generator, and has the tests' judge count for both.
import { readFileSync } from 'node:fs';
import peer from 'crossword-layout-generator';
import { tsImport } from 'tsx/esm/api';
import { layoutCrossword } from '../../lib/core/index.js';
import { seededRandom, shuffle } from '../../lib/core/random.js';
import { listPath, WORDS_DIRECTORY } from '../words/languages.js';

const { judge } = await tsImport('../../test/core/support/crossword-judge.ts', import.meta.url);

const SIZES = [10, 20, 40, 100];
const LISTS = 20;

function drawLists() {
  const words = [4, 5, 6, 7, 8].flatMap((length) =>
    readFileSync(listPath(WORDS_DIRECTORY, 'en', 'frozen', length), 'utf8').match(/^[a-z]+$/gm),
  );
  return SIZES.flatMap((size) =>
    Array.from({ length: LISTS }, (_, list) =>
      shuffle(words, seededRandom(`${size} ${list}`)).slice(0, size),
    ),
  );
}

const readLists = (file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/));

function layOutWithPeer(words) {
  const { log } = console;
  // It prints every word that it places.
  console.log = () => {};
  const { rows, cols, result } = peer.generateLayout(words.map((answer) => ({ answer, clue: '' })));
  console.log = log;
  const placed = result
    .filter(({ orientation }) => orientation !== 'none')
    .map(({ answer, startx, starty, orientation }) => ({
      word: answer,
      row: starty - 1,
      column: startx - 1,
      direction: orientation,
    }));
  return { width: cols, height: rows, placed };
}

async function measure(layOut, words) {
  let [last, longest, isRunning] = [performance.now(), 0, true];
  const watch = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    if (isRunning) setImmediate(watch);
  };
  watch();
  const before = process.cpuUsage();
  const layout = await layOut(words);
  const { user, system } = process.cpuUsage(before);
  isRunning = false;
  watch();
  return {
    ...judge(layout),
    isWhole: layout.placed.length === words.length,
    cpu: (user + system) / 1000,
    longest,
  };
}

/** @param file One list a line, with spaces between its words. Without one, lists are drawn from the English answers. */
export async function benchCrossword(file) {
  const lists = file ? readLists(file) : drawLists();
  const table = [];
  for (const size of new Set(lists.map(({ length }) => length)))
    for (const [generator, layOut] of [
      ['Jordle', layoutCrossword],
      ['crossword-layout-generator', layOutWithPeer],
    ]) {
      const results = [];
      for (const words of lists.filter(({ length }) => length === size))
        results.push(await measure(layOut, words));
      const mean = (name) =>
        Number((results.reduce((sum, result) => sum + result[name], 0) / results.length).toFixed(2));
      table.push({
        words: size,
        generator,
        lists: results.length,
        whole: results.filter(({ isWhole }) => isWhole).length,
        'one piece': results.filter(({ pieces }) => pieces === 1).length,
        crossings: mean('crossings'),
        area: mean('area'),
        'CPU ms': mean('cpu'),
        'longest task': Math.round(Math.max(...results.map(({ longest }) => longest))),
      });
    }
  console.table(table);
}
