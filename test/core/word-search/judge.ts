// Judges a layout by what can be read in it, and by the word lists themselves.
import { readFileSync } from 'node:fs';
import { readWords } from '../../words/read-words.js';
import { cellsUnder, findAll, tilesUnder, wayOf, WAYS } from './reader.js';

export const bare = (text) => text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');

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
