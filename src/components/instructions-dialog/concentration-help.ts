import { html, type TemplateResult } from 'lit';
import type { helpMessages } from '../../i18n/en/help.js';
import type { Translate } from '../../i18n/format.js';

const RULES = ['helpMemorize', 'helpPick', 'helpMatch', 'helpPlayers', 'helpArrows'] as const;

export const concentrationHelp = (t: Translate<typeof helpMessages>): TemplateResult =>
  html`<ul>
    ${RULES.map((key) => html`<li>${t(key)}</li>`)}
  </ul>`;
