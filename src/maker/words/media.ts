// A picture or a sound from the teacher's device, as a data URL that a puzzle can carry.
import { t } from '../language/translate.js';

/** The longer side of a picture: sharp on a card, and small in a code. */
const PICTURE_PIXELS = 320;
/** A few seconds of speech. A whole puzzle has 2 MB. */
const MAX_SOUND_KILOBYTES = 300;

/** @param backingFor Chooses a colour for the picture's clear parts. */
export async function readPicture(
  file: File,
  pixels = PICTURE_PIXELS,
  backingFor?: (image: ImageData) => string | undefined,
): Promise<string> {
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await picture
    .decode()
    .catch(() => Promise.reject(new Error(t('badPicture', { name: file.name }))))
    .finally(() => URL.revokeObjectURL(picture.src));
  const [width, height] = [picture.naturalWidth || pixels, picture.naturalHeight || pixels];
  // A drawing has no pixels to run out of.
  const scale = Math.min(file.type === 'image/svg+xml' ? Infinity : 1, pixels / Math.max(width, height));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error(t('badPicture', { name: file.name }));
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const putBehind = (fillStyle: string): void =>
    Object.assign(pen, { globalCompositeOperation: 'destination-over', fillStyle }).fillRect(
      0,
      0,
      canvas.width,
      canvas.height,
    );
  const backing = backingFor?.(pen.getImageData(0, 0, canvas.width, canvas.height));
  if (backing) putBehind(backing);
  const webp = canvas.toDataURL('image/webp', 0.75);
  if (webp.startsWith('data:image/webp')) return webp;
  // Safari cannot write WebP, and JPEG would turn clear parts black.
  putBehind('#fff');
  return canvas.toDataURL('image/jpeg', 0.75);
}

export async function readSound(file: File): Promise<string> {
  const { name, size, type } = file;
  if (size > MAX_SOUND_KILOBYTES * 1000) throw new Error(t('longSound', { name, max: MAX_SOUND_KILOBYTES }));
  const bytes = await file.arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''));
  await new OfflineAudioContext(1, 1, 44_100)
    .decodeAudioData(bytes)
    .catch(() => Promise.reject(new Error(t('badSound', { name }))));
  // Systems call a recording in WebM or Ogg a video.
  return `data:audio/${/\/([\w.+-]+)/.exec(type)?.[1] ?? 'mpeg'};base64,${base64}`;
}
