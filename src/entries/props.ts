import type { ConcentrationEventMap } from '../components/concentration-board/events.js';
import type { CrosswordEventMap } from '../components/jordle-crossword/events.js';
import type { FlashcardsEventMap } from '../components/jordle-flashcards/events.js';
import type { JordleEventMap } from '../components/jordle-game/events.js';
import type { WordSearchEventMap } from '../components/jordle-word-search/events.js';
import type { ConcentrationSettings } from '../core/concentration/settings.js';
import type { CrosswordSettings } from '../core/crossword/settings.js';
import type { FlashcardSettings } from '../core/flashcards/settings.js';
import type { JordleSettings } from '../core/jordle/settings.js';
import type { WordSearchSettings } from '../core/word-search/settings.js';
import type { ConcentrationBoard, InstructionsDialog, JordleGame, JordleGrid } from './jordle.js';
import type { JordleCrossword } from './jordle-crossword.js';
import type { JordleFlashcards } from './jordle-flashcards.js';
import type { JordleWordSearch } from './jordle-word-search.js';

/** A number may also be given as an attribute's text. */
type Props<E, Names extends keyof E> = {
  [Name in Names]?: E[Name] | (number extends E[Name] ? `${number}` : never);
};

/** For the frameworks' typings: each tag's element, the properties that a template may set, and its events. */
export interface Tags {
  'jordle-game': [JordleGame, Props<JordleGame, keyof JordleSettings | 'messages'>, JordleEventMap];
  'concentration-board': [
    ConcentrationBoard,
    Props<ConcentrationBoard, keyof ConcentrationSettings | 'messages'>,
    ConcentrationEventMap,
  ];
  'jordle-grid': [
    JordleGrid,
    Props<JordleGrid, 'rows' | 'wordLength' | 'maxGuesses' | 'wordLang' | 'messages'>,
    object,
  ];
  'jordle-crossword': [
    JordleCrossword,
    Props<JordleCrossword, keyof CrosswordSettings | 'messages'>,
    CrosswordEventMap,
  ];
  'jordle-flashcards': [
    JordleFlashcards,
    Props<JordleFlashcards, keyof FlashcardSettings | 'messages'>,
    FlashcardsEventMap,
  ];
  'jordle-word-search': [
    JordleWordSearch,
    Props<JordleWordSearch, keyof WordSearchSettings | 'messages'>,
    WordSearchEventMap,
  ];
  'instructions-dialog': [
    InstructionsDialog,
    Props<InstructionsDialog, 'open' | 'game' | 'messages'>,
    Pick<HTMLElementEventMap, 'instructions-open' | 'instructions-close'>,
  ];
}
