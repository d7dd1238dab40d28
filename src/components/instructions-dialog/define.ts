import { define } from '../../platform/define.js';
import { InstructionsDialog } from './instructions-dialog.js';

define('instructions-dialog', InstructionsDialog);

declare global {
  interface HTMLElementTagNameMap {
    'instructions-dialog': InstructionsDialog;
  }
}
