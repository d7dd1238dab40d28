// The class report. Like the maker, it draws into the page itself.
import { render } from 'lit';
import { guardDoubleTap } from '../components/shared/double-tap.js';
import { translatePage } from '../maker/language/page.js';
import { listen } from './input/listen.js';
import { ReportState } from './state.js';
import { renderPage } from './views/page.js';

async function start(root: HTMLElement): Promise<void> {
  translatePage();
  let isDue = false;
  const state = new ReportState(() => {
    if (!isDue) queueMicrotask(draw);
    isDue = true;
  });

  function draw(): void {
    isDue = false;
    render(renderPage(state), root);
    root.ariaBusy = String(state.pending > 0);
  }

  await state.store.load();
  listen(state);
  root.addEventListener('click', guardDoubleTap('.erase'), true);
  addEventListener('beforeprint', () => {
    state.showsAllPupils = true;
    draw();
  });
}

const root = document.querySelector<HTMLElement>('#report');
if (root) void start(root);
