import { html, nothing, type TemplateResult } from 'lit';

export const RESTART_ICON = 'M4.5 12a8 8 0 1 0 3-6.2L4.5 8.5M4.5 4v4.5H9';
export const HELP_ICON = 'M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2M12 17h.01';

export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;

export const iconButton = (
  label: string,
  path: string,
  action: () => unknown,
  part?: string,
  expanded?: boolean,
): TemplateResult =>
  html`<button
    class="icon"
    part=${part ?? nothing}
    title=${label}
    aria-expanded=${expanded ?? nothing}
    @click=${action}
  >
    ${icon(path)}<span class="unseen">${label}</span>
  </button>`;
