import { html, type TemplateResult } from 'lit';
import { encode } from 'uqr';

/** The most that a QR code holds, at its lowest level of error correction. */
export const MAX_QR_LENGTH = 2953;
/** A phone reads a code off a screen when its squares are about this many pixels wide. */
const SQUARE_PIXELS = 4;

let last: { link: string; size: number; path: string } | undefined;

/** Encoding is slow, and a page may draw again at every key. */
export function renderQrCode(link: string, label: string): TemplateResult {
  if (last?.link !== link) {
    const { data, size } = encode(link, { ecc: 'L', border: 4 });
    last = {
      link,
      size,
      path: data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
    };
  }
  const { size, path } = last;
  return html`<svg
    class="qr"
    role="img"
    aria-label=${label}
    width=${size * SQUARE_PIXELS}
    .style=${`--_squares:${size}px`}
    viewBox="0 0 ${size} ${size}"
    shape-rendering="crispEdges"
  >
    <rect width=${size} height=${size} fill="#fff"></rect>
    <path d=${path} fill="#000"></path>
  </svg>`;
}
