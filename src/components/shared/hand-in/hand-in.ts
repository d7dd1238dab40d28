import { html, LitElement, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { GameName } from '../../../core/games.js';
import type { Result } from '../../../core/results/result.js';
import { encodeResult, MAX_NAME_LENGTH } from '../../../core/results/result-code.js';
import { codeMessages } from '../../../i18n/en/codes.js';
import { handInMessages } from '../../../i18n/en/hand-in.js';
import { resultMessages } from '../../../i18n/en/results.js';
import { transferMessages } from '../../../i18n/en/transfer.js';
import type { Translate } from '../../../i18n/format.js';
import { define } from '../../../platform/define.js';
import { download, toFileName } from '../../../platform/download.js';
import { copyText, selectAll } from '../../../platform/share.js';
import { renderDialog, syncDialog } from '../dialog.js';
import { icon } from '../icons.js';
import { MAX_QR_LENGTH, renderQrCode } from '../qr-code.js';
import { controlStyles } from '../styles/controls.styles.js';
import { dialogStyles } from '../styles/dialog.styles.js';
import { panelStyles } from '../styles/panel.styles.js';
import { handInStyles } from './hand-in.styles.js';
import { resultLink } from './result-link.js';

export const OFFER_MESSAGES = { ...codeMessages, ...resultMessages, ...transferMessages, ...handInMessages };

const HAND_IN_ICON = 'M4 14v6h16v-6M12 15V4M7.5 8.5L12 4l4.5 4.5';

export interface Offer {
  readonly t: Translate<typeof OFFER_MESSAGES>;
  readonly results: () => readonly Result[];
  readonly wordLang?: string;
  readonly reportUrl?: string | null;
  /** Where there may be several games. */
  readonly titleOf?: (game: GameName) => string;
}

/** What is typed here is the pupil's name, which neither the game nor the page's listeners should hear. */
const KEPT_EVENTS = [
  'keydown',
  'keypress',
  'keyup',
  'beforeinput',
  'input',
  'compositionupdate',
  'compositionend',
];

/**
 * A button, and the dialog that turns a name and results into a link. The name is dropped when it closes.
 * @internal
 */
class HandIn extends LitElement {
  static override styles = [controlStyles, dialogStyles, panelStyles, handInStyles];
  static override properties: PropertyDeclarations = {
    offer: { attribute: false },
    compact: { type: Boolean },
  };

  declare offer: Offer | undefined;
  /** The button is an icon, for a title bar. */
  declare compact: boolean;

  #open?: { results: readonly Result[]; name?: string; link?: string; status?: string };

  constructor() {
    super();
    for (const type of KEPT_EVENTS)
      this.addEventListener(type, (event) => this.#open && event.stopPropagation());
  }

  readonly show = (): void => {
    this.#open ??= { results: this.offer?.results() ?? [] };
    this.requestUpdate();
    void this.updateComplete.then(() => this.renderRoot.querySelector('input')?.focus());
  };

  readonly #close = (): void => {
    // Closing it first hands the focus back to where it came from.
    syncDialog(this.renderRoot.querySelector('dialog'), false);
    this.#open = undefined;
    this.requestUpdate();
  };

  protected override render(): unknown {
    const { offer, compact } = this;
    if (!offer) return nothing;
    const { t } = offer;
    const [title, open] = [t('handIn'), this.#open];
    const body = open && [
      open.link ? this.#renderLink(offer, open.link) : this.#renderForm(offer, open.results),
      html`<p role="status">${open.status}</p>`,
    ];
    return html`<button
        class=${compact ? 'icon' : 'pill'}
        title=${compact ? title : nothing}
        @click=${this.show}
      >
        ${icon(HAND_IN_ICON)}<span class=${compact ? 'unseen' : nothing}>${title}</span>
      </button>
      ${open ? renderDialog({ title, closeLabel: t('close'), body, onClose: this.#close }) : nothing}`;
  }

  protected override updated(): void {
    if (this.#open) syncDialog(this.renderRoot.querySelector('dialog'), true);
  }

  #renderForm({ t, titleOf }: Offer, results: readonly Result[]): TemplateResult {
    // In mid-game, a score would tell which of a crossword's words are right.
    const renderResult = ({ game, heading, completed, score, total }: Result): TemplateResult =>
      html`<li>
        <bdi>${titleOf?.(game) ?? heading}</bdi
        ><b dir="auto">${completed ? `${score}/${total}` : t('unfinished')}</b>
      </li>`;
    return html`<ul>
        ${results.map(renderResult)}
      </ul>
      <form @submit=${this.#makeLink}>
        <label
          >${t('yourName')}<input
            required
            pattern=".*\\S.*"
            maxlength=${MAX_NAME_LENGTH}
            dir="auto"
            autocomplete="off"
            autocapitalize="words"
            spellcheck="false"
        /></label>
        <button class="pill">${t('makeLink')}</button>
      </form>`;
  }

  #renderLink({ t }: Offer, link: string): TemplateResult {
    const copy = async (): Promise<void> => {
      const hasWorked = await copyText(link);
      this.#say(t(hasWorked ? 'copied' : 'copyByHand'));
      if (!hasWorked) this.renderRoot.querySelector('textarea')?.focus();
    };
    const save = (): void =>
      download(`${toFileName(this.#open?.name ?? '')}.txt`, new Blob([`${link}\n`], { type: 'text/plain' }));
    return html`<label
        >${t('handInHelp')}<textarea
          readonly
          rows="1"
          dir="ltr"
          .value=${link}
          @focus=${selectAll}
        ></textarea>
      </label>
      <div class="buttons">
        <button class="pill" value="copy" @click=${copy}>${t('copyLink')}</button>
        <button class="pill quiet" @click=${save}>${t('saveFile')}</button>
      </div>
      ${link.length <= MAX_QR_LENGTH ? renderQrCode(link, t('qrCode')) : nothing}`;
  }

  #say(status: string): void {
    if (this.#open) this.#open.status = status;
    this.requestUpdate();
  }

  readonly #makeLink = async (event: Event): Promise<void> => {
    event.preventDefault();
    const [open, { offer }] = [this.#open, this];
    const name = this.renderRoot.querySelector('input')?.value.trim();
    if (!open || !offer || !name) return;
    try {
      const code = await encodeResult({ name, results: open.results, wordLang: offer.wordLang });
      Object.assign(open, { name, link: resultLink(code, offer.reportUrl) });
      this.#say('');
    } catch {
      return this.#say(offer.t('codeTooBig'));
    }
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('[value=copy]')?.focus();
  };
}

define('jordle-hand-in', HandIn);

declare global {
  interface HTMLElementTagNameMap {
    'jordle-hand-in': HandIn;
  }
}
