import { html, LitElement, nothing } from 'lit';
import { decodePuzzle } from '../core/codes/puzzle-code.js';
import type { PuzzleCode } from '../core/codes/puzzle-set.js';
import { isDark, toDeclarations } from '../core/colors.js';
import { codeMessages } from '../i18n/en/codes.js';
import { formatMessage, type Translate } from '../i18n/format.js';
import type { Messages } from '../i18n/messages.js';
import { registry } from '../platform/registry.js';

/** How long to wait for a translation before English is shown. */
const PATIENCE_MS = 1500;

/** An element that fills the page, in the language and colours of the code in its `puzzle`, which is read once. */
export abstract class CodePage extends LitElement {
  #puzzle?: PuzzleCode;
  #isDamaged = false;
  #hasWaited = false;
  #connection = new AbortController();
  readonly #refresh = (): void => this.requestUpdate();

  /** Called once the code has been read. `signal` ends when the element leaves the page. */
  protected abstract open(puzzle: PuzzleCode, signal: AbortSignal): void;
  protected abstract renderPage(puzzle: PuzzleCode): unknown;

  protected get code(): string {
    return this.getAttribute('puzzle') ?? '';
  }

  override connectedCallback(): void {
    super.connectedCallback();
    registry.listeners.add(this.#refresh);
    this.#connection = new AbortController();
    void this.#read(this.#connection.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    registry.listeners.delete(this.#refresh);
    this.#connection.abort();
  }

  async #read(signal: AbortSignal): Promise<void> {
    const puzzle = await decodePuzzle(this.code).catch(() => undefined);
    if (signal.aborted) return;
    this.#puzzle = puzzle;
    this.#isDamaged = !puzzle;
    if (puzzle) this.open(puzzle, signal);
    this.requestUpdate();
    setTimeout(() => {
      this.#hasWaited = true;
      this.requestUpdate();
    }, PATIENCE_MS);
  }

  get #language(): string {
    return (this.#puzzle?.lang ?? 'en').toLowerCase().split('-')[0];
  }

  /** English where there are no messages for the code's language. */
  get #shownLanguage(): string {
    return registry.messages.has(this.#language) ? this.#language : 'en';
  }

  /** A translator for the keys of one English table, which is also its last resort. */
  protected translator<Table extends Partial<Messages>>(english: Table): Translate<Table> {
    return (key, values) => {
      const messages: Partial<Record<string, Messages[keyof Messages]>> = {
        ...english,
        ...registry.messages.get(this.#language),
      };
      return formatMessage(messages[key] ?? key, this.#shownLanguage, values);
    };
  }

  protected override render(): unknown {
    const puzzle = this.#puzzle;
    if (!puzzle) return this.#isDamaged ? html`<p role="alert">${codeMessages.codeDamaged}</p>` : nothing;
    const { colors = {} } = puzzle;
    const lang = this.#shownLanguage;
    const theme = colors.surface ? (isDark(colors.surface) ? 'dark' : 'light') : puzzle.theme;
    const isWaiting = lang !== this.#language && !this.#hasWaited;
    // The dialog is never opened. It has the games' bundle fetch the translation, which a classic script cannot.
    return html`<div
        class="root ${theme ?? ''}"
        lang=${lang}
        dir=${lang === 'ar' ? 'rtl' : 'ltr'}
        .style=${toDeclarations(colors)}
      >
        ${isWaiting ? nothing : this.renderPage(puzzle)}
      </div>
      <instructions-dialog hidden lang=${this.#language}></instructions-dialog>`;
  }
}
