import type { Verdict } from '../answers/check-answer.js';
import { dateAt } from '../calendar.js';
import type { Outcome } from '../session.js';
import { isBySound, isOver, missedIn } from './lesson.js';
import { planLesson } from './plan.js';
import type { Action, Item, Lesson, LessonEvent, Rules, SavedLesson, Turn } from './state.js';

/** A mistake comes back after up to so many other cards. */
const GAP = 3;
/** A longer pause counts as this long. */
const MAX_MOVE_MS = 60_000;
/** No answer is longer, and what was typed is saved. */
export const MAX_ANSWER = 500;

type Next = Outcome<Lesson, LessonEvent>;
type Place = Pick<Lesson, 'seed' | 'line' | 'from'>;

const ASKING: Turn = { stage: 'asking' };

export const startLesson = (
  rules: Rules,
  { seed, line, from }: Place,
  cards?: readonly number[],
): Lesson => ({
  ...{ seed, line, from, turn: ASKING, done: 0, changes: 0, milliseconds: 0, movedAt: rules.now },
  ...planLesson(rules, seed, cards),
});

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function changeItem(lesson: Lesson, change: (item: Item) => Partial<Item>): Lesson {
  const { items, queue } = lesson;
  const [{ item }] = queue;
  return { ...lesson, items: items.with(item, { ...items[item], ...change(items[item]) }) };
}

/** Counts an attempt at the card in hand. One mistake makes it a missed word for the day. */
function attempt(lesson: Lesson, given: string, verdict: Verdict, { today }: Rules): Next {
  const [{ item, exercise }, ...later] = lesson.queue;
  const isLast = !later.some((task) => task.item === item);
  const state = changeItem(lesson, ({ attempts, wrong, review }) => {
    if (verdict !== 'right')
      return { attempts: attempts + 1, wrong: [...wrong, given], review: { date: today, grade: 1 } };
    const grade = exercise === 'choose' ? 2 : 3;
    return { attempts: attempts + 1, review: review ?? (isLast ? { date: today, grade } : undefined) };
  });
  return { state, events: [{ type: 'answer', card: lesson.items[item].card, given, verdict }] };
}

/** Lays the card in hand aside. `learn` brings a mistake back soon, and before that word's next exercise. */
function moveOn(lesson: Lesson, verdict: Verdict | undefined, { mode }: Rules): Next {
  const [task, ...later] = lesson.queue;
  const following = later.findIndex(({ item }) => item === task.item);
  const comesBack = mode === 'learn' && verdict && verdict !== 'right';
  const queue = comesBack ? later.toSpliced(following < 0 ? GAP : Math.min(GAP, following), 0, task) : later;
  return {
    state: { ...lesson, queue, turn: ASKING, done: lesson.done + 1 },
    events: [{ type: queue.length ? 'card' : 'end' }],
  };
}

function answer(lesson: Lesson, text: string, rules: Rules): Next | undefined {
  const { queue, turn, items } = lesson;
  const [task] = queue;
  if (task.exercise === 'see' || turn.stage === 'answered') return undefined;
  const given = text.trim().slice(0, MAX_ANSWER);
  const isCorrection = turn.stage === 'correcting';
  const isHeard = isCorrection || (isBySound(task, lesson, rules) && !turn.isPrompted);
  const verdict = rules.deck.judge(items[task.item].card, task.side, given, isHeard);
  if (isCorrection) {
    const after: Partial<Turn> = verdict === 'right' ? { stage: 'answered' } : { maySkip: true };
    return { state: { ...lesson, turn: { ...turn, ...after, given } }, events: [] };
  }
  const { state, events } = attempt(lesson, given, verdict, rules);
  const stage = verdict !== 'right' && /type|listen/.test(task.exercise) ? 'correcting' : 'answered';
  return { state: { ...state, turn: { ...turn, stage, verdict, given } }, events };
}

