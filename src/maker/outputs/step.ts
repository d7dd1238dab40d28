import { html, type TemplateResult } from 'lit';
import { t } from '../language/translate.js';
import { choices } from '../ui/controls.js';
import type { Workbench } from '../workbench.js';
import { WorksheetPanel } from '../worksheets/panel.js';
import { isOneFile, renderFile, renderProjector } from './downloads.js';
import { GradebookPanel } from './gradebook.js';
import { Links } from './links.js';
import { renderWordPress } from './wordpress.js';

const NAMES = {
  link: 'wayLink',
  file: 'wayFile',
  worksheets: 'wayWorksheets',
  projector: 'wayProjector',
  gradebook: 'wayGradebook',
  page: 'wayPage',
  iframe: 'wayIframe',
  wordpress: 'wayWordPress',
} as const;
type Way = keyof typeof NAMES;

const ANYWHERE: readonly Way[] = ['file', 'worksheets', 'projector', 'gradebook'];
const EMBEDDED: readonly Way[] = ['page', 'iframe'];

/** The ways to get a list's games to pupils. */
export class HandOutStep {
  readonly #bench: Workbench;
  readonly #links: Links;
  readonly #gradebook: GradebookPanel;
  readonly #worksheets: WorksheetPanel;
  /** Where links would work on this computer alone, the ways that work anywhere come first. */
  readonly #ways: readonly Way[];
  #way: Way;

  constructor(bench: Workbench) {
    this.#bench = bench;
    this.#links = new Links(bench);
    this.#gradebook = new GradebookPanel(bench);
    this.#worksheets = new WorksheetPanel(bench.redraw);
    this.#ways = this.#links.isPrivate
      ? [...ANYWHERE, 'link', ...EMBEDDED]
      : ['link', ...ANYWHERE, ...EMBEDDED];
    // The one-file maker has no plug-in beside it.
    if (!isOneFile()) this.#ways = [...this.#ways, 'wordpress'];
    [this.#way] = this.#ways;
  }

  render(): TemplateResult {
    const { isBehind, library, redraw } = this.#bench;
    const choose = (way: Way): void => {
      this.#way = way;
      redraw();
    };
    return html`<section
      class="take-away"
      aria-labelledby="take-title"
      aria-busy=${isBehind || library.isBusy}
    >
      <h2 id="take-title" class="no-print"><span class="step">3</span> ${t('stepHandOut')}</h2>
      <div class="no-print">
        ${choices(
          t('stepHandOut'),
          this.#ways.map((way) => [way, t(NAMES[way])] as const),
          this.#way,
          choose,
        )}
      </div>
      ${this.#renderWay(this.#way)}
    </section>`;
  }

  #renderWay(way: Way): TemplateResult {
    const bench = this.#bench;
    const { made } = bench;
    const { list, handOut, obstacle } = made;
    if (way === 'worksheets')
      return this.#worksheets.render({
        title: list.name,
        lang: list.settings.lang || 'en',
        puzzleFor: (game) => made.puzzleFor(game),
      });
    if (!handOut)
      return html`<p class="warning">
        ${obstacle ?? t(made.games.length || !list.games ? 'nothingToPlay' : 'tickAGame')}
      </p>`;
    if (way === 'file') return renderFile(bench);
    if (way === 'wordpress') return renderWordPress(bench);
    if (way === 'gradebook') return this.#gradebook.render();
    return way === 'projector' ? renderProjector(bench) : this.#links.render(way, handOut);
  }
}
