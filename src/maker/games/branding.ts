// A publisher's own marks on the games: a logo, a welcome picture and an address in shared results.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_TEXT } from '../../core/codes/fields.js';
import { t } from '../language/translate.js';
import { fileButton, focusSoon, valueOf } from '../ui/controls.js';
import { readPicture } from '../words/media.js';
import type { Workbench } from '../workbench.js';
import { backingFor } from './logo-backing.js';
import { toShareLink } from './share-link.js';

/** The longer side, in pixels. */
const PICTURES = { logo: 320, welcomeImage: 900 } as const;

function renderPicture(bench: Workbench, name: keyof typeof PICTURES): TemplateResult {
  const { id, settings } = bench.list;
  const picture = settings[name];
  const add = ([file]: File[]): Promise<void> =>
    bench.attempt(async () => {
      const added = await readPicture(file, PICTURES[name], name === 'logo' ? backingFor : undefined);
      if (id === bench.list.id) bench.set(name, added);
    });
  const remove = (): void => {
    bench.set(name, '');
    focusSoon(`#${name} input`);
  };
  return html`<fieldset id=${name} class="picture">
    <legend>${t(name)}</legend>
    <div class="row">
      ${picture?.startsWith('data:') ? html`<img src=${picture} alt=${t(name)} />` : nothing}
      ${fileButton(t('choosePicture'), 'image/*', add, 'button quiet small')}
      ${picture ? html`<button class="button quiet small" @click=${remove}>${t('dropPicture')}</button>` : nothing}
    </div>
  </fieldset>`;
}

export function renderBranding(bench: Workbench): TemplateResult {
  const typed = bench.list.settings.shareLink ?? '';
  const isBad = Boolean(typed.trim()) && !toShareLink(typed);
  const onToggle = ({ newState }: ToggleEvent): void => {
    bench.showsBranding = newState === 'open';
    bench.redraw();
  };
  return html`<details .open=${bench.showsBranding} @toggle=${onToggle}>
    <summary>${t('branding')}</summary>
    <div class="folded">
      <div class="fields">${renderPicture(bench, 'logo')}${renderPicture(bench, 'welcomeImage')}</div>
      <div class="field">
        <label for="shareLink">${t('shareLink')}</label>
        <input
          id="shareLink"
          inputmode="url"
          dir="ltr"
          placeholder="https://"
          aria-describedby="shareLink-help"
          aria-invalid=${isBad}
          .value=${live(typed)}
          @input=${(event: Event) => bench.set('shareLink', valueOf(event))}
        />
        <small id="shareLink-help">${t(isBad ? 'badShareLink' : 'shareLinkHelp', { max: MAX_TEXT })}</small>
      </div>
    </div>
  </details>`;
}