/** Gives `undefined` for a move that means nothing now. */
function move(lesson: Lesson, action: Action, rules: Rules): Next | undefined {
  const { queue, turn } = lesson;
  const [{ exercise }] = queue;
  if (action.type === 'answer') return answer(lesson, action.text, rules);
  if (action.type === 'grade') {
    if (turn.stage !== 'turned') return undefined;
    const verdict = action.knew ? 'right' : 'wrong';
    const counted = attempt(lesson, '', verdict, rules);
    const { state, events } = moveOn(counted.state, verdict, rules);
    return { state, events: [...counted.events, ...events] };
  }
  if (exercise === 'flip' && turn.stage === 'asking')
    return { state: { ...lesson, turn: { ...turn, stage: 'turned' } }, events: [] };
  return exercise === 'see' || turn.stage === 'answered' || turn.maySkip
    ? moveOn(lesson, turn.verdict, rules)
    : undefined;
}

function restore(lesson: Lesson, saved: SavedLesson, rules: Rules): Next {
  const unchanged = { state: lesson, events: [] };
  const { line, from, changes } = saved;
  // A later lesson has begun here, and has yet to be saved; or this is the same one.
  if (line === lesson.line && from + changes <= lesson.from + lesson.changes) return unchanged;
  const fits =
    saved.items.every(({ card }) => card < rules.deck.size) &&
    saved.queue.every(({ item }) => item < saved.items.length);
  // A lesson that was finished on another day is over and done with. So is a practice, once it is asked for again.
  if (!fits || (isOver(saved) && (rules.isPractice || dateAt(saved.movedAt) !== rules.today)))
    return { state: { ...lesson, line, from: from + changes + 1 }, events: [] };
  return { state: { ...saved, hasStarted: lesson.hasStarted }, events: [{ type: 'card' }] };
}

export function step(lesson: Lesson, action: Action, rules: Rules): Next {
  const unchanged: Next = { state: lesson, events: [] };
  switch (action.type) {
    case 'start':
      return lesson.hasStarted
        ? unchanged
        : { state: { ...lesson, hasStarted: true }, events: [{ type: 'start' }] };
    case 'plan': {
      const plan = !lesson.changes && lesson.reason !== 'missed' && planLesson(rules, lesson.seed);
      if (!plan || (isSame(plan.queue, lesson.queue) && isSame(plan.items, lesson.items))) return unchanged;
      return { state: { ...lesson, ...plan, turn: ASKING }, events: [{ type: 'card' }] };
    }
    case 'restart': {
      const missed = action.onlyMissed ? missedIn(lesson).map(({ card }) => card) : [];
      const place = { seed: action.seed, line: lesson.line, from: lesson.from + lesson.changes + 1 };
      return {
        state: startLesson(rules, place, missed.length ? missed : undefined),
        events: [{ type: 'change' }, { type: 'card' }],
      };
    }
    case 'restore':
      return restore(lesson, action.saved, rules);
    case 'prompt': {
      const { turn } = lesson;
      if (isOver(lesson) || turn.isPrompted || turn.stage !== 'asking') return unchanged;
      const state = changeItem({ ...lesson, turn: { ...turn, isPrompted: true } }, ({ hints }) => ({
        hints: hints + Number(action.isAsked),
      }));
      return action.isAsked
        ? { state: { ...state, changes: state.changes + 1 }, events: [{ type: 'change' }] }
        : { state, events: [] };
    }
    default: {
      const moved = !isOver(lesson) && move(lesson, action, rules);
      if (!moved) return unchanged;
      const milliseconds =
        lesson.milliseconds + Math.min(Math.max(0, rules.now - lesson.movedAt), MAX_MOVE_MS);
      return {
        state: { ...moved.state, changes: lesson.changes + 1, milliseconds, movedAt: rules.now },
        events: [{ type: 'change' }, ...moved.events],
      };
    }
  }
}
