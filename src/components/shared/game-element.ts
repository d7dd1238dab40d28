import type { PropertyValues } from 'lit';
import type { Result } from '../../core/results/result.js';
import type { CommonSettings } from '../../core/settings.js';
import { BaseElement } from './base-element.js';
import { guardDoubleTap } from './double-tap.js';

/** The settings that all games take, and their care of taps and the focus. `defineSettings` gives them their accessors. */
export abstract class GameElement extends BaseElement {
  /**
   * The address of an own list, or of a file that holds a puzzle code.
   * @attr src
   */
  declare src: string | undefined;
  /**
   * A code from the puzzle maker: the list and the settings. Other attributes override it.
   * @attr puzzle
   */
  declare puzzle: string | undefined;
  /**
   * The same seed and settings give the same game, for everyone, in every release.
   * @attr seed
   */
  declare seed: string | undefined;
  /**
   * The title on screen and in shared text. Default: the game's name.
   * @attr heading
   */
  declare heading: string | undefined;
  /**
   * Starts without the welcome screen.
   * @attr skip-welcome
   * @default false
   */
  declare skipWelcome: boolean;
  /**
   * `light`, `dark`, or `auto` to follow the page's `color-scheme`.
   * @attr theme
   * @default auto
   */
  declare theme: CommonSettings['theme'];
  /**
   * Grows to fill its box, for a whole page or a projector.
   * @attr fill
   * @default false
   */
  declare fill: boolean;
  /**
   * Asks for a name at the end, and gives a link with the result for the teacher. Its button also hands in unfinished work.
   * @attr hand-in
   * @default false
   */
  declare handIn: boolean;
  /**
   * The address of a picture for the welcome screen, or `none`. Default: the game's own.
   * @attr welcome-image
   */
  declare welcomeImage: string | undefined;
  /**
   * The address of a picture to show beside the heading.
   * @attr logo
   */
  declare logo: string | undefined;

  /**
   * Where games and statistics are saved: `local`, `session`, or `none` to write nothing at all.
   * @attr storage
   * @default local
   */
  declare storage: CommonSettings['storage'];
  /**
   * Names the series that statistics belong to. Default: from the game, `mode`, `heading` and the words' language.
   * @attr storage-key
   */
  declare storageKey: string | undefined;
  /** The host's own `{ get(key), set(key, value) }`, sync or async, in place of the browser's storage. */
  declare store: CommonSettings['store'];

  readonly #states = this.attachInternals().states;
  /** The control that has the focus. It is forgotten a moment late, so that it outlasts a move of the game. */
  #focused?: HTMLElement;

  constructor() {
    super();
    this.addEventListener('click', guardDoubleTap('.pill'), true);
    this.shadowRoot?.addEventListener(
      'focusin',
      (event) => (this.#focused = event.composedPath()[0] as HTMLElement),
    );
    this.addEventListener('focusout', () =>
      queueMicrotask(() => this.#hasFocus || (this.#focused = undefined)),
    );
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    // Unless something else has taken the focus meanwhile.
    if (this.ownerDocument.activeElement === this.ownerDocument.body)
      this.#focused?.focus({ preventScroll: true });
  }

  /** A frozen snapshot of the game. */
  abstract get state(): { readonly phase: string };

  /** How the player has done so far, word by word. */
  abstract get result(): Result;

  /** @internal */
  protected showPhase(phase: string): void {
    if (this.#states.has(phase)) return;
    this.#states.clear();
    this.#states.add(phase);
  }

  /** Keeps the focus in the game when the control that had it leaves the screen, or is moved. */
  protected override update(changed: PropertyValues): void {
    const hadFocus = this.#hasFocus;
    super.update(changed);
    if (hadFocus && !this.#hasFocus) queueMicrotask(() => this.focus({ preventScroll: true }));
  }

  /** Slotted content counts while it is drawn. */
  get #hasFocus(): unknown {
    return this.shadowRoot?.activeElement ?? this.querySelector(':focus-within')?.checkVisibility();
  }

  /**
   * Focuses the first of these that is drawn, drawing first so that no key falls between two screens.
   * @internal
   */
  protected focusFirst(selectors: readonly string[], options?: FocusOptions): void {
    if (!this.isConnected) return;
    this.performUpdate();
    for (const selector of ['[part=play-button]', ...selectors, '.middle button', 'button']) {
      const target = this.renderRoot.querySelector<HTMLElement>(selector);
      if (target) return target.focus(options);
    }
  }
}
