import type { LitElement, ReactiveController } from 'lit';
import type { GameName } from '../../core/games.js';
import type { Preferences } from '../../core/saves/record.js';
import type { CommonSettings, Schema } from '../../core/settings.js';
import { commonMessages } from '../../i18n/en/common.js';
import type { Translate } from '../../i18n/format.js';
import type { Messages } from '../../i18n/messages.js';
import { importFresh } from '../../platform/lazy.js';
import { RETRY_MS } from '../../platform/waiting.js';
import type { PuzzleProblem } from '../../platform/problem.js';
import { Localizer } from './localizer.js';
import { Settings } from './settings.js';

export type HostElement = LitElement & { messages?: Partial<Messages>; play(): void; restart(): void };

/** What every game needs from their element: settings, language, events, announcements and lazy files. */
export class GameHost<S extends CommonSettings = CommonSettings> implements ReactiveController {
  declare readonly element: HostElement;
  declare readonly game: GameName;
  /** The setting that holds the own list. */
  declare readonly listSetting: string;
  declare readonly localizer: Localizer;
  declare readonly t: Translate<typeof commonMessages>;
  /** The latest sentence for screen readers. */
  announcement = '';
  /** The loads that have failed, each with the way to try it again at once. */
  readonly retries = new Map<unknown, () => void>();
  /** Draws a message that stays over the game. */
  declare notice?: () => unknown;
  /** Draws the title bar's buttons that are no game's own. */
  declare tools?: () => unknown;
  /** What the player chose in the settings panel. It comes before the attributes. `prefer` sets it. */
  preferences: Preferences = {};
  #hasLeftWelcome = false;
  #helpFile?: Promise<{ upgrade(help: Element): void }>;
  declare readonly resolver: Settings<S>;

  constructor(element: HostElement, game: GameName, schema: Schema<S>, listSetting: keyof S & string) {
    this.element = element;
    this.game = game;
    this.listSetting = listSetting;
    this.localizer = new Localizer(element, (load) => this.need(load));
    this.t = this.localizer.for(commonMessages);
    this.resolver = new Settings(element, schema);
    element.addController(this);
  }

  get settings(): S {
    return this.resolver.values;
  }

  /** The `src` and `puzzle` that have yet to be read, if any. */
  get needsPreset(): unknown[] | false {
    const { src, puzzle } = this.settings;
    return (src ?? puzzle) !== undefined && !this.resolver.preset && [src, puzzle];
  }

  /** Once left, by the player or by `skip-welcome`, the welcome screen does not come back. */
  get isWelcoming(): boolean {
    return !this.#hasLeftWelcome && !this.settings.skipWelcome;
  }

  hostUpdated(): void {
    this.#hasLeftWelcome ||= this.settings.skipWelcome;
    this.resolver.report((attribute, message) =>
      this.report('error', { code: 'invalid-attribute', attribute, message }),
    );
  }

  leaveWelcome(): void {
    this.#hasLeftWelcome = true;
    this.update();
  }

  prefer(choice: Preferences): void {
    this.preferences = { ...this.preferences, ...choice };
    this.update();
  }

  update(): void {
    this.element.requestUpdate();
  }

  find<E extends HTMLElement = HTMLElement>(selector: string): E | null | undefined {
    return this.element.shadowRoot?.querySelector<E>(selector);
  }

  emit(name: string, detail: object): void {
    this.element.dispatchEvent(
      new CustomEvent(`${this.game}-${name}`, { detail, bubbles: true, composed: true }),
    );
  }

  report(level: 'error' | 'warning', { code, message, attribute }: PuzzleProblem): void {
    console.warn(`<${this.element.localName}${attribute ? ` ${attribute}` : ''}>: ${message}`);
    this.emit(level, { code, message });
  }

  announce(sentence: string): void {
    this.announcement = differentFrom(this.announcement, sentence);
    this.update();
  }

  /** Runs a load. While it fails, the player is told, and it is tried again. */
  async need<T>(load: () => Promise<T>): Promise<T> {
    for (let wait = RETRY_MS; ; wait *= 2) {
      try {
        const loaded = await load();
        if (this.retries.delete(load)) this.update();
        return loaded;
      } catch {
        if (!this.retries.has(load))
          this.report('warning', { code: 'load-failed', message: this.t('loadFailed') });
        await new Promise<void>((retry) => {
          this.retries.set(load, retry);
          setTimeout(retry, wait);
          this.update();
        });
      }
    }
  }

  needFile<T>(file: () => Promise<T>): Promise<T> {
    return this.need(() => importFresh(file));
  }

  retry(): void {
    this.retries.forEach((retry) => retry());
    this.retries.clear();
    this.update();
  }

  async showHelp(): Promise<void> {
    const help = this.find<HTMLElementTagNameMap['instructions-dialog']>('instructions-dialog');
    if (!help) return;
    if (!help.show) {
      // A second press while the file loads waits for the same request.
      this.#helpFile ??= this.needFile(() => import('../instructions-dialog/define.js'));
      (await this.#helpFile).upgrade(help);
    }
    help.show();
    this.update();
  }
}

/** A live region speaks only when its text changes, so a repeat gains a space. */
export const differentFrom = (before: string, sentence: string): string =>
  before === sentence ? `${sentence}\u00a0` : sentence;
