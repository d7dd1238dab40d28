import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { t } from '../language/translate.js';
import { renderText } from './clues.js';
import { fitToPaper } from './fit.js';
import type { PupilLanguage } from './pupil-language.js';
import type { Sheet } from './sheet.js';

/** The pupils' pages, and then the keys, so that the pages to copy are together. */
export function renderPages(
  sheets: readonly Sheet[],
  { lang, dir, say }: PupilLanguage,
  title: string,
  hasKey: boolean,
): TemplateResult {
  const renderPage = (
    { name, version }: Sheet,
    look: string,
    notes: string[],
    body: unknown,
  ): TemplateResult =>
    html`<div class="sheet ${look}" lang=${lang} dir=${dir}>
      <div class="sheet-top">
        <h3>${renderText(title || name)}</h3>
        <p>${[...(title ? [name] : []), ...notes].join(' · ')} <b class="sheet-version">${version}</b></p>
      </div>
      ${body}
    </div>`;
  const renderParts = (sheet: Sheet): TemplateResult[] =>
    sheet.parts.map((part, at, { length }) =>
      renderPage(
        sheet,
        '',
        length > 1 ? [`${at + 1}/${length}`] : [],
        html`<p class="sheet-name">${say('sheetName')}</p>
          <p class="sheet-instruction">${sheet.instruction}</p>
          ${part}`,
      ),
    );
  const renderKey = (sheet: Sheet): TemplateResult =>
    renderPage(sheet, 'answer-key', [say('sheetKey')], sheet.key);
  return html`<div
    class="sheets"
    role="group"
    aria-label=${t('sheetPreview')}
    tabindex="0"
    ${ref((element) => element && fitToPaper(element))}
  >
    ${sheets.flatMap(renderParts)} ${hasKey ? sheets.map(renderKey) : nothing}
  </div>`;
}
