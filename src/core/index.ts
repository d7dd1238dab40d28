export { Backend, type BackendOptions } from './jordle/backend.js';
export {
  bestMarks,
  checkGuess,
  createGame,
  type Game,
  gamePhase,
  type GuessRules,
  playGuess,
  type Refusal,
  type Row,
} from './jordle/game.js';
export { InvalidGuessException, type InvalidReason } from './jordle/invalid-guess.js';
export type { Mark, Repeats } from './jordle/marks.js';
export { scoreGuess, type ScoreOptions } from './jordle/score-guess.js';
export type { Alphabet } from './language/alphabet.js';
export { type Random, seededRandom } from './random.js';
