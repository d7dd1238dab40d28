import { define } from '../../platform/define.js';
import { JordleFlashcards } from './jordle-flashcards.js';

define('jordle-flashcards', JordleFlashcards);

declare global {
  interface HTMLElementTagNameMap {
    'jordle-flashcards': JordleFlashcards;
  }
}
