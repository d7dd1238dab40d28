// The maker. It draws into the page itself, so that the site's styles and printing apply.
import { render } from 'lit';
import { guardDoubleTap } from '../components/shared/double-tap.js';
import { looksLikeCode } from '../core/codes/looks-like-code.js';
import { renderPreview } from './games/preview.js';
import { renderGamesStep } from './games/step.js';
import { type Host, HostedBench } from './hosted/bench.js';
import { renderReadersStep } from './hosted/step.js';
import { translatePage } from './language/page.js';
import { LibraryView } from './library/view.js';
import { openCode, openFiles } from './open-files.js';
import { HandOutStep } from './outputs/step.js';
import { renderBar, renderFoot, renderNotices } from './ui/frame.js';
import { WordsStep } from './words/step.js';
import { Workbench } from './workbench.js';

/** Gives a function that asks for `draw`. Many calls in a row draw once. */
function batched(draw: () => void): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      draw();
    });
  };
}

function listen(root: HTMLElement, bench: Workbench): void {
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
}

async function start(root: HTMLElement): Promise<void> {
  translatePage();
  const bench = new Workbench(batched(draw));
  const [library, words, handOut] = [new LibraryView(bench), new WordsStep(bench), new HandOutStep(bench)];

  function draw(): void {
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
  listen(root, bench);
  addEventListener('popstate', ({ state }) => bench.show(state === 'library' ? 'library' : 'list'));
  addEventListener('hashchange', openFragment);
  openFragment();
}

/** For a page whose root has `data-hosted`: runs the maker on the one list that a host keeps. */
export async function startHosted(root: HTMLElement, host: Host): Promise<HostedBench> {
  translatePage(host.languages.maker);
  const bench = new HostedBench(batched(draw), host);
  const words = new WordsStep(bench);

  function draw(): void {
    const steps = [words.render(), renderGamesStep(bench), renderPreview(bench), renderReadersStep(bench)];
    render([steps, renderNotices(bench)], root);
    host.onChange();
  }

  await bench.start();
  listen(root, bench);
  return bench;
}

const root = document.querySelector<HTMLElement>('#maker:not([data-hosted])');
if (root) void start(root);
