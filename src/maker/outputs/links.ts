// The ways to hand a puzzle out that lead to the published site.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_QR_LENGTH, renderQrCode } from '../../components/shared/qr-code.js';
import { GAMES } from '../../core/games.js';
import { download } from '../../platform/download.js';
import { isPrivate, playerLink, siteAddress } from '../../site/address.js';
import { gameText, t } from '../language/translate.js';
import type { Coded } from '../made.js';
import { choices, valueOf } from '../ui/controls.js';
import { hasDates } from '../words/days.js';
import type { Workbench } from '../workbench.js';
import { CopyBox } from './copy-box.js';
import { fileButton, isOneFile, madeButton } from './downloads.js';
import { publicAddress, typeAddress, typedAddress } from './public-address.js';
import { CODE_FILE, iframeSnippet, pageSnippet } from './snippets.js';

/** Mail, chat and school platforms cut longer links. */
const MAX_LINK_LENGTH = 8000;
/** Firefox opens no longer address. */
const MAX_FRAME_LENGTH = 1_000_000;

export class Links {
  readonly #bench: Workbench;
  readonly #copyBox: CopyBox;
  #codePlace: 'snippet' | 'file' = 'snippet';
  /** The field is folded away where the address is fine. It must not fold while it is being corrected. */
  readonly #wasPrivate = this.isPrivate;

  constructor(bench: Workbench) {
    this.#bench = bench;
    this.#copyBox = new CopyBox(bench);
  }

  /** Whether a link would work on this computer alone. */
  get isPrivate(): boolean {
    return isPrivate(publicAddress() ?? siteAddress());
  }

  render(way: 'link' | 'page' | 'iframe', handOut: Coded): TemplateResult {
    const address = publicAddress();
    // The maker as one file has no player beside it.
    const leadsNowhere = !address || (isOneFile() && !typedAddress().trim());
    const output = leadsNowhere
      ? nothing
      : way === 'page'
        ? this.#renderPage(address)
        : this.#renderLink(way, handOut, playerLink(address, handOut.code));
    const isScheduled = hasDates(this.#bench.made.list);
    return html`<div class="stack no-print">
        ${address ? nothing : html`<p class="warning">${t('badAddress')}</p>`}
        ${isScheduled ? html`<p class="summary">${t('noEmbargo')}</p>` : nothing}
        ${address && this.isPrivate ? this.#offerFile(t('privateAddress')) : nothing} ${this.#renderAddress()}
      </div>
      ${output}`;
  }

  #renderAddress(): TemplateResult {
    const onInput = (event: Event): void => {
      typeAddress(valueOf(event));
      this.#bench.redraw();
    };
    return html`<details ?open=${this.#wasPrivate}>
      <summary>${t('address')}</summary>
      <div class="field">
        <input
          id="address"
          aria-label=${t('address')}
          inputmode="url"
          dir="ltr"
          placeholder=${isOneFile() ? 'https://' : siteAddress()}
          .value=${live(typedAddress())}
          @input=${onInput}
        />
      </div>
    </details>`;
  }

  #renderLink(way: 'link' | 'iframe', { puzzle }: Coded, link: string): TemplateResult {
    if (link.length > (way === 'link' ? MAX_LINK_LENGTH : MAX_FRAME_LENGTH))
      return this.#offerFile(t('tooBigForLink'));
    if (way === 'iframe')
      return html`<p>${t('iframeHelp')}</p>
        ${this.#copyBox.render(t('iframeSnippet'), iframeSnippet(puzzle, link))}`;
    const hasQrCode = link.length <= MAX_QR_LENGTH;
    const open = html`<a class="button quiet" href=${link} target="_blank" rel="noopener"
      >${t('openLink')}</a
    >`;
    const enlarge = (): void => document.querySelector<HTMLDialogElement>('.large-qr')?.showModal();
    return html`<div class="stack no-print">
        ${this.#copyBox.render(t('link'), link, open)}
        ${
          hasQrCode
            ? html`<div class="row">
                  ${renderQrCode(link, t('qrCode'))}${madeButton(this.#bench, t('showLarge'), 'quiet', enlarge)}
                  ${madeButton(this.#bench, t('printQr'), 'quiet', () => void setTimeout(print))}
                </div>
                <dialog class="large-qr" aria-label=${t('qrCode')}>
                  ${renderQrCode(link, t('qrCode'))}
                  <form method="dialog"><button class="button">${gameText('close')}</button></form>
                </dialog>`
            : this.#offerFile(t('tooBigForQr'))
        }
      </div>
      ${
        hasQrCode
          ? html`<div class="poster">
              <h3 dir="auto">${puzzle.heading}</h3>
              ${renderQrCode(link, t('qrCode'))}
            </div>`
          : nothing
      }`;
  }

  /** A page holds one game: that of the preview. */
  #renderPage(address: string): unknown {
    const bench = this.#bench;
    const { shown } = bench.made;
    if (!shown) return html`<p class="warning">${t('nothingToPlay')}</p>`;
    const inFile = this.#codePlace === 'file';
    const places = [
      ['snippet', t('codeInSnippet')],
      ['file', t('codeInFile')],
    ] as const;
    const choose = (place: 'snippet' | 'file'): void => {
      this.#codePlace = place;
      bench.redraw();
    };
    const save = madeButton(
      bench,
      t('download', { name: CODE_FILE }),
      'quiet',
      (made) => made.shown && download(CODE_FILE, new Blob([made.shown.code], { type: 'text/plain' })),
    );
    const label = t('snippet', { game: gameText(GAMES[shown.puzzle.game].titleKey) });
    return html`${choices(t('codePlace'), places, this.#codePlace, choose)}
      <p>${inFile ? t('codeFileHelp', { name: CODE_FILE }) : t('snippetHelp')}</p>
      ${this.#copyBox.render(label, pageSnippet(shown.puzzle, address, inFile ? undefined : shown.code), inFile ? save : nothing)}
      <small>${t('snippetBlocked')}</small>`;
  }

  #offerFile(why: string): TemplateResult {
    return html`<div class="warning">
      <p>${why}</p>
      ${fileButton(this.#bench, 'quiet')}
    </div>`;
  }
}
