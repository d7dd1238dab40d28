import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { definitionOf, GAMES } from '../../core/games.js';
import { download } from '../../platform/download.js';
import { copyText } from '../../platform/share.js';
import { isPrivate, playerLink, siteAddress } from '../../site/address.js';
import { titleOf } from '../../site/title.js';
import { ipuzFile } from '../outputs/ipuz-file.js';
import { offlineFile } from '../outputs/offline-file.js';
import { MAX_QR_LENGTH, renderQrCode } from '../outputs/qr-code.js';
import { MAX_PRINTED, renderSheet } from '../outputs/sheet.js';
import { CODE_FILE, iframeSnippet, pageSnippet } from '../outputs/snippets.js';
import type { Workbench } from '../workbench.js';
import { choices, valueOf } from './controls.js';

const WAYS = [
  ['link', 'Link and QR code'],
  ['file', 'One file'],
  ['page', 'Web page'],
  ['iframe', 'Iframe'],
  ['print', 'Print'],
] as const;

/** Mail, chat and school platforms cut longer links. */
const MAX_LINK_LENGTH = 8000;

type Made = NonNullable<Workbench['made']>;

const fileNameOf = (puzzle: Made['puzzle']): string =>
  titleOf(puzzle)
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '') || 'game';

/** The five ways to take a puzzle away. */
export class TakeAwayStep {
  readonly #bench: Workbench;
  #way: (typeof WAYS)[number][0];
  #codePlace: 'snippet' | 'file' = 'snippet';
  #copied?: { text: string; worked: boolean };

  constructor(bench: Workbench) {
    this.#bench = bench;
    this.#way = isPrivate(bench.address ?? siteAddress()) ? 'file' : 'link';
  }

  render(): TemplateResult {
    const { made, obstacle, isBehind, redraw } = this.#bench;
    return html`<section class="take-away" aria-labelledby="take-title" aria-busy=${isBehind}>
      <h2 id="take-title"><span class="step">3</span> Take it away</h2>
      ${choices('Way to take it', WAYS, this.#way, (way) => {
        this.#way = way;
        redraw();
      })}
      ${made ? this.#renderWay(made) : html`<p class="warning">${obstacle}</p>`}
    </section>`;
  }

