import { define } from '../../platform/define.js';
import { JordleCrossword } from './jordle-crossword.js';

define('jordle-crossword', JordleCrossword);

declare global {
  interface HTMLElementTagNameMap {
    'jordle-crossword': JordleCrossword;
  }
}
