import { define } from '../../platform/define.js';
import { JordleWordSearch } from './jordle-word-search.js';

define('jordle-word-search', JordleWordSearch);

declare global {
  interface HTMLElementTagNameMap {
    'jordle-word-search': JordleWordSearch;
  }
}
