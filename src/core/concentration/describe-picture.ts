import type { Face, Picture } from './faces.js';
import { nameFromUrl, NO_NAME } from './own-pairs.js';

/** Only the letters and digits, without accents: `elephant-2` gives `éléphant` away. */
const plain = (text: string): string =>
  ` ${text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;

/** A cell such as `Save it as logo.png`, which reads as text up to its file name. */
const mayBeText = ({ image }: Picture): boolean => /^[^/]* /.test(image) && !/^data:/i.test(image);

/**
 * Words for a picture that do not give its partner away: its own alt text, or else its file's name.
 * `undefined` if there are none.
 * @param isMissing It did not load, so it may never have been a picture.
 */
export function describePicture(picture: Picture, partner: Face, isMissing = false): string | undefined {
  const { image, alt } = picture;
  const fileName = nameFromUrl(image);
  const partnerText = typeof partner === 'string' ? partner : undefined;
  if (![partnerText, fileName, NO_NAME].includes(alt)) return alt;
  if (isMissing && mayBeText(picture)) return image;
  const givesAway = partnerText !== undefined && plain(fileName).includes(plain(partnerText));
  return givesAway || fileName === NO_NAME ? undefined : fileName;
}
