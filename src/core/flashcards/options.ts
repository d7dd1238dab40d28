// The wrong options of a question: rows that could be taken for the right one, and are surely not right.
import { type Random, shuffle } from '../random.js';

const OPTIONS = 4;
/** In a long list, only so many rows round a card are looked at. Neighbours are of one topic, and were just seen. */
const REACH = 20;

/** What a card says, as far as options go. */
export interface Sides {
  /** The option's text. */
  readonly text: string;
  /** Every form of its word and every meaning, bare of case and accents, and its picture. */
  readonly marks: readonly string[];
}

/** Higher for texts that start alike, and are alike in length and in kind. */
function likeness(a: string, b: string): number {
  const [first, second] = [a, b].map((text) => text.toLowerCase().split(/[\s'’]/));
  const shares = (pattern: RegExp): number => Number(pattern.test(a) === pattern.test(b));
  return (
    4 * shares(/\d/) +
    shares(/^\p{Lu}/u) +
    shares(/[?!.]$/) +
    1.5 * Number(first[0] === second[0]) +
    1.5 * Number(first.length > 1 === second.length > 1) +
    Number(a.slice(-2) === b.slice(-2)) +
    (2 * Math.min(a.length, b.length)) / Math.max(a.length, b.length)
  );
}

export function chooseOptions(
  card: number,
  size: number,
  sidesOf: (card: number) => Sides,
  random: Random,
): number[] {
  const from = Math.max(0, Math.min(card - REACH, size - 2 * REACH - 1));
  const right = sidesOf(card);
  const ranked = Array.from({ length: Math.min(size, 2 * REACH + 1) }, (_, index) => ({
    other: from + index,
    ...sidesOf(from + index),
  }))
    .filter(({ text, marks }) => text && !marks.some((mark) => right.marks.includes(mark)))
    .filter(({ text }, index, all) => all.findIndex((one) => one.text === text) === index)
    .map(({ other, text }) => ({ other, score: likeness(text, right.text) + 1.5 * random() }))
    .sort((a, b) => b.score - a.score);
  return shuffle(
    [
      card,
      ...ranked
        .slice(0, OPTIONS - 1)
        .map(({ other }) => other)
        .filter((other) => other !== card),
    ],
    random,
  );
}
