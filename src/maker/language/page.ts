import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { english } from '../../i18n/maker/messages.js';
import { recall, remember } from '../preferences.js';
import { valueOf } from '../ui/controls.js';
import { language, LANGUAGES, t, useLanguage } from './translate.js';

const isKey = (key = ''): key is keyof typeof english => Object.hasOwn(english, key);

/** Puts the page itself in the language that was chosen, or else in the browser's. Its texts are marked with `data-text`. */
export function translatePage(chosen = recall('language')): void {
  useLanguage(chosen ? [chosen] : navigator.languages);
  Object.assign(document.documentElement, { lang: language(), dir: language() === 'ar' ? 'rtl' : 'ltr' });
  for (const element of document.querySelectorAll<HTMLElement>('[data-text]')) {
    const key = element.dataset.text;
    if (key && isKey(key)) element.textContent = t(key);
  }
  document.title = `${document.querySelector('h1')?.textContent} · Jordle`;
}

/** Each language is named in itself. */
export function renderLanguageChoice(onChange: () => void): TemplateResult {
  const choose = (event: Event): void => {
    remember('language', valueOf(event));
    translatePage(valueOf(event));
    onChange();
  };
  const nameOf = (tag: string): string => new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  return html`<div class="field language">
    <select aria-label=${t('makerLanguage')} @change=${choose}>
      ${LANGUAGES.map((tag) => html`<option value=${tag} lang=${tag} .selected=${live(tag === language())}>${nameOf(tag)}</option>`)}
    </select>
  </div>`;
}
