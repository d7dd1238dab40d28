import { dateToSerial, format, getFormatFromId, getFormatInfo, isValidFormat } from 'numfmt';
import type { Cell } from './cells.js';
import { type Attributes, findAll, walk } from './xml.js';

/** What a workbook's sheets share. */
export interface Shared {
  readonly strings: readonly string[];
  /** The number format of each style. */
  readonly patterns: readonly string[];
  /** Days are counted from 1904, as old Macs do, and not from 1900. */
  readonly isFrom1904: boolean;
  /** The reader's own, which decides how a spreadsheet shows numbers and plain dates. */
  readonly locale: string;
}

const DAYS_BEFORE_1904 = 1462;
const GENERAL = 'General';
/** Excel's own limit. */
const MAX_PATTERN = 255;

export function readStrings(xml?: string): string[] {
  const strings: string[] = [];
  if (xml)
    walk(xml, {
      open: (name) => void (name === 'si' && strings.push('')),
      text: (text) => void (strings[strings.length - 1] += text),
    });
  return strings;
}

export function readPatterns(xml: string | undefined, locale: string): string[] {
  const own = new Map(
    findAll(xml, 'numFmt', 'numFmts').map(({ numFmtId, formatCode }) => [numFmtId, formatCode]),
  );
  return findAll(xml, 'xf', 'cellXfs').map(({ numFmtId = '0' }) => {
    const id = Number(numFmtId);
    // Some countries' times would gain a leading zero, which whoever typed 3:30 did not ask for.
    const pattern = own.get(numFmtId) ?? getFormatFromId(id, id >= 18 && id <= 21 ? 'en' : locale);
    return pattern.length <= MAX_PATTERN && isValidFormat(pattern) ? pattern : GENERAL;
  });
}

/** An ISO date or time as a day number. It has no time zone, so the reader's must not move it. */
function toSerial(iso: string): number {
  const [, date = '', time = ''] = /^(\d+-\d+-\d+)?T?([\d:]*)/.exec(iso) ?? [];
  const [hours = 0, minutes = 0, seconds = 0] = time.split(':').map(Number);
  const day = date ? (dateToSerial(date.split('-').map(Number)) ?? NaN) : 0;
  return day + (hours * 3600 + minutes * 60 + seconds) / 86_400;
}

/** Control characters are written as `_x000D_`. */
const unescape = (text: string): string =>
  text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** A cell as the spreadsheet shows it, from its type `t`, its style `s` and its stored value. */
export function showCell({ t: type = 'n', s: style = '0' }: Attributes, value: string, shared: Shared): Cell {
  const { strings, patterns, isFrom1904, locale } = shared;
  const styled = patterns.at(Number(style)) ?? GENERAL;
  if (type === 'b') return { text: value === '1' ? 'TRUE' : 'FALSE' };
  if (type !== 'n' && type !== 'd')
    return { text: unescape(type === 's' ? (strings.at(Number(value)) ?? '') : value) };
  const pattern = type === 'd' && styled === GENERAL ? 'yyyy-mm-dd' : styled;
  const isDate = getFormatInfo(pattern).type.startsWith('date');
  const number =
    type === 'd' ? toSerial(value) : Number(value) + (isDate && isFrom1904 ? DAYS_BEFORE_1904 : 0);
  if (!Number.isFinite(number)) return { text: value };
  return {
    text: format(pattern, number, { locale }),
    date: isDate ? format('yyyy-mm-dd', number) : undefined,
  };
}
