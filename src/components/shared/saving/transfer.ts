import { html, type TemplateResult } from 'lit';
import type { GameHost } from '../game-host.js';
import { createRecord, type Part, parseRecord, type Stamped } from '../../../core/saves/record.js';
import type { SeriesStore } from '../../../core/saves/series-store.js';
import { transferMessages } from '../../../i18n/en/transfer.js';
import { download } from '../../../platform/download.js';

/** Far more than a lifetime of results. */
const MAX_FILE_BYTES = 10_000_000;

interface Saving<Result, Saved extends Stamped> {
  readonly series: SeriesStore<Result, Saved>;
  write(part: Part<Result, Saved>): Promise<boolean>;
  restore(): void;
}

/** Export and import of a series' results. Saved games stay on their device. */
export class Transfer<Result, Saved extends Stamped> {
  #outcome: keyof typeof transferMessages | undefined;
  #otherSeries = '';
  readonly #host: GameHost;
  readonly #saving: Saving<Result, Saved>;

  constructor(host: GameHost, saving: Saving<Result, Saved>) {
    this.#host = host;
    this.#saving = saving;
  }

  render(): TemplateResult {
    const t = this.#host.localizer.for(transferMessages);
    return html`<h3>${t('transfer')}</h3>
      <div class="buttons">
        <button class="pill quiet" @click=${this.#export}>${t('export')}</button>
        <button class="pill quiet" @click=${() => this.#host.find('[type=file]')?.click()}>
          ${t('import')}
        </button>
        <input type="file" accept=".json,application/json" hidden @change=${this.#import} />
      </div>
      <p role="status">${this.#outcome && t(this.#outcome, { series: this.#otherSeries })}</p>`;
  }

  readonly #export = (): void => {
    const { key, record } = this.#saving.series;
    const text = JSON.stringify({ ...createRecord(), series: key, results: record.results });
    download(`${this.#host.game}-statistics.json`, new Blob([text], { type: 'application/json' }));
  };

  readonly #import = async (event: Event): Promise<void> => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    const text = file.size > MAX_FILE_BYTES ? '' : await file.text().catch(() => '');
    input.value = '';
    this.#outcome = await this.#merge(text);
    this.#host.update();
  };

  async #merge(text: string): Promise<keyof typeof transferMessages> {
    const record = parseRecord(text, this.#saving.series.format);
    if (typeof record === 'string') return record === 'newer' ? 'importNewer' : 'importDamaged';
    const { series } = record as { series?: unknown };
    if (typeof series !== 'string') return 'importDamaged';
    this.#otherSeries = series.slice(0, 100);
    if (series !== this.#saving.series.key) return 'importOther';
    const saved = this.#saving.write({ results: record.results });
    // The file may hold today's result.
    this.#saving.restore();
    return (await saved) ? 'imported' : 'importNotSaved';
  }
}
