import { html, type ReactiveController, type TemplateResult } from 'lit';
import { nextMidnight } from '../../../core/calendar.js';
import { formatDuration } from '../../../core/duration.js';
import { resultMessages } from '../../../i18n/en/results.js';
import { clock } from '../../../platform/clock.js';
import type { JordleHost } from '../context.js';

/** The time until the next puzzle. It draws the game again each second, for as long as it can be seen. */
export class Countdown implements ReactiveController {
  readonly #host: JordleHost;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: JordleHost) {
    this.#host = host;
    host.element.addController(this);
  }

  render(): TemplateResult {
    const { localizer, settings } = this.#host;
    const time = formatDuration(nextMidnight(clock.now(), settings.timeZone) - clock.now());
    return html`<span role="timer">${localizer.for(resultMessages)('nextIn', { time })}</span>`;
  }

  hostUpdated(): void {
    const host = this.#host;
    this.hostDisconnected();
    if (host.element.isConnected && !document.hidden && host.find('[role=timer]'))
      this.#timer = setTimeout(() => host.update(), 1000 - (clock.now() % 1000));
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }
}
