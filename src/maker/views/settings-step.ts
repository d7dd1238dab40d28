import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LOOK_FIELDS, ruleFields } from '../fields.js';
import { colorIn, colorsOf, contrastWarnings, PALETTE, themesOf } from '../palette.js';
import type { Workbench } from '../workbench.js';
import { renderField, valueOf } from './controls.js';

function renderColors(bench: Workbench): TemplateResult {
  const { draft } = bench;
  const [theme] = themesOf(draft);
  return html`<fieldset class="colors">
      <legend>Colours</legend>
      ${colorsOf(draft.game).map(
        (name) =>
          html`<label>
            <input
              type="color"
              .value=${live(colorIn(draft, name, theme).replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3'))}
              @input=${(event: Event) => bench.change({ colors: { ...bench.draft.colors, [name]: valueOf(event) } }, true)}
            />${PALETTE[name][0]}
          </label>`,
      )}
    </fieldset>
    ${draft.colors.surface ? html`<small>With this background the game is always ${theme}.</small>` : nothing}
    <div role="status">
      ${contrastWarnings(draft).map((warning) => html`<p class="warning">${warning}</p>`)}
    </div>
    ${
      Object.keys(draft.colors).length
        ? html`<div class="row">
            <button class="button quiet" @click=${() => bench.change({ colors: {} })}>
              Use the usual colours
            </button>
          </div>`
        : nothing
    }`;
}

function renderSeriesNote(bench: Workbench): unknown {
  const { earlier } = bench.seriesNames;
  if (earlier === undefined) return nothing;
  return html`<div class="row">
    <small>This is another list, so its players start with no statistics or streak.</small>
    <button class="button quiet" @click=${() => bench.set('series', earlier)}>
      Keep those of the list before
    </button>
  </div>`;
}

export const renderSettingsStep = (bench: Workbench): TemplateResult =>
  html`<section aria-labelledby="settings-title">
    <h2 id="settings-title"><span class="step">2</span> Rules and look</h2>
    <div class="fields">
      ${ruleFields(bench.draft, bench.list.entries).map((field) => renderField(bench, field))}
    </div>
    ${renderSeriesNote(bench)}
    <hr />
    <div class="fields">${LOOK_FIELDS.map((field) => renderField(bench, field))}</div>
    ${renderColors(bench)}
  </section>`;
