import { tidy } from '../lists/text.js';
import { type Counted, type Mark, type Pupil, shareOf, toPupils } from './pupils.js';
import type { Report, Word } from './reports.js';

export interface Mistake {
  readonly given: string;
  /** How many pupils gave it. */
  readonly count: number;
}

export interface WordFigures extends Word {
  readonly counts: Readonly<Record<Mark, number>>;
  /** The commonest first. */
  readonly mistakes: readonly Mistake[];
}

export interface Figures {
  readonly pupils: readonly Pupil[];
  readonly words: readonly WordFigures[];
  /** The words that anyone had trouble with, the hardest first. */
  readonly hardest: readonly WordFigures[];
  /** From 0 to 1. */
  readonly average: number;
  readonly finished: number;
  /** The median, of those who finished. */
  readonly milliseconds?: number;
}

function countWord({ word, clue }: Word, place: number, pupils: readonly Pupil[]): WordFigures {
  const counts = { right: 0, helped: 0, wrong: 0, untried: 0 };
  const mistakes = new Map<string, Mistake>();
  for (const { marks, items } of pupils) {
    counts[marks[place]]++;
    const own = new Map(
      items[place]?.wrong.map((text) => tidy(text)).map((text) => [text.toLowerCase(), text]),
    );
    for (const [key, given] of own) {
      const known = mistakes.get(key) ?? { given, count: 0 };
      if (key) mistakes.set(key, { ...known, count: known.count + 1 });
    }
  }
  return { word, clue, counts, mistakes: [...mistakes.values()].sort((a, b) => b.count - a.count) };
}

/** The added 1 keeps a word that a single pupil tried from the top. */
const difficulty = ({ counts: { right, helped, wrong } }: WordFigures): number =>
  (wrong + helped / 2) / (right + helped + wrong + 1);

export function toFigures(report: Report, counted: Counted): Figures {
  const pupils = toPupils(report, counted);
  const words = [...report.words.values()].map((word, place) => countWord(word, place, pupils));
  const results = pupils.map((pupil) => pupil.counted.result);
  const times = results
    .filter(({ completed }) => completed)
    .map(({ milliseconds }) => milliseconds)
    .sort((a, b) => a - b);
  const middle = (times.length - 1) / 2;
  return {
    pupils,
    words,
    hardest: words.filter(difficulty).sort((a, b) => difficulty(b) - difficulty(a)),
    average: results.reduce((sum, result) => sum + shareOf(result), 0) / results.length,
    finished: times.length,
    milliseconds: times.length ? (times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2 : undefined,
  };
}
