import { html, nothing, type TemplateResult } from 'lit';
import type { GameHost } from './game-host.js';

/** Reloading is for a file that never answers, or that a new release has removed, where trying again cannot work. */
export function retryButton({ element, t }: GameHost, retry: () => void): TemplateResult {
  const onClick = (): void => {
    retry();
    element.focus({ preventScroll: true });
  };
  return html`<button class="pill" @click=${onClick}>${t('retry')}</button>
    <button class="link" @click=${() => location.reload()}>${t('reload')}</button>`;
}

const failure = (host: GameHost): TemplateResult =>
  html`<div class="failed">
    <p role="alert">${host.t('loadFailed')}</p>
    ${retryButton(host, () => host.retry())}
  </div>`;

/** What has gone wrong while play goes on, in one `.failed` box. */
export const renderBanners = (host: GameHost): unknown =>
  host.retries.size ? failure(host) : (host.notice?.() ?? nothing);
