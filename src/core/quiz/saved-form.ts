import { type Check, isCount, isFlag, isText, listOf, oneOf, shaped } from '../checks.js';
import { MAX_SECONDS, MAX_TEAMS, MIN_SECONDS, MIN_TEAMS, type Quiz, SCREENS } from './state.js';

const between =
  (min: number, max: number): Check =>
  (value) =>
    isCount(value) && Number(value) >= min && Number(value) <= max;

const isQuiz = (value: unknown, questions: number): value is Quiz =>
  shaped({
    screen: oneOf(...SCREENS),
    teamCount: between(MIN_TEAMS, MAX_TEAMS),
    names: listOf(isText),
    points: listOf(between(0, MAX_TEAMS - 1)),
    queue: listOf(between(0, questions - 1)),
    isRevealed: isFlag,
    seconds: between(MIN_SECONDS, MAX_SECONDS),
    isTimed: isFlag,
    left: between(0, MAX_SECONDS * 1000),
    endsAt: (time) => time === null || isCount(time),
  })(value);

/** A saved quiz on a list of so many questions; `undefined` if it is damaged. */
export function restoreQuiz(saved: unknown, questions: number): Quiz | undefined {
  if (!isQuiz(saved, questions) || saved.names.length !== MAX_TEAMS) return undefined;
  return saved.screen === 'question' && !saved.queue.length ? undefined : saved;
}
