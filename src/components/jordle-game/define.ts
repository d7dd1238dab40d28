import { define } from '../../platform/define.js';
import '../jordle-grid/define.js';
import { JordleGame } from './jordle-game.js';

define('jordle-game', JordleGame);

declare global {
  interface HTMLElementTagNameMap {
    'jordle-game': JordleGame;
  }
}
