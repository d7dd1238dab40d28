// What holds for all of a list's games: their language and their colours.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Field } from '../../core/definition/form.js';
import { t } from '../language/translate.js';
import { renderField, valueOf } from '../ui/controls.js';
import type { Workbench } from '../workbench.js';
import { menus } from './menus.js';
import { colorIn, colorsOf, contrastWarnings, PALETTE, themesOf } from './palette.js';

const lookFields = (): Field[] => [
  { name: 'lang', label: t('lang'), options: menus().interfaceLanguages },
  {
    name: 'theme',
    label: t('theme'),
    options: [
      ['', t('themeAuto')],
      ['light', t('themeLight')],
      ['dark', t('themeDark')],
    ],
  },
  { name: 'skipWelcome', label: t('skipWelcome'), type: 'checkbox' },
];

export function renderLook(bench: Workbench): TemplateResult {
  const { list, made } = bench;
  const [theme] = themesOf(list);
  const games = [...made.games, bench.shownGame];
  return html`<details>
    <summary>${t('look')}</summary>
    <div class="folded">
      <div class="fields">
        ${lookFields().map((field) => renderField(field, list.settings, (value) => bench.set(field.name, value)))}
      </div>
      <fieldset class="colors">
        <legend>${t('colors')}</legend>
        ${colorsOf(games).map(
          (name) =>
            html`<label>
              <input
                type="color"
                .value=${live(colorIn(list, name, theme).replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3'))}
                @input=${(event: Event) => bench.change({ colors: { ...bench.list.colors, [name]: valueOf(event) } })}
              />${t(PALETTE[name][0])}
            </label>`,
        )}
      </fieldset>
      ${list.colors.surface ? html`<small>${t('backgroundDecides')}</small>` : nothing}
      <div role="status">
        ${contrastWarnings(list, games).map((warning) => html`<p class="warning">${warning}</p>`)}
      </div>
      ${Object.keys(list.colors).length ? html`<div class="row"><button class="button quiet" @click=${() => bench.change({ colors: {} })}>${t('usualColors')}</button></div>` : nothing}
    </div>
  </details>`;
}
