import { html, nothing } from 'lit';
import type { Entry } from '../../core/lists/entry.js';
import type { Media } from '../shared/media.js';

/** A clue of more characters is set smaller. */
const LONG_CLUE = 90;

/** Draws what a word is guessed from: its picture, its sound, its clue and its remark. */
export function renderClue(entry: Entry, media: Media, sound: unknown, id: string): unknown {
  const { picture, text } = media.clueOf(entry);
  const { remark } = entry;
  const hasLine = sound || text || remark;
  if (!picture && !hasLine) return undefined;
  const className = picture ? 'picture' : text.length > LONG_CLUE ? 'long' : nothing;
  // The build drops a plain space at the edge of a template.
  // prettier-ignore
  return html`<p part="clue" id=${id} class=${className} dir="auto" tabindex=${hasLine ? 0 : nothing}>${
    picture}${sound}${picture && text ? html`<span>${text}</span>` : text}${
    remark ? html`${' '}<bdi part="remark" class="remark">(${remark})</bdi>` : nothing}</p>`;
}
