import { moveFocus } from '../../controllers/roving-focus.js';
import { abcRows } from '../../core/language/keyboard.js';

/** What few games need of the on-screen keyboard: the alphabetical layout, and arrow keys among its keys. */
export default class KeyboardExtras {
  readonly abcRows = abcRows;
  readonly moveFocus = moveFocus;
}
