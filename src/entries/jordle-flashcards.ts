import '../components/jordle-flashcards/define.js';

export type { FlashcardsEventMap, FlashcardsState } from '../components/jordle-flashcards/events.js';
export { JordleFlashcards } from '../components/jordle-flashcards/jordle-flashcards.js';
export * from './common.js';
