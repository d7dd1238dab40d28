// Old spreadsheets save text in the code page of their language, which the file does not name.
import { decodeAs, decodeText, decodeUnicode } from './decode.js';

const LATIN_PAGES = {
  'windows-1250': 'cs sk pl hu sl hr bs ro',
  'windows-1254': 'tr az',
  'windows-1257': 'lt lv et',
  'windows-1258': 'vi',
};
const OTHER_PAGES = {
  'windows-1251': 'ru uk be bg mk sr kk',
  'windows-1253': 'el',
  'windows-1255': 'he yi',
  'windows-1256': 'ar fa ur',
  'windows-874': 'th',
  shift_jis: 'ja',
  gbk: 'zh',
  'euc-kr': 'ko',
};

const findPage = (pages: Readonly<Record<string, string>>, lang: string): string | undefined =>
  Object.keys(pages).find((page) => pages[page].split(' ').includes(lang.toLowerCase().split(/[-_]/)[0]));

/** What the accented letters of an old Mac or DOS file become in Windows-1252, as `cafŽ` for `café`. */
const MAC_OR_DOS = /[a-z][ŽŠŸ‡ˆ‚]|[\x81\x8d\x8f\x90\x9d]/;

/** Whether a file is not Unicode, and has letters that Windows-1252 would turn into others. */
export function isInOldEncoding(bytes: Uint8Array, lang: string): boolean {
  if (decodeUnicode(bytes) !== undefined) return false;
  const page = findPage({ ...LATIN_PAGES, ...OTHER_PAGES }, lang);
  const text = decodeText(bytes);
  if (page && decodeAs(bytes, page) !== text) return true;
  // A file that is no text at all has its own problem.
  return MAC_OR_DOS.test(text) && !bytes.includes(0) && !text.startsWith('%PDF-');
}

/** Whether text in another script has already been read as Windows-1252, as `êîøêà` for `кошка`. */
export const isMisread = (text: string, lang: string): boolean =>
  findPage(OTHER_PAGES, lang) !== undefined && /[\xc0-\xff]{4}/.test(text);
