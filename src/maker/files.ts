import { GAMES } from '../core/games.js';
import { isInOldEncoding } from '../core/lists/code-pages.js';
import { decodeText } from '../core/lists/decode.js';
import { MAX_MEGABYTES } from '../core/lists/limits.js';
import { listProblemMessages } from '../core/lists/problem-messages.js';
import { isZip, MAX_WORKBOOK_BYTES, type Workbook } from '../core/workbook/cells.js';
import { loadScript } from '../site/scripts.js';

/** The longer side of a picture: sharp on a card, and small in a code. */
const PICTURE_PIXELS = 320;

const GAMES_WITH_PICTURES = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
  Object.values(GAMES).flatMap(({ title, maker }) => (maker.takesPictures ? title : [])),
);

/** A workbook, or the text of a list in `lang` or of a file that the maker made. */
export async function readListFile(file: File, lang: string): Promise<string | Workbook> {
  if (file.type.startsWith('image/'))
    throw new Error(
      `To add a picture, choose ${GAMES_WITH_PICTURES}, and use the Picture button in its row.`,
    );
  if (file.size > MAX_WORKBOOK_BYTES)
    throw new Error(`${file.name} is too big: a list can be ${MAX_MEGABYTES} MB at most.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const advice = `${file.name} is not a list that the maker can read. Save it as .xlsx, .csv or .txt, and open that.`;
  if (/\.(xls|ods|numbers|docx?|pdf|rtf)$/i.test(file.name) || /^(audio|video)\//.test(file.type))
    throw new Error(advice);
  if (/\.i?puz$/i.test(file.name))
    throw new Error(
      `${file.name} is a finished crossword, not a list. Put it on your site, and play it with <jordle-crossword src="${file.name}">.`,
    );
  if (!isZip(bytes)) {
    if (isInOldEncoding(bytes, lang)) throw new Error(listProblemMessages.listEncoding);
    return decodeText(bytes);
  }
  const { openWorkbook } = await loadScript<typeof import('./spreadsheet.js')>('spreadsheet');
  try {
    return openWorkbook(bytes, navigator.language);
  } catch (error) {
    throw error instanceof RangeError ? error : new Error(advice, { cause: error });
  }
}

/** A picture, scaled down, as a data URL. */
export async function readPicture(file: File): Promise<string> {
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await picture
    .decode()
    .catch(() =>
      Promise.reject(
        new Error(`${file.name} is not a picture that this browser can read. Try a JPEG or PNG.`),
      ),
    )
    .finally(() => URL.revokeObjectURL(picture.src));
  const { naturalWidth: width, naturalHeight: height } = picture;
  const scale = Math.min(1, PICTURE_PIXELS / Math.max(width, height));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const webp = canvas.toDataURL('image/webp', 0.75);
  if (webp.startsWith('data:image/webp')) return webp;
  // Safari cannot write WebP, and JPEG would turn clear parts black.
  Object.assign(pen, { globalCompositeOperation: 'destination-over', fillStyle: '#fff' }).fillRect(
    0,
    0,
    canvas.width,
    canvas.height,
  );
  return canvas.toDataURL('image/jpeg', 0.75);
}
