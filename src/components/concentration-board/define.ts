import { define } from '../../platform/define.js';
import { ConcentrationBoard } from './concentration-board.js';

define('concentration-board', ConcentrationBoard);

declare global {
  interface HTMLElementTagNameMap {
    'concentration-board': ConcentrationBoard;
  }
}
