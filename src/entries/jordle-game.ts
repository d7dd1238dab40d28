import '../components/jordle-game/define.js';

export type { JordleEventMap, JordlePhase, JordleState } from '../components/jordle-game/events.js';
export { JordleGame } from '../components/jordle-game/jordle-game.js';
export { InvalidGuessException } from '../core/jordle/invalid-guess.js';
export type { Entry } from '../core/lists/entry.js';
export type { Statistics } from '../core/jordle/statistics.js';
export * from './common.js';
