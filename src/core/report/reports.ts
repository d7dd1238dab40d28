// Sorts attempts by puzzle. A hand-in does not name its puzzle, so that is told by its game, heading and words.
import type { GameName } from '../games.js';
import type { Result, ResultItem } from '../results/result.js';
import type { Attempt } from './attempt.js';

export type Word = Pick<ResultItem, 'word' | 'clue'>;

export interface Report {
  readonly game: GameName;
  readonly heading: string;
  readonly wordLang?: string;
  /** By `wordKey`. */
  readonly words: ReadonlyMap<string, Word>;
  /** The earliest first. There is at least one. */
  readonly attempts: readonly Attempt[];
}

interface Group {
  readonly first: Attempt;
  readonly words: Map<string, Word>;
  readonly attempts: Attempt[];
}

export const wordKey = ({ word, clue = '' }: Word): string => `${word}\n${clue}`;

export const latestAt = ({ attempts }: Report): number => attempts[attempts.length - 1].at;

const byTime = (a: Attempt, b: Attempt): number => a.at - b.at || (a.id < b.id ? -1 : 1);

/** Flashcards draw each lesson from the list. Any other puzzle has exactly `total` words. */
function fits({ game, total }: Result, own: number, shared: number, { first, words }: Group): boolean {
  if (game === 'flashcards') return shared * 3 >= own;
  // A puzzle that has a word twice has fewer than `total`, but none beyond those of a finished game.
  return (
    total === first.result.total &&
    (first.result.items.length >= total ? shared === own : words.size + own - shared <= total)
  );
}

/** The group with the most words in common, and then the nearest in time. */
function findGroup({ result, at }: Attempt, groups: readonly Group[]): Group | undefined {
  const keys = [...new Set(result.items.map(wordKey))];
  return groups
    .map((group) => ({ group, shared: keys.filter((key) => group.words.has(key)).length }))
    .filter(({ group, shared }) => fits(result, keys.length, shared, group))
    .sort((a, b) => b.shared - a.shared || Math.abs(a.group.first.at - at) - Math.abs(b.group.first.at - at))
    .at(0)?.group;
}

/** The latest first. The order in which the attempts arrived makes no difference. */
export function toReports(attempts: Iterable<Attempt>): Report[] {
  const groupsByTitle = new Map<string, Group[]>();
  // The fullest go first, since they show what a puzzle's words are.
  const sorted = [...attempts].sort((a, b) => b.result.items.length - a.result.items.length || byTime(a, b));
  for (const attempt of sorted) {
    const { game, heading, items } = attempt.result;
    const title = `${game}\n${heading}`;
    const groups = groupsByTitle.get(title) ?? [];
    groupsByTitle.set(title, groups);
    const group: Group = findGroup(attempt, groups) ?? { first: attempt, words: new Map(), attempts: [] };
    if (group.attempts.push(attempt) === 1) groups.push(group);
    for (const item of items) group.words.set(wordKey(item), item);
  }
  return [...groupsByTitle.values()]
    .flat()
    .map(({ first: { result, wordLang }, words, attempts }) => ({
      ...{ game: result.game, heading: result.heading, wordLang, words },
      attempts: attempts.sort(byTime),
    }))
    .sort((a, b) => latestAt(b) - latestAt(a));
}
