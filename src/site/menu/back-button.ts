import { css, html, LitElement, type TemplateResult } from 'lit';
import { icon } from '../../components/shared/icons.js';
import { controlStyles } from '../../components/shared/styles/controls.styles.js';
import { define } from '../../platform/define.js';

const MENU_ICON = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';

/** The way back to the menu: an icon in a game's `tools` slot, and a named button in its `finish` slot. */
export class BackButton extends LitElement {
  static override styles = [
    controlStyles,
    css`
      :host([slot='tools']) {
        display: contents;
      }
      :host([slot='finish']) {
        display: block;
      }
      .icon {
        position: relative;
        vertical-align: middle;
      }
      .named {
        display: flex;
        gap: 0.5em;
        align-items: center;
        min-height: 2.5em;
        margin: 0.375em auto 0;
        padding: 0 1.25em;
        border-color: var(--_line);
        border-radius: 2em;
        font-weight: 700;
      }
    `,
  ];

  #label = '';

  set label(label: string) {
    this.#label = label;
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    return this.slot === 'tools'
      ? html`<button class="icon" title=${this.#label} aria-label=${this.#label}>${icon(MENU_ICON)}</button>`
      : html`<button class="named">${icon(MENU_ICON)}${this.#label}</button>`;
  }
}

define('jordle-menu-button', BackButton);
