import { html, type TemplateResult } from 'lit';
import { download } from '../../platform/download.js';
import type { VersionName } from '../../site/scorm/versions.js';
import { t } from '../language/translate.js';
import type { Made } from '../made.js';
import { choices } from '../ui/controls.js';
import type { Workbench } from '../workbench.js';
import { fileNameOf, madeButton } from './downloads.js';
import { scormPackage } from './scorm-package.js';

const VERSION_NAMES = [
  ['1.2', 'SCORM 1.2'],
  ['2004', 'SCORM 2004'],
] as const;

/** The way to hand a puzzle out through an LMS. */
export class GradebookPanel {
  readonly #bench: Workbench;
  #version: VersionName = '1.2';

  constructor(bench: Workbench) {
    this.#bench = bench;
  }

  render(): TemplateResult {
    const choose = (version: VersionName): void => {
      this.#version = version;
      this.#bench.redraw();
    };
    return html`<p>${t('gradebookHelp')}</p>
      ${choices(t('scormVersion'), VERSION_NAMES, this.#version, choose)}
      <p>${t('scormVersionHelp')}</p>
      <div class="row">${madeButton(this.#bench, t('downloadScorm'), '', (made) => this.#save(made))}</div>`;
  }

  async #save(made: Made): Promise<void> {
    const version = this.#version;
    if (made.handOut)
      download(`${fileNameOf(made)}-scorm-${version}.zip`, await scormPackage(made.handOut.puzzle, version));
  }
}
