import { html, nothing } from 'lit';
import type { Entry } from '../../core/lists/entry.js';
import { entryMessages } from '../../i18n/en/entry.js';
import type { GameHost } from './game-host.js';

/** What a list keeps for when its word is over. A link may come from a stranger, so it names its site. */
export function renderAbout(host: GameHost, { also, note, link }: Entry): unknown {
  const t = host.localizer.for(entryMessages);
  const site = link && /^https?:/i.test(link) && URL.canParse(link) && new URL(link).hostname;
  if (!also?.length && !note && !site) return nothing;
  return html`<p class="about" part="about" tabindex="0">
    ${also?.length ? html`<span>${t('alsoRight', { words: `\u2068${also.join(', ')}\u2069` })}</span>` : nothing}
    ${note ? html`<span dir="auto">${note}</span>` : nothing}
    ${site ? html`<a href=${link} target="_blank" rel="noopener noreferrer">${t('readMore', { site })}</a>` : nothing}
  </p>`;
}
