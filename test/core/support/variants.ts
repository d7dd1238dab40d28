import fc from 'fast-check';
import { builtInDays, ownDays } from '../../../src/core/jordle/days.js';
import { dailyMode } from '../../../src/core/jordle/modes/daily.js';
import { builtInWordSource } from '../../../src/core/jordle/puzzle.js';
import {
  addGuessToAdversary,
  adversaryMode,
  sourceForAdversary,
} from '../../../src/core/jordle/variants/adversary.js';
import { boardDays } from '../../../src/core/jordle/variants/board-days.js';
import { listBoards, randomBoards, toSets } from '../../../src/core/jordle/variants/board-modes.js';
import { addGuessToBoards, sourceForBoards } from '../../../src/core/jordle/variants/boards.js';
import { ownWordSource } from '../../../src/core/jordle/word-source.js';
import { english } from '../../../src/core/language/alphabet.js';
import unpackEnglish from '../../../src/words/generated/en-5.js';

export const builtIn = builtInWordSource(unpackEnglish(), english);

export const own = (words, lang = 'en', spelling = {}) =>
  ownWordSource(
    words.map((word) => (typeof word === 'string' ? { word } : word)),
    lang,
    spelling,
  );

/** Few letters, so that repeats, ties and wins are common. */
export const shortWord = fc.string({ unit: fc.constantFrom(...'abcd'), minLength: 3, maxLength: 3 });

export const check = (property) => fc.assert(property, { seed: 22, numRuns: 150 });

export const daysOf = (source, count, settings = {}) =>
  boardDays(
    source.builtIn ? builtInDays(source, settings) : ownDays(source, settings, builtIn),
    source,
    count,
    settings.seed,
  );

/** The rules that the element gives several boards. */
export function boards(words, count, { mode = 'random', seed = undefined, chance = 'x' } = {}) {
  const source = sourceForBoards(words);
  const rules = { source, addGuess: addGuessToBoards, maxGuesses: count + 5 };
  if (mode === 'random') return { ...rules, mode: randomBoards(source, count, seed, chance) };
  if (mode === 'daily') {
    const practise = (pool) => randomBoards(pool, count, undefined, chance);
    return { ...rules, mode: dailyMode(daysOf(source, count, { seed }), undefined, practise) };
  }
  const sets = toSets(source, count);
  return { ...rules, source: { ...source, entries: sets.flat() }, mode: listBoards(sets) };
}

export function adversary(words, seed = undefined, chance = 'x') {
  const source = sourceForAdversary(words);
  return { source, mode: adversaryMode(source, seed, chance), addGuess: addGuessToAdversary, maxGuesses: 6 };
}
