import { contrast } from '../../core/colors.js';
import { PALETTE } from './palette.js';

const [, LIGHT, DARK = LIGHT] = PALETTE.surface;
/** What WCAG asks of a graphic. */
const MIN_CONTRAST = 3;

/** A logo is shown on light and on dark. If its ink would vanish on one, this gives the other to put behind it. */
export function backingFor({ data }: ImageData): string | undefined {
  const sums = [0, 0, 0];
  let ink = 0;
  for (let at = 0; at < data.length; at += 4) {
    ink += data[at + 3];
    sums.forEach((_, channel) => (sums[channel] += data[at + channel] * data[at + 3]));
  }
  if (!ink) return undefined;
  const mean = `#${sums
    .map((sum) =>
      Math.round(sum / ink)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
  if (contrast(mean, DARK) < MIN_CONTRAST) return LIGHT;
  return contrast(mean, LIGHT) < MIN_CONTRAST ? DARK : undefined;
}
