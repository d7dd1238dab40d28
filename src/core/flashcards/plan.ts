// Which words a lesson has, and in which exercises.
import { seededRandom, shuffle } from '../random.js';
import type { Card, Exercise, Item, Lesson, Rules, Side, Task } from './state.js';

/** A list up to this length is one lesson. */
const WHOLE_LIST = 50;
/** The words in a lesson of a longer list. */
const LESSON = 20;
/** `learn` takes up to so many words at a time. */
const BATCH = 5;
/** `learn` does not have a longer answer typed. */
const MAX_TYPED = 40;

type Plan = Pick<Lesson, 'items' | 'queue' | 'reason'>;

export const answerOf = ({ written, clue }: Card, side: Side): string => (side === 'word' ? written : clue);

/** What is due, the longest overdue first; then what is new; then the rest, by when it will be due. */
function chooseCards(rules: Rules, seed: string): { cards: number[]; reason?: 'extra' } {
  const { deck, mode, today } = rules;
  const listed = [...Array(deck.size).keys()];
  const all = rules.shuffle ? shuffle(listed, seededRandom(seed)) : listed;
  if (rules.isPractice || (mode !== 'learn' && deck.size <= WHOLE_LIST)) return { cards: all };
  const dates = listed.map((card) => rules.standingOf(card)?.due ?? '');
  const met = all
    .filter((card) => dates[card])
    .sort((a, b) => Number(dates[a] > dates[b]) - Number(dates[a] < dates[b]));
  const wanted = [...met.filter((card) => dates[card] <= today), ...all.filter((card) => !dates[card])];
  const size = deck.size <= WHOLE_LIST ? WHOLE_LIST : LESSON;
  return wanted.length ? { cards: wanted.slice(0, size) } : { cards: met.slice(0, size), reason: 'extra' };
}

/** The exercises of one word, in their order. */
function tasksFor(card: number, item: number, rules: Rules, side: Side): Task[] {
  const { deck, mode } = rules;
  const pick: Exercise = deck.size > 1 ? 'choose' : 'flip';
  if (mode !== 'learn') return [{ item, side, exercise: mode === 'choose' ? pick : mode }];
  const recall: Exercise = answerOf(deck.card(card), side).length > MAX_TYPED ? 'flip' : 'type';
  const steps: Exercise[] = rules.standingOf(card)
    ? [recall]
    : ['see', ...(pick === 'flip' ? [] : [pick]), recall];
  return steps.map((exercise) => ({ item, side, exercise }));
}

/** @param given The cards to take, in place of those that are due or new. */
export function planLesson(rules: Rules, seed: string, given?: readonly number[]): Plan {
  const { deck, mode, ask } = rules;
  const { cards, reason } = given ? { cards: given, reason: 'missed' as const } : chooseCards(rules, seed);
  const random = seededRandom(`order:${seed}`);
  const first = Math.floor(random() * 2);
  const tasks = cards.map((card, item) => {
    const asksClue = ask === 'both' ? item % 2 === first : ask === 'clue';
    return tasksFor(
      card,
      item,
      rules,
      asksClue && mode !== 'listen' && deck.card(card).clue ? 'clue' : 'word',
    );
  });
  const batches = Math.ceil(cards.length / BATCH);
  const queue = Array.from({ length: batches }, (_, batch) => {
    const [from, to] = [batch, batch + 1].map((edge) => Math.round((edge * cards.length) / batches));
    return [0, 1, 2].flatMap((round) => {
      const due = tasks.slice(from, to).flatMap((own) => own[round] ?? []);
      return round && rules.shuffle ? shuffle(due, random) : due;
    });
  });
  const items = cards.map((card): Item => ({ card, attempts: 0, hints: 0, wrong: [] }));
  return { items, queue: queue.flat(), reason };
}
