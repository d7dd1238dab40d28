import { html, type TemplateResult } from 'lit';
import { download } from '../../platform/download.js';
import { t } from '../language/translate.js';
import type { Made } from '../made.js';
import type { Workbench } from '../workbench.js';
import { fileNameOf, madeButton } from './downloads.js';

const PLUGIN = 'jordle-wordpress.zip';

/** The plug-in, and this puzzle as a file that the maker inside it opens. */
export function renderWordPress(bench: Workbench): TemplateResult {
  const save = (made: Made): void =>
    made.handOut &&
    download(`${fileNameOf(made)}.txt`, new Blob([made.handOut.code], { type: 'text/plain' }));
  return html`<p>${t('wordPressHelp')}</p>
    <div class="row">
      <a class="button" href=${PLUGIN} download>${t('downloadPlugin')}</a>
      ${madeButton(bench, t('downloadForPlugin'), 'quiet', save)}
    </div>`;
}
