export { Backend, type BackendOptions } from './jordle/backend.js';
export { bestMarks, checkGuess, createGame, type Game, gamePhase, playGuess } from './jordle/game.js';
export type { Row } from './jordle/row.js';
export type { Refusal } from './jordle/grid.js';
export { InvalidGuessException, type InvalidReason } from './jordle/invalid-guess.js';
export type { Mark, Repeats } from './jordle/marks.js';
export { scoreGuess, type ScoreOptions } from './jordle/score-guess.js';
export type { Alphabet } from './language/alphabet.js';
export { type Random, seededRandom } from './random.js';
export {
  type Board,
  closeMiss,
  countMisses,
  createBoard,
  isFinished,
  type Move,
  type PairMisses,
  pickCard,
} from './concentration/board.js';
export { dealCards, type Layout } from './concentration/deal.js';
export type { Face, Pair, Picture } from './concentration/faces.js';
export { GameConfiguration } from './concentration/game-configuration.js';
export { alphabetFor } from './language/alphabets.js';
export { checkAnswer, type CheckOptions, type Verdict } from './answers/check-answer.js';
export type { Entry } from './lists/entry.js';
export { type ListOptions, type ParsedList, parseWordList } from './lists/parse-word-list.js';
export type { ListGuess, ListProblem } from './lists/types.js';
export {
  type Breach,
  type Clue,
  type Difficulty,
  difficultyRules,
  type GuessRules,
} from './jordle/difficulty.js';
export type { Statistics } from './jordle/statistics.js';
export { PuzzleCodeError } from './codes/error.js';
export type { PuzzleSettings } from './codes/fields.js';
export { decodePuzzle, encodePuzzle } from './codes/puzzle-code.js';
export {
  type CrosswordLayout,
  type CrosswordOptions,
  layoutCrossword,
} from './crossword/layout-crossword.js';
export {
  layoutWordSearch,
  type WordSearchLayout,
  type WordSearchOptions,
} from './word-search/layout-word-search.js';
export type { Result, ResultItem } from './results/result.js';
export { decodeResult, encodeResult, type HandIn } from './results/result-code.js';
export { toXapi, type XapiActor, type XapiOptions, type XapiStatement } from './results/xapi.js';
