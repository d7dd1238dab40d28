import { css, LitElement, nothing } from 'lit';
import { iconButton } from '../components/shared/icons.js';
import { controlStyles } from '../components/shared/styles/controls.styles.js';
import { fullScreenMessages } from '../i18n/en/full-screen.js';
import { formatMessage } from '../i18n/format.js';
import { define } from '../platform/define.js';
import { registry } from '../platform/registry.js';

const ENTER_ICON = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';
const LEAVE_ICON = 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5';

/** For the `tools` slot of a game that has a page to itself. Where there is no full screen, it draws nothing. */
class FullScreen extends LitElement {
  static override styles = [
    controlStyles,
    css`
      :host {
        display: contents;
      }
      button {
        position: relative;
        vertical-align: middle;
      }
    `,
  ];

  readonly #refresh = (): void => this.requestUpdate();
  /** A puzzle's code gives the game its `lang` once it has been read. */
  readonly #langObserver = new MutationObserver(this.#refresh);

  override connectedCallback(): void {
    super.connectedCallback();
    registry.listeners.add(this.#refresh);
    document.addEventListener('fullscreenchange', this.#refresh);
    this.#langObserver.observe(document, { attributeFilter: ['lang'], subtree: true });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    registry.listeners.delete(this.#refresh);
    document.removeEventListener('fullscreenchange', this.#refresh);
    this.#langObserver.disconnect();
  }

  protected override render(): unknown {
    if (!document.fullscreenEnabled) return nothing;
    return document.fullscreenElement
      ? iconButton(this.#text('leaveFullScreen'), LEAVE_ICON, () => this.#after(document.exitFullscreen()))
      : iconButton(this.#text('fullScreen'), ENTER_ICON, () =>
          this.#after(document.documentElement.requestFullscreen()),
        );
  }

  /** The game has loaded the translation. A `Localizer` would bring every language into this script. */
  #text(key: keyof typeof fullScreenMessages): string {
    const [language] = (this.closest('[lang]')?.getAttribute('lang') ?? '').toLowerCase().split('-');
    return formatMessage(registry.messages.get(language)?.[key] ?? fullScreenMessages[key], language);
  }

  /** The next keys are the game's, whether or not the browser agrees. */
  #after(change: Promise<void>): void {
    change.catch(this.#refresh);
    this.parentElement?.focus({ preventScroll: true });
  }
}

define('jordle-full-screen', FullScreen);
