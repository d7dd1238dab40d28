import { html, type TemplateResult } from 'lit';
import { iconButton } from './icons.js';

export interface DialogContent {
  readonly title: string;
  readonly closeLabel: string;
  readonly body: unknown;
  readonly onClose: () => void;
}

/** A click is reported on the dialog also when a drag from its text ends on the backdrop. */
let isPressOnBackdrop = false;

// Only the backdrop and Escape report the dialog itself as the target.
const isOnDialog = (event: Event): boolean => event.target === event.currentTarget;

export function renderDialog({ title, closeLabel, body, onClose }: DialogContent): TemplateResult {
  // Escape cannot wait for `close`: a render in between would open the dialog again.
  const onDismiss = (event: Event): unknown => isOnDialog(event) && onClose();
  // `close` arrives late, when the dialog may be open again.
  const onClosed = (event: Event): unknown => (event.target as HTMLDialogElement).open || onClose();
  return html`<dialog
    aria-labelledby="dialog-title"
    @pointerdown=${(event: Event) => (isPressOnBackdrop = isOnDialog(event))}
    @click=${(event: Event) => isPressOnBackdrop && onDismiss(event)}
    @keydown=${keepKeys}
    @cancel=${onDismiss}
    @close=${onClosed}
  >
    <div class="dialog-bar">
      <h2 id="dialog-title">${title}</h2>
      ${iconButton(closeLabel, 'M6 6l12 12M18 6L6 18', onClose)}
    </div>
    <div class="dialog-body" role="group" aria-labelledby="dialog-title" tabindex="0">${body}</div>
  </dialog>`;
}

/** Escape closes this dialog, and should not also close something of the page's. */
function keepKeys(event: KeyboardEvent): void {
  if (event.key === 'Escape') event.stopPropagation();
}

/** Makes a dialog modal or closed. One that was moved while open is no longer modal, and is reopened. */
export function syncDialog(dialog: HTMLDialogElement | null | undefined, open: boolean): void {
  if (!dialog?.isConnected || (open && dialog.matches(':modal'))) return;
  dialog.close();
  if (open) dialog.showModal();
}
