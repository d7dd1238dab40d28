import type { ReactiveController, ReactiveElement } from 'lit';

export interface KeyTarget {
  /** Whether the game takes keys now. */
  readonly active: () => boolean;
  /** Whether it takes a key that was typed elsewhere on the page. */
  readonly takesFromPage?: (event: KeyboardEvent) => boolean;
  /** Takes `Enter`, `Backspace` or text. */
  readonly press: (key: string) => void;
  /** Takes the text that an input method has not yet settled; none once it has. */
  readonly compose: (text: string) => void;
}

/** Inside the game, the host's slotted content, dialogs and text to copy are not the game's to steer. */
const keepsOwnInput = (node: Element): boolean => /^(slot|dialog|textarea)$/.test(node.localName);

/** Turns a physical keyboard into game input. Dead keys and IMEs compose in a hidden text field. */
export class Keys implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #target: KeyTarget;
  /** Keys whose press was ours, so that the page does not see their release either. */
  readonly #held = new Set<string>();
  #connection?: AbortController;

  constructor(host: ReactiveElement, target: KeyTarget) {
    this.#host = host;
    this.#target = target;
    host.addController(this);
    host.addEventListener('keydown', (event) => this.#onKeyDown(event));
    host.addEventListener('keyup', (event) => this.#held.delete(event.code) && event.stopPropagation());
    host.addEventListener('mousedown', (event) => this.#onPointer(event));
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    this.#host.ownerDocument.addEventListener('keydown', (event) => this.#onPageKeyDown(event), {
      signal,
      capture: true,
    });
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  /** Takes what was composed, pasted or dictated into the text field. */
  readonly onText = (event: Event): void => {
    event.stopPropagation();
    const field = event.target as HTMLInputElement;
    const { isComposing } = event as InputEvent;
    const text = field.value;
    this.#target.compose(isComposing ? text : '');
    if (isComposing || !text) return;
    field.value = '';
    // The space keeps a pasted "Enter" from naming the key.
    if (this.#target.active() && /[\p{L}\p{M}]/u.test(text)) this.#target.press(`${text} `);
  };

  /** A phone's own keyboard names no key. Its Backspace only shows as a deletion in the empty field. */
  readonly onDelete = ({ inputType, target }: InputEvent): void => {
    if (/^delete/.test(inputType) && !(target as HTMLInputElement).value) this.#target.press('Backspace');
  };

  get #field(): HTMLElement | null | undefined {
    return this.#host.shadowRoot?.querySelector<HTMLElement>('.board input');
  }

  /** The nodes from an event's target up to the game; none if it came from outside. */
  #pathInside(event: Event): Element[] {
    const path = event.composedPath() as Element[];
    return path.slice(0, Math.max(0, path.indexOf(this.#host)));
  }

  /** A clicked button must not keep the focus, or the next Enter would fire it again. */
  #onPointer(event: Event): void {
    if (!this.#field || this.#pathInside(event).some(keepsOwnInput)) return;
    event.preventDefault();
    this.#field.focus({ preventScroll: true });
  }

  #onPageKeyDown(event: KeyboardEvent): void {
    if (this.#target.takesFromPage?.(event) && !event.defaultPrevented && this.#host.checkVisibility())
      this.#onKeyDown(event);
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    const field = this.#field;
    const inside = this.#pathInside(event);
    // Autofill sends plain events, which have no key.
    // WebKitGTK has no name for Shift+Tab, which would pass for an input method's key.
    if (!key || event.code === 'Tab') return;
    // AltGr reports itself as Ctrl+Alt on Windows. Alt alone types letters only as Apple's Option.
    const isAltGraph =
      event.getModifierState('AltGraph') ||
      (event.altKey && (event.ctrlKey || /Mac|iP/.test(navigator.platform)) && /^[^ -~]$/.test(key));
    const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !isAltGraph);
    if (isShortcut || inside.some(keepsOwnInput) || !this.#target.active()) return;

    const isComposing = event.isComposing || /^(Dead|Process|Unidentified)$/.test(key);
    const isCommand = key === 'Backspace' || (key === 'Enter' && inside[0]?.localName !== 'button');
    // Named keys, such as Tab and F5, are capitalised ASCII words.
    const isText = /^[\p{L}\p{M}]+$/u.test(key) && !/^[A-Z][A-Za-z]+$/.test(key);
    if (!isComposing && !isCommand && !isText) return;
    if (inside[0] !== field) field?.focus({ preventScroll: true });
    event.stopPropagation();
    this.#held.add(event.code);
    // Safari ends a composition before the key that ended it, which only the legacy code 229 gives away.
    if (isComposing || event.keyCode === 229) return;
    event.preventDefault();
    if (!(event.repeat && key === 'Enter')) this.#target.press(key);
  }
}
