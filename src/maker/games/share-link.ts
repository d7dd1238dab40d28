import { isShareLink } from '../../core/codes/extras.js';
import { MAX_TEXT } from '../../core/codes/fields.js';

/** A typed address as a code takes it. `example.org/puzzle` will do. */
export function toShareLink(typed = ''): string | undefined {
  const text = typed.trim();
  const link = /^[\w-]+(\.[\w-]+)+([/?#]|$)/.test(text) ? `https://${text}` : text;
  return link.length <= MAX_TEXT && isShareLink(link) ? link : undefined;
}
