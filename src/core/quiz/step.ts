import {
  MAX_NAME_LENGTH,
  MAX_SECONDS,
  MAX_TEAMS,
  MIN_SECONDS,
  MIN_TEAMS,
  type Quiz,
  type QuizAction,
  timeLeft,
} from './state.js';

const within = (value: number, min: number, max: number): number =>
  Math.min(max, Math.max(min, Math.round(value)));

const withFullTime = (quiz: Quiz): Quiz => ({ ...quiz, left: quiz.seconds * 1000, endsAt: null });

/** The timer runs only while a class can see a question and not its answer. */
function settleTimer(quiz: Quiz, now: number): Quiz {
  const shouldRun = quiz.isTimed && quiz.screen === 'question' && !quiz.isRevealed;
  if (shouldRun === (quiz.endsAt !== null)) return quiz;
  return shouldRun
    ? { ...quiz, endsAt: now + quiz.left }
    : { ...quiz, left: timeLeft(quiz, now), endsAt: null };
}

const ask = (quiz: Quiz, queue: readonly number[]): Quiz =>
  withFullTime({ ...quiz, queue, isRevealed: false, screen: queue.length ? 'question' : 'standings' });

function apply(quiz: Quiz, action: QuizAction, now: number): Quiz {
  const { screen, queue, points, teamCount, isRevealed } = quiz;
  const isAsking = screen === 'question';
  switch (action.type) {
    case 'set-teams':
      return { ...quiz, teamCount: within(action.count || teamCount, MIN_TEAMS, MAX_TEAMS) };
    case 'rename': {
      const name = action.name.slice(0, MAX_NAME_LENGTH);
      return { ...quiz, names: quiz.names.map((old, team) => (team === action.team ? name : old)) };
    }
    case 'set-seconds':
      if (Number.isNaN(action.seconds)) return quiz;
      return withFullTime({ ...quiz, seconds: within(action.seconds, MIN_SECONDS, MAX_SECONDS) });
    case 'show':
      return { ...quiz, screen: action.screen === 'question' && !queue.length ? 'standings' : action.screen };
    case 'restart':
      return { ...ask(quiz, action.order), screen: 'setup', points: [], isTimed: false };
    case 'toggle-timer':
      if (!isAsking) return quiz;
      // Once the time is up, there is nothing to pause: it starts again.
      if (!isRevealed && !timeLeft(quiz, now)) return withFullTime({ ...quiz, isTimed: true });
      return { ...quiz, isTimed: !quiz.isTimed };
    case 'reveal':
      return isAsking && !isRevealed ? { ...quiz, isRevealed: true } : quiz;
    case 'next':
      return isAsking && isRevealed ? ask(quiz, queue.slice(1)) : quiz;
    case 'skip':
      return isAsking && !isRevealed && queue.length > 1 ? ask(quiz, [...queue.slice(1), queue[0]]) : quiz;
    case 'point':
      if (!isAsking || !(action.team >= 0 && action.team < teamCount)) return quiz;
      return { ...quiz, points: [...points, action.team], isRevealed: true };
    case 'undo': {
      const last = points.map((team) => team < teamCount).lastIndexOf(true);
      return last < 0 ? quiz : { ...quiz, points: points.filter((_, index) => index !== last) };
    }
  }
}

/** Every rule of the class quiz. `now` is in milliseconds. */
export const step = (quiz: Quiz, action: QuizAction, now: number): Quiz =>
  settleTimer(apply(quiz, action, now), now);
