// Which of a source's words can share a game.
import { groupBy } from '../../group-by.js';
import { foldTiles, toTiles } from '../../language/alphabet.js';
import type { Entry } from '../../lists/entry.js';
import type { Candidate, WordSource } from '../puzzle.js';

/** The same entries as guesses are compared with them, in their order. */
export function toCandidates(entries: readonly Entry[], { alphabet, fit }: WordSource): Candidate[] {
  return entries.map((entry) => {
    const own = alphabet.digraphs && fit ? fit(entry.word) : alphabet;
    const letters = foldTiles(toTiles(entry.word, own), own);
    // A row in which n and g stay apart reads a guess differently.
    const apart = own.apart?.flatMap((pair = '', place) =>
      own.digraphs?.includes(pair) ? place + pair : [],
    );
    return { entry, letters, shape: [letters.length, ...(apart ?? [])].join() };
  });
}

export const spellingOf = ({ letters }: Candidate): string => letters.join();

/** Without the later of two words that one guess would solve. */
export const distinct = (words: readonly Candidate[]): Candidate[] =>
  [...groupBy(words, spellingOf).values()].map(([first]) => first);

/** Different words by shape. Shapes with fewer than `wanted` words are left out, unless none has more. */
export function poolsOf(words: readonly Candidate[], wanted: number): Candidate[][] {
  const pools = [...groupBy(distinct(words), ({ shape }) => shape).values()];
  const enough = Math.min(wanted, Math.max(...pools.map(({ length }) => length)));
  return pools.filter(({ length }) => length >= enough);
}

/** A source that ignores a saved round's tiling, in which its words may not have the same shapes. */
export function withOneTiling(source: WordSource): WordSource {
  const { fit } = source;
  return { ...source, fit: fit && ((word) => fit(word)) };
}

/** The words that random play draws from. A seed gives the same game in every release, and so takes the frozen ones. */
export const drawnFrom = (source: WordSource, seed?: string): Candidate[] =>
  toCandidates((seed && source.builtIn) || source.entries, source);
