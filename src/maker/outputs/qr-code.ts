import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

/** The standard goes to 2,953 bytes, but past this a phone no longer reads it from across a room. */
export const MAX_QR_LENGTH = 1200;

let last: { link: string; picture: TemplateResult } | undefined;

/** Encoding is slow, and the maker draws again at every key. */
export function renderQrCode(link: string): TemplateResult {
  if (last?.link !== link) last = { link, picture: draw(link) };
  return last.picture;
}

function draw(link: string): TemplateResult {
  const { data, size } = encode(link, { ecc: 'L', border: 4 });
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return html`<svg
    class="qr"
    role="img"
    aria-label="QR code of the link"
    viewBox="0 0 ${size} ${size}"
    shape-rendering="crispEdges"
  >
    <rect width=${size} height=${size} fill="#fff"></rect>
    <path d=${path} fill="#000"></path>
  </svg>`;
}
