import '../components/jordle-crossword/define.js';

export type { CrosswordEventMap, CrosswordState } from '../components/jordle-crossword/events.js';
export { JordleCrossword } from '../components/jordle-crossword/jordle-crossword.js';
export * from './common.js';
