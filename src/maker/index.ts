// The puzzle maker. It draws into the page itself, so that the site's styles and printing apply.
import { html, nothing, render, type TemplateResult } from 'lit';
import { guardDoubleTap } from '../components/shared/double-tap.js';
import { looksLikeCode } from '../core/codes/looks-like-code.js';
import { renderListStep } from './views/list-step.js';
import { renderPreview } from './views/preview.js';
import { renderSettingsStep } from './views/settings-step.js';
import { TakeAwayStep } from './views/take-away-step.js';
import { Workbench } from './workbench.js';

const root = document.querySelector('#maker') as HTMLElement;
const bench = new Workbench(() => queueMicrotask(draw));
const takeAway = new TakeAwayStep(bench);

function renderNotice(): TemplateResult {
  const { notice } = bench;
  const dismiss = (): void => {
    bench.notice = undefined;
    bench.redraw();
  };
  return html`<div class="notices" role="status">
    ${
      notice
        ? html`<div class=${notice.isError ? 'warning' : 'done'}>
            <p>${notice.text}</p>
            ${notice.undo ? html`<button class="button quiet" @click=${() => bench.undo()}>Undo</button>` : nothing}
            <button class="button quiet" @click=${dismiss}>OK</button>
          </div>`
        : nothing
    }
    ${bench.isSaved ? nothing : html`<p class="warning">This browser cannot keep your draft. Take the puzzle away before you leave.</p>`}
  </div>`;
}

function draw(): void {
  render(
    [
      renderListStep(bench),
      renderSettingsStep(bench),
      renderPreview(bench),
      takeAway.render(),
      renderNotice(),
    ],
    root,
  );
}

/** maker.html#<code> opens that puzzle. The fragment then goes, so that a reload keeps later edits. */
function openFragment(): void {
  if (!looksLikeCode(location.hash.slice(1))) return;
  void bench.openCode(location.hash);
  history.replaceState(null, '', location.pathname);
}

addEventListener(
  'dragover',
  (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
);
addEventListener('drop', (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file || event.defaultPrevented) return;
  event.preventDefault();
  void bench.openFile(file);
});
// Start over turns into Try an example, which would replace the list that Undo holds.
root.addEventListener('click', guardDoubleTap('.button'), true);
addEventListener('hashchange', openFragment);
openFragment();
draw();
