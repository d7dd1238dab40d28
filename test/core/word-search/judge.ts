// Reads a word search as a player would. It uses nothing of the generator's.
import { readFileSync } from 'node:fs';
import { readWords } from '../../words/read-words.js';

const WAYS = {
  easy: ['0,1', '1,0'],
  medium: ['0,1', '1,0', '1,1', '-1,1'],
  hard: ['0,1', '1,0', '1,1', '-1,1', '0,-1', '-1,0', '-1,-1', '1,-1'],
};

export const bare = (text) => text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');

export const wayOf = ({ from, to }) => `${Math.sign(to[0] - from[0])},${Math.sign(to[1] - from[1])}`;

/** From a cell to the edge. */
function rayFrom(rows, [row, column], way) {
  const [down, across] = way.split(',').map(Number);
  const cells = [];
  for (; rows[row]?.[column] !== undefined; row += down, column += across) cells.push([row, column]);
  return cells;
}

export function cellsUnder(rows, line) {
  const ray = rayFrom(rows, line.from, wayOf(line));
  return ray.slice(0, ray.findIndex((cell) => `${cell}` === `${line.to}`) + 1);
}

export const tilesUnder = (rows, line) => cellsUnder(rows, line).map(([row, column]) => rows[row][column]);

/** Every line that spells one of these texts, in any of the eight directions. */
export function findAll(rows, texts, read = (tile) => tile) {
  const wanted = new Set<string>(texts);
  const longest = Math.max(...[...wanted].map(({ length }) => length));
  const tiles = rows.map((row) => row.map(read));
  const found = [];
  for (const from of rows.flatMap((letters, row) => letters.map((_, column) => [row, column])))
    for (const way of WAYS.hard) {
      let text = '';
      for (const to of rayFrom(rows, from, way)) {
        text += tiles[to[0]][to[1]];
        if (text.length > longest) break;
        if (wanted.has(text) && to !== from) found.push({ text, from, to });
      }
    }
  return found;
}

const SHORT = readFileSync('scripts/words/short-offensive.txt', 'utf8').split('\n');

export const offensiveIn = (lang) =>
  [
    ...readWords(`src/words/${lang}/offensive.txt`),
    ...SHORT.filter((line) => line.startsWith(`${lang} `)).flatMap((line) => line.split(' ').slice(1)),
  ].map(bare);

/** What is wrong with a layout of `words`, one line a fault. `spell` gives a word as the grid should hold it. */
export function faultsOf(
  { rows, placed, unplaced },
  words,
  { directions = 'medium', offensive = [], spell = (word) => word } = {},
) {
  const faults = [];
  if (rows.some((row) => row.length !== rows[0].length || row.some((tile) => !tile)))
    faults.push('The grid has a hole');
  if (`${[...placed.map(({ word }) => word), ...unplaced].sort()}` !== `${[...words].sort()}`)
    faults.push('A word is lost, or listed twice');
  const sightings = findAll(
    rows,
    placed.map(({ word }) => spell(word)),
  );
  for (const line of placed) {
    const text = spell(line.word);
    // A palindrome is seen from both of its ends.
    const places = sightings.filter((seen) => seen.text === text).map(({ from, to }) => [from, to].sort());
    const count = new Set(places.map(String)).size;
    if (count !== 1) faults.push(`${text} is there ${count} times`);
    if (tilesUnder(rows, line).join('') !== text) faults.push(`${text} is not where it is said to be`);
    if (!WAYS[directions].includes(wayOf(line))) faults.push(`${text} runs ${wayOf(line)}`);
  }
  const owned = placed.map((line) => cellsUnder(rows, line).map(String));
  for (const { text, from, to } of findAll(rows, offensive, bare))
    if (!owned.some((cells) => cells.includes(`${from}`) && cells.includes(`${to}`)))
      faults.push(`Chance spells ${text} at ${from}`);
  return faults;
}
