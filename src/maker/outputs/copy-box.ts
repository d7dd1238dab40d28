import { html, nothing, type TemplateResult } from 'lit';
import { copyText } from '../../platform/share.js';
import { t } from '../language/translate.js';
import type { Workbench } from '../workbench.js';

const box = (): HTMLTextAreaElement | null => document.querySelector('#output');

/** A text to hand out, with a button that copies it. */
export class CopyBox {
  readonly #bench: Workbench;
  #copied?: { text: string; worked: boolean };

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  render(label: string, text: string, more: unknown = nothing): TemplateResult {
    const copied = this.#copied?.text === text ? this.#copied : undefined;
    return html`<div class="field">
        <label for="output">${label}</label>
        <textarea
          id="output"
          class="code"
          rows="3"
          dir="ltr"
          readonly
          .value=${text}
          @focus=${this.#select}
        ></textarea>
      </div>
      <div class="row">
        <button class="button" @click=${this.#copy}>${t('copy')}</button>${more}
        <span role="status">${copied && t(copied.worked ? 'copied' : 'copyByHand')}</span>
      </div>`;
  }

  /** The box may be a moment behind the last key. It is drawn by the time that this resolves. */
  async #catchUp(): Promise<void> {
    if (this.#bench.isBehind) await this.#bench.settle().then(() => Promise.resolve());
  }

  readonly #select = async (): Promise<void> => {
    await this.#catchUp();
    box()?.select();
  };

  readonly #copy = async (): Promise<void> => {
    await this.#catchUp();
    const text = box()?.value;
    if (!text) return;
    this.#copied = { text, worked: await copyText(text) };
    if (!this.#copied.worked) box()?.select();
    this.#bench.redraw();
  };
}
