// Which words are on the boards on a date. Dates depend on the exact output of this.
import { daysBetween } from '../../calendar.js';
import type { Entry } from '../../lists/entry.js';
import { seededRandom, shuffle } from '../../random.js';
import { EPOCH } from '../daily.js';
import type { Days } from '../days.js';
import type { Candidate, Puzzle, WordSource } from '../puzzle.js';
import { drawSet } from './board-modes.js';
import { onBoards } from './boards.js';
import { distinct, poolsOf, spellingOf, toCandidates } from './candidates.js';

type Draw = (single: Candidate, date: string) => Entry[];

/** Words that have no dates. A day's never include the word of the game with one board, if there are others. */
function fromPool(words: readonly Candidate[], count: number, seed: string): Draw {
  const pools = poolsOf(words, count);
  return (single, date) => {
    // Dates before the epoch count backwards.
    const turn = Math.abs(daysBetween(EPOCH, date));
    const set = drawSet(pools, count, `daily:${seed}`, turn);
    const isSingle = (word: Candidate): boolean => spellingOf(word) === spellingOf(single);
    const pool = pools.find((other) => other.some(isSingle)) ?? [];
    const secret = pool.find(isSingle)?.entry;
    if (!secret || !set.includes(secret)) return set;
    const spare = shuffle(pool, seededRandom(`${seed}:${date}`)).find(({ entry }) => !set.includes(entry));
    return set.map((entry) => (entry === secret ? (spare?.entry ?? entry) : entry));
  };
}

/** A schedule: the day's own word, with some of earlier days. One that is still to come is never dealt. */
function fromSchedule(words: readonly Candidate[], count: number, seed: string): Draw {
  const byDate = words.toSorted(({ entry: a }, { entry: b }) => ((a.date ?? '') < (b.date ?? '') ? -1 : 1));
  return (single, date) => {
    const past = byDate.filter(({ entry, shape }) => shape === single.shape && (entry.date ?? date) < date);
    return distinct([single, ...shuffle(past, seededRandom(`boards:${seed}:${date}`))])
      .slice(0, count)
      .map(({ entry }) => entry);
  };
}

/** The same days, each with `count` words. */
export function boardDays(days: Days, source: WordSource, count: number, seed = ''): Days {
  const { series, fallback = [] } = days;
  const words = toCandidates(source.builtIn ?? source.entries, source);
  const draw = (source.entries.some(({ date }) => date) ? fromSchedule : fromPool)(words, count, seed);
  const drawFallback = fromPool(toCandidates(fallback, source), count, seed);
  // The calendar asks for each day of a month at every render.
  const known = new Map<string, Puzzle>();

  function on(date: string): Puzzle | undefined {
    const single = series.on(date);
    if (!single || known.has(date)) return known.get(date);
    const { kind, number, isFallback } = single;
    const boards = (isFallback ? drawFallback : draw)(toCandidates([single], source)[0], date);
    return known.set(date, { ...onBoards(boards), kind, date, number, isFallback }).get(date);
  }

  return {
    ...days,
    series: { ...series, on },
    practiceOn(date) {
      const secrets = [series.on(date)?.word, ...(on(date)?.answers ?? [])];
      return days.practiceOn(date).filter(({ word }) => !secrets.includes(word));
    },
  };
}
