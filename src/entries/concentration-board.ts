import '../components/concentration-board/define.js';

export { ConcentrationBoard } from '../components/concentration-board/concentration-board.js';
export type {
  ConcentrationEventMap,
  ConcentrationPhase,
  ConcentrationState,
} from '../components/concentration-board/events.js';
export type { Face, Pair } from '../core/concentration/faces.js';
export * from './common.js';
