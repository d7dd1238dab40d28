import { isInOldEncoding } from '../../core/lists/code-pages.js';
import { decodeText } from '../../core/lists/decode.js';
import { MAX_MEGABYTES } from '../../core/lists/limits.js';
import { isZip, MAX_WORKBOOK_BYTES, type Workbook } from '../../core/workbook/cells.js';
import { loadScript } from '../../site/scripts.js';
import { gameText, t } from '../language/translate.js';

export const tooBig = (name: string): Error => new Error(t('fileTooBig', { name, max: MAX_MEGABYTES }));

/** What a workbook has thrown, in the teacher's language. */
export const explainWorkbook = (error: unknown, name: string): Error =>
  error instanceof RangeError ? tooBig(name) : new Error(t('fileUnreadable', { name }), { cause: error });

/** A workbook, or the text of a list in `lang` or of a file that the maker made. */
export async function readListFile(file: File, lang: string): Promise<string | Workbook> {
  const { name, type, size } = file;
  if (/^(image|audio)\//.test(type)) throw new Error(t('fileIsMedia'));
  if (/\.i?puz$/i.test(name)) throw new Error(t('fileIsCrossword', { name }));
  if (/\.(xls|ods|numbers|docx?|pdf|rtf)$/i.test(name) || type.startsWith('video/'))
    throw new Error(t('fileUnreadable', { name }));
  if (size > MAX_WORKBOOK_BYTES) throw tooBig(name);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (!isZip(bytes)) {
    if (isInOldEncoding(bytes, lang)) throw new Error(gameText('listEncoding'));
    return decodeText(bytes);
  }
  const { openWorkbook } = await loadScript<typeof import('../spreadsheet.js')>('spreadsheet').catch(() =>
    Promise.reject(new Error(gameText('loadFailed'))),
  );
  try {
    return openWorkbook(bytes, navigator.language);
  } catch (error) {
    throw explainWorkbook(error, name);
  }
}