  #renderWay(made: Made): unknown {
    const { address } = this.#bench;
    if (this.#way === 'print') return this.#print(made);
    if (this.#way === 'file') {
      return html`<p>
          The whole game in one file. Send it by mail or put it on a class drive: it plays from a double
          click, with no network.
        </p>
        <div class="row">${this.#fileButton(made, '')}</div>
        ${this.#ipuz(made)}`;
    }
    const output =
      address &&
      (this.#way === 'page' ? this.#page(made, address) : this.#link(made, playerLink(address, made.code)));
    return html`${this.#addressField(made)}${output}`;
  }

  #addressField(made: Made): TemplateResult {
    const bench = this.#bench;
    const { address, draft } = bench;
    const onInput = (event: Event): void => bench.change({ address: valueOf(event) }, true);
    return html`<div class="field">
        <label for="address">The public address of this site</label>
        <input
          id="address"
          inputmode="url"
          placeholder=${siteAddress()}
          .value=${live(draft.address)}
          @input=${onInput}
        />
      </div>
      ${address ? nothing : html`<p class="warning">That is not a web address. It should look like https://example.org/games/</p>`}
      ${
        address && isPrivate(address)
          ? this.#offerFile(
              made,
              'This address works on your computer only: others cannot open it. Enter the address where the site is published, or hand out the file.',
            )
          : nothing
      }`;
  }

  #link(made: Made, link: string): TemplateResult {
    if (link.length > MAX_LINK_LENGTH)
      return this.#offerFile(
        made,
        'This puzzle is too big for a link. Hand out the file, or put it on a web page.',
      );
    if (this.#way === 'iframe') {
      return html`<p>For site builders that remove scripts. Paste this into an “embed” or “HTML” block.</p>
        ${this.#copyBox('The iframe snippet', iframeSnippet(made.puzzle, link))}`;
    }
    const dialog = (): HTMLDialogElement | null => document.querySelector('.projector');
    return html`${this.#copyBox('The link', link, html`<a class="button quiet" href=${link} target="_blank" rel="noopener">Open the game</a>`)}
    ${
      link.length > MAX_QR_LENGTH
        ? this.#offerFile(made, 'This puzzle is too big for a QR code. Send the link, or hand out the file.')
        : html`<div class="row">
              ${renderQrCode(link)}<button class="button quiet" @click=${() => dialog()?.showModal()}>
                Show it large
              </button>
              <button class="button quiet" @click=${() => print()}>Print it</button>
            </div>
            <div class="poster">
              <h3 dir="auto">${titleOf(made.puzzle)}</h3>
              ${renderQrCode(link)}
            </div>
            <dialog class="projector" aria-label="QR code">
              ${renderQrCode(link)}
              <form method="dialog"><button class="button">Close</button></form>
            </dialog>`
    }`;
  }

  #page({ puzzle, code }: Made, address: string): TemplateResult {
    const inFile = this.#codePlace === 'file';
    const places = [
      ['snippet', 'Puzzle in the snippet'],
      ['file', 'Puzzle in a file'],
    ] as const;
    const save = (): void => download(CODE_FILE, new Blob([code], { type: 'text/plain' }));
    return html`${choices('Where the puzzle goes', places, this.#codePlace, (place) => {
        this.#codePlace = place;
        this.#bench.redraw();
      })}
      <p>
        ${inFile ? `Put ${CODE_FILE} beside your page. To change the words later, replace that file; the page stays as it is.` : 'Paste these two lines where the game should appear.'}
      </p>
      ${this.#copyBox('The snippet', pageSnippet(puzzle, address, inFile ? undefined : code), inFile ? html`<button class="button quiet" @click=${save}>Download ${CODE_FILE}</button>` : nothing)}
      <small>If nothing appears on your page, use the iframe: some sites and hosts block scripts.</small>`;
  }

  #print({ puzzle }: Made): TemplateResult {
    const { entries } = this.#bench.list;
    return html`<p>
        ${GAMES[puzzle.game].maker.text.sheet}
        ${entries.length ? 'The answer key prints on a page of its own.' : ''}
        ${entries.length > MAX_PRINTED ? `Only the first ${MAX_PRINTED} rows are printed.` : ''}
      </p>
      <div class="row"><button class="button" @click=${() => print()}>Print the sheet</button></div>
      ${renderSheet(puzzle, entries)}`;
  }

  #offerFile(made: Made, why: string): TemplateResult {
    return html`<div class="warning">
      <p>${why}</p>
      ${this.#fileButton(made, 'quiet')}
    </div>`;
  }

  #fileButton({ puzzle, code }: Made, look: string): TemplateResult {
    const save = async (): Promise<void> =>
      download(
        `${fileNameOf(puzzle)}.html`,
        new Blob([await offlineFile(puzzle, code)], { type: 'text/html' }),
      );
    return html`<button class="button ${look}" @click=${() => this.#bench.attempt(save)}>
      Download the game as one file
    </button>`;
  }

  #ipuz({ puzzle }: Made): unknown {
    const { entries } = this.#bench.list;
    const sheet = definitionOf(puzzle).maker.sheet(puzzle, entries);
    if (sheet.kind !== 'crossword' || !entries.length) return nothing;
    const save = async (): Promise<void> =>
      download(
        `${fileNameOf(puzzle)}.ipuz`,
        new Blob([await ipuzFile(sheet, titleOf(puzzle))], { type: 'application/x-ipuz' }),
      );
    return html`<p>
        Other crossword programs open .ipuz files. One holds this grid and its clues, with an anagram where a
        clue is only a picture or a sound.
      </p>
      <div class="row">
        <button class="button quiet" @click=${() => this.#bench.attempt(save)}>Save as .ipuz</button>
      </div>`;
  }

  #copyBox(label: string, text: string, more: unknown = nothing): TemplateResult {
    const copied = this.#copied?.text === text ? this.#copied : undefined;
    const select = (): void => document.querySelector<HTMLTextAreaElement>('#output')?.select();
    const copy = async (): Promise<void> => {
      this.#copied = { text, worked: await copyText(text) };
      if (!this.#copied.worked) select();
      this.#bench.redraw();
    };
    return html`<div class="field">
        <label for="output">${label}</label>
        <textarea id="output" class="code" rows="4" readonly .value=${text} @focus=${select}></textarea>
      </div>
      <div class="row">
        <button class="button" @click=${copy}>Copy</button>${more}
        <span role="status"
          >${copied && (copied.worked ? 'Copied.' : 'It is selected: copy it from there.')}</span
        >
      </div>`;
  }
}
