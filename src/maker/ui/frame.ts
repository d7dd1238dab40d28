// What is round the steps: the way to the library, and messages.
import { html, nothing, type TemplateResult } from 'lit';
import { download } from '../../platform/download.js';
import { renderLanguageChoice } from '../language/page.js';
import { gameText, t } from '../language/translate.js';
import { nameOf } from '../library/name.js';
import { isOneFile } from '../outputs/downloads.js';
import type { Workbench } from '../workbench.js';
import { focusSoon } from './controls.js';

export function renderBar(bench: Workbench): TemplateResult {
  const count = bench.library.lists.filter(({ deletedAt }) => !deletedAt).length;
  const isLibrary = bench.view === 'library';
  const create = (): void => {
    bench.open(bench.createList());
    focusSoon('#list');
  };
  return html`<div class="row bar no-print">
    <button
      class="button quiet"
      aria-pressed=${isLibrary}
      @click=${() => bench.show(isLibrary ? 'list' : 'library')}
    >
      ${t('library')} <span class="count">${count}</span>
    </button>
    <button class="button quiet" @click=${create}>${t('newList')}</button>
    ${renderLanguageChoice(bench.redraw)}
  </div>`;
}

const ONE_FILE = 'jordle-maker.html';

export function renderFoot(bench: Workbench): unknown {
  // A link's download goes past the service worker, and so would fail with no network.
  const save = (event: Event): void => {
    if (location.protocol === 'file:') return;
    event.preventDefault();
    void bench.attempt(async () => {
      const response = await fetch(ONE_FILE).catch(() => undefined);
      if (!response?.ok) throw new Error(gameText('loadFailed'));
      download(ONE_FILE, await response.blob());
    });
  };
  return isOneFile()
    ? nothing
    : html`<p class="foot no-print"><a href=${ONE_FILE} download @click=${save}>${t('makerAsFile')}</a></p>`;
}

export function renderNotices(bench: Workbench): TemplateResult {
  const { notice, library, list } = bench;
  const close = (act?: () => void) => (): void => {
    act?.();
    bench.notice = undefined;
    bench.redraw();
    focusSoon('#library-title');
  };
  return html`<div class="notices no-print" role="status">
    ${
      notice
        ? html`<div class=${notice.isError ? 'warning' : 'done'}>
            <p>${notice.text}</p>
            ${notice.undo ? html`<button class="button quiet" @click=${close(notice.undo)}>${t('undo')}</button>` : nothing}
            ${notice.offer ? html`<button class="button" @click=${close(notice.offer.take)}>${notice.offer.label}</button>` : nothing}
            <button class="button quiet" @click=${close()}>${t('ok')}</button>
          </div>`
        : nothing
    }
    ${
      list.deletedAt
        ? html`<div class="warning">
            <p>${t('deleted', { name: nameOf(list) })}</p>
            <button class="button quiet" @click=${() => bench.change({})}>${t('bringBack')}</button>
          </div>`
        : nothing
    }
    ${library.hasFailed ? html`<p class="warning">${t('cannotSave')}</p>` : nothing}
  </div>`;
}
