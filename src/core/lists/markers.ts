import { most } from './columns.js';
import { isDayAndMonth, readDate } from './dates.js';
import type { ListRules } from './rules.js';

const BULLET = String.raw`[•◦▪‣●○■□☐✓·\uf0b7]\s*`;
/** Where any text is allowed, "- 5", "1.5" and "7 - seven" mean what they say. */
const TEXT_MARKER = new RegExp(
  String.raw`^(?:${BULLET}|[-*–]\s+(?=[^\d\s])|\(?\d{1,6}[.)]\s+(?=[\p{L}\p{N}\p{So}"]))`,
  'u',
);
const WORD_MARKER = new RegExp(
  String.raw`^(?:${BULLET}|[-*+–—]\s+|[-–](?=\p{L})|[(#]?\p{Nd}{1,6}(?:\s?[.):\-–]{1,2}\s*|\s+)(?=[\p{L}"“*])|\(?[a-zA-Z][.)]\s+)`,
  'u',
);

/** Text without the number or bullet before it. */
export function stripMarker(text: string, rules: ListRules): string {
  const bare = text.trimStart();
  const rest = bare.replace(rules.takesAnyText ? TEXT_MARKER : WORD_MARKER, '');
  if (rest === bare) return text;
  // "26. März 2027" and "26 March" start with a day.
  const start = /^\p{Nd}+(?:[\p{L}\p{M}., ]{3,20}|-\p{L}+\.?-)\p{Nd}{2,4}/u.exec(bare.slice(0, 40))?.[0];
  const isDate = start ? readDate(start) : /^\d+[ -]\p{L}/u.test(bare) && isDayAndMonth(bare);
  return isDate ? text : rest;
}

/** Where a line's text starts, and the number or the letter with a stop that stands there. */
const LEADING_COUNT = /^(\s*"?)(?:[(#]?(\d{1,6})|([a-z])\.\s)/i;

/** Keeps the start of "3 heures" or "M. Dupont" by a word joiner, unless the list is numbered in that way. */
export function shieldStarts(lines: readonly string[], rules: ListRules): readonly string[] {
  const starts = lines.filter(Boolean).map((line) => LEADING_COUNT.exec(line));
  const numbers = starts.flatMap((start) => (start?.[2] ? Number(start[2]) : []));
  const letters = starts.flatMap((start) => (start?.[3] ? parseInt(start[3], 36) : []));
  const countsUp = (counts: readonly number[]): boolean =>
    counts.some((count, index) => count + 1 === counts[index + 1]);
  const isNumbered = countsUp(numbers) || most(starts, (start) => start?.[2]);
  const isLettered = countsUp(letters);
  return lines.map((line) => {
    const [, indent = '', number, letter] = LEADING_COUNT.exec(line) ?? [];
    const text = line.slice(indent.length);
    const isKept = letter ? !isLettered : number && !isNumbered && /^\d+ \p{L}/u.test(text);
    return isKept && stripMarker(text, rules) !== text ? `${indent}\u2060${text}` : line;
  });
}

const LEADING_DAY = /^\s*(\d\d?)\.? ?(\p{L}{3,12})\.?\s*[,;:|\t=–—-].*\p{L}/u;

/**
 * Keeps the days of "26. März,vole" from being taken for numbering, by a word joiner that `tidy` drops later.
 * One line cannot tell: "1. March, 2. April" is a numbered list of months.
 */
export function shieldDays(lines: readonly string[]): readonly string[] {
  const readDay = (line: string): string[] | undefined => {
    const [, day, month] = LEADING_DAY.exec(line.slice(0, 80)) ?? [];
    return day && isDayAndMonth(`${day} ${month}`) ? [day, month] : undefined;
  };
  const sample = lines.filter(Boolean).slice(0, 200);
  const days = sample.map(readDay).filter((day) => day !== undefined);
  const isMonthList = days[0]?.[0] === '1' && new Set(days.map(([, month]) => month)).size === days.length;
  if (days.length * 2 <= sample.length || isMonthList) return lines;
  return lines.map((line) => (readDay(line) ? `\u2060${line}` : line));
}

/** Text without quotation marks or Markdown's emphasis around the whole of it. */
export const unwrap = (text: string): string =>
  /^(?:\*\*([^*]+)\*\*|`([^`]+)`|"([^"]+)"|'([^']+)'|[“„]([^“”]+)[”“]|‘([^‘’]+)’|«([^»]+)»)$/
    .exec(text.trim())
    ?.slice(1)
    .find(Boolean) ?? text;
