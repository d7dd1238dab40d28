import { define } from '../../platform/define.js';
import { InstructionsDialog } from './instructions-dialog.js';

define('instructions-dialog', InstructionsDialog);

/** Upgrades a game's dialog. Where the browser has not, because it is in another document, it visits this one. */
export function upgrade(dialog: Element): void {
  if (dialog.matches(':defined')) return;
  const { parentNode, nextSibling } = dialog;
  customElements.upgrade(document.adoptNode(dialog));
  parentNode?.insertBefore(dialog, nextSibling);
}

declare global {
  interface HTMLElementTagNameMap {
    'instructions-dialog': InstructionsDialog;
  }
}
