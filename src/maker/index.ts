// The maker. It draws into the page itself, so that the site's styles and printing apply.
import { render } from 'lit';
import { guardDoubleTap } from '../components/shared/double-tap.js';
import { looksLikeCode } from '../core/codes/looks-like-code.js';
import { renderPreview } from './games/preview.js';
import { renderGamesStep } from './games/step.js';
import { translatePage } from './language/page.js';
import { LibraryView } from './library/view.js';
import { openCode, openFiles } from './open-files.js';
import { HandOutStep } from './outputs/step.js';
import { renderBar, renderFoot, renderNotices } from './ui/frame.js';
import { WordsStep } from './words/step.js';
import { Workbench } from './workbench.js';

async function start(root: HTMLElement): Promise<void> {
  translatePage();
  let isDue = false;
  const bench = new Workbench(() => {
    if (!isDue) queueMicrotask(draw);
    isDue = true;
  });
  const [library, words, handOut] = [new LibraryView(bench), new WordsStep(bench), new HandOutStep(bench)];

  function draw(): void {
    isDue = false;
    const steps = (): unknown[] => [
      words.render(),
      renderGamesStep(bench),
      renderPreview(bench),
      handOut.render(),
    ];
    render(
      [
        renderBar(bench),
        bench.view === 'library' ? library.render() : steps(),
        renderFoot(bench),
        renderNotices(bench),
      ],
      root,
    );
  }

  /** maker.html#<code> opens that puzzle. The fragment then goes, so that a reload does not open it again. */
  function openFragment(): void {
    if (!looksLikeCode(location.hash.slice(1))) return;
    void openCode(bench, location.hash);
    history.replaceState(null, '', location.pathname);
  }

  await bench.start();
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length || event.defaultPrevented) return;
    event.preventDefault();
    void openFiles(bench, files);
  });
  // The second half of a double tap on Delete would hit the row that has moved up.
  root.addEventListener('click', guardDoubleTap('.button'), true);
  addEventListener('popstate', ({ state }) => bench.show(state === 'library' ? 'library' : 'list'));
  addEventListener('hashchange', openFragment);
  openFragment();
}

const root = document.querySelector<HTMLElement>('#maker');
if (root) void start(root);
