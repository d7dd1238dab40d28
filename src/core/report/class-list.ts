import { tidy } from '../lists/text.js';
import { nameKeys } from './names.js';

export interface Attendance {
  readonly size: number;
  readonly missing: readonly string[];
  /** They handed in under a name that the list lacks. */
  readonly unlisted: readonly string[];
}

/** A name a line, or all on one line. Numbering and mail addresses are dropped. */
function readNames(text: string): string[] {
  const lines = text.trim().split(/[\r\n]+/);
  return (lines.length > 1 ? lines : lines[0].split(lines[0].includes(';') ? ';' : ','))
    .map((line) =>
      line
        .split(/\s+/)
        .filter((word) => !word.includes('@'))
        .join(' '),
    )
    .map((line) => tidy(line).replace(/^(?:\d+[.)]?|[-*•]) /, ''))
    .filter(Boolean);
}

function notAmong(names: readonly string[], others: readonly string[]): string[] {
  const keys = new Set(others.flatMap(nameKeys));
  return names.filter((name) => !nameKeys(name).some((key) => keys.has(key)));
}

/** `undefined` if the text holds no names. */
export function takeAttendance(classList: string, handedIn: readonly string[]): Attendance | undefined {
  const names = readNames(classList);
  if (!names.length) return undefined;
  return { size: names.length, missing: notAmong(names, handedIn), unlisted: notAmong(handedIn, names) };
}
