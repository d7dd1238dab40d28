import { isAnkiExport, readAnki } from './anki.js';
import { isInOldEncoding, isMisread } from './code-pages.js';
import { decodeText } from './decode.js';
import { readJson } from './json.js';
import { isTooLarge, MAX_BYTES, MAX_MEGABYTES } from './limits.js';
import { readPlainText } from './plain-text.js';
import { type ListProblemCode, refuseList } from './problems.js';
import { WORD_RULES } from './rules.js';
import type { ListProblem, ReadList, ReadOptions } from './types.js';
import { isWebPage } from './web-page.js';

export type { ListProblem, ReadList };

/** What a file is, if it was given in place of a list. */
function explainWrongFile(text: string): ListProblemCode | undefined {
  const start = text.slice(0, 2000).trimStart();
  if (isWebPage(start)) return 'listIsPage';
  const controls = start.replace(/[^\p{Cc}]|[\t-\r]/gu, '').length;
  if (/^(%PDF-|\{\\rtf|PK\p{Cc}{2}(?<!\s))/u.test(start) || controls > 4 + start.length / 50)
    return 'listNotText';
  return undefined;
}

/** A separator as it is typed in a form or a shell, where a tab and a new line are spelled out. */
const readMark = (mark?: string): string | undefined =>
  mark?.replace(/^tab$|\\t/g, '\t').replaceAll('\\n', '\n') || undefined;

/** Reads a list from its text or its file's bytes, and keeps each entry's line. */
export function readList(input: string | Uint8Array | ArrayBuffer, given?: Partial<ReadOptions>): ReadList {
  if (typeof input !== 'string' && typeof input?.byteLength !== 'number')
    throw new TypeError('A word list must be a string, a Uint8Array or an ArrayBuffer.');
  if (typeof input === 'string' ? isTooLarge(input) : input.byteLength > MAX_BYTES)
    return refuseList('listTooLarge', { max: MAX_MEGABYTES });
  const { lang = 'en' } = given ?? {};
  if (typeof input !== 'string' && isInOldEncoding(new Uint8Array(input), lang))
    return refuseList('listEncoding');
  const decoded = typeof input === 'string' ? input : decodeText(new Uint8Array(input));
  if (isMisread(decoded, lang)) return refuseList('listEncoding');
  const text = decoded.replaceAll('\ufeff', '').replace(/\r\n?|[\u2028\u2029]/g, '\n');
  const wrong = explainWrongFile(text);
  if (wrong) return refuseList(wrong);
  const isJson = /^(\[\s*["[\]{]|\[\s*\d+\s*,|\{\s*["}])/.test(text.trimStart());
  const options = {
    rules: WORD_RULES,
    ...given,
    separator: readMark(given?.separator),
    rowSeparator: readMark(given?.rowSeparator),
  };
  if (isJson) return readJson(text, options);
  return isAnkiExport(text) ? readAnki(text, options) : readPlainText(text, options);
}
