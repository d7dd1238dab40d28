import { readDate } from './dates.js';
import { namesColumns } from './header.js';
import { stripMarker, unwrap } from './markers.js';
import type { ListRules } from './rules.js';

/** What people type between a word and its clue. A sum, a time, an address and a hyphenated word have none. */
export const TYPED =
  /\s(?:-{1,2}>|=>)\s|→|(?<!\d)\s[-–]{1,2}\s|\s[-–]{1,2}\s(?!\d{1,3}(?![\d/.-]| \p{L}{3}))|(?<=\p{L})-\s|—|:\s|(?<=\p{L}):(?=\p{L})(?!image\/|in(?:nen)? [-–] )|\s=\s|(?<![?&]\w{1,30})=(?![=\s,;]|$)/u;

const NUMERIC_DATE = String.raw`\d{1,4}[-/.]\d\d?[-/.]\d{1,4}`;
const LEADING_DATE = new RegExp(String.raw`^(${NUMERIC_DATE})\s+(?=\p{L})`, 'u');
const TRAILING_DATE = new RegExp(String.raw`(?<=\p{L})\s(${NUMERIC_DATE})$`, 'u');
const EVERY = new RegExp(TYPED, 'gu');

const SPACED_DASH = /\s[-–]\s(?!.*\s[-–]\s)/;

/** What parts a typed line. Between numbers a dash may be a minus, so there it is the last resort. */
export const findTyped = (text: string, rules: ListRules): RegExpExecArray | null =>
  TYPED.exec(text) ?? (rules.takesAnyText && text.length < 200 ? SPACED_DASH.exec(text) : null);

const cut = (text: string, match = TYPED.exec(text)): string[] =>
  match ? [text.slice(0, match.index), text.slice(match.index + match[0].length)] : [text];

/** The cells of a line such as `otter - swims`. Only a date makes a third cell: a clue may hold more dashes. */
export function splitTyped(line: string, rules: ListRules): string[] {
  const text = stripMarker(line, rules).trim();
  const dated = LEADING_DATE.exec(text);
  if (dated) return [dated[1], ...cut(text.slice(dated[0].length))];
  const [first, rest] = cut(text, findTyped(text, rules));
  if (rest === undefined) {
    const aligned = /(?<=\S) {3,}/.exec(text);
    if (aligned) return [text.slice(0, aligned.index), text.slice(aligned.index)];
    return text.split(TRAILING_DATE, 2);
  }
  const [second, third] = cut(rest);
  if (third === undefined) return [first, unwrap(rest)];
  if (readDate(first) || readDate(second)) return [first, second, third];
  if (text.length < 60 && !TYPED.test(third) && [first, second].every((name) => namesColumns([name, third])))
    return [first, second, third];
  const tail = rest.slice(-100);
  const last = [...tail.matchAll(EVERY)].at(-1);
  const date = last && tail.slice(last.index + last[0].length);
  return date && readDate(date) ? [first, rest.slice(0, last.index - tail.length), date] : [first, rest];
}
