import { define } from '../../platform/define.js';
import { JordleGrid } from './jordle-grid.js';

define('jordle-grid', JordleGrid);

declare global {
  interface HTMLElementTagNameMap {
    'jordle-grid': JordleGrid;
  }
}
