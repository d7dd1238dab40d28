import { fingerprint } from '../fingerprint.js';

/** A code alone, in a link or in an attribute, and whatever follows that could be more of it. */
const CANDIDATE = /(?:^[\s("'<]*|#|puzzle=["'])(j\d+-[\w\s-]*)/g;

/** A checksum is 32 bits in base 36. */
const MAX_CHECKSUM = 7;

/** Some mail and chat programs escape characters that need no escaping. */
const unescape = (text: string): string =>
  text.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));

/** The start of `text` that ends in its own checksum. The hash is FNV-1a, kept running so that this is linear. */
function upToChecksum(text: string): string | undefined {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '-' && text.slice(at + 1, at + 1 + MAX_CHECKSUM).startsWith((hash >>> 0).toString(36))) {
      const body = text.slice(0, at);
      return `${body}-${fingerprint(body)}`;
    }
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  }
  return undefined;
}

/**
 * The puzzle code in a link, a snippet or a file, without the line breaks and escapes that mail adds.
 * If no code is whole, it gives the first damaged one, for `decodePuzzle` to refuse.
 */
export function findCode(text: string): string | undefined {
  let damaged: string | undefined;
  for (const [, candidate] of unescape(text).matchAll(CANDIDATE)) {
    const whole = upToChecksum(candidate.replace(/\s/g, ''));
    if (whole) return whole;
    damaged ??= candidate.split(/\s/, 1)[0];
  }
  return damaged;
}

export interface FoundCode {
  /** A damaged one is given up to the first space. */
  readonly code: string;
  readonly isWhole: boolean;
  /** The line of the text on which it starts, from 1. */
  readonly line: number;
}

/** What mail puts into a long link, and no code holds: markup, the escapes of Markdown, and invisible breaks. */
const INSERTED = /<\/?(?:w?br|span|div|p)\b[^<>\n#%]{0,200}>|&(?:gt|nbsp|shy);|[\\\u00ad\u200b]/gi;
/** As in an address, in quoted-printable and in HTML. */
const ESCAPED = /(?:%(?:25)?|=|&#x)([\da-f]{2});?|&#(\d{2,4});/gi;

/** It keeps the number of lines. */
const undoMail = (text: string): string =>
  text
    .replace(/=(?=\r?\n)/g, '')
    .replace(ESCAPED, (_, hex?: string, decimal?: string) =>
      String.fromCharCode(hex ? parseInt(hex, 16) : Number(decimal)).replace('\n', ' '),
    )
    .replace(INSERTED, '');

/** A payload starts with the header of its zlib stream. A link may be cut before that. */
const RESULT_START = /r[\s>]*\d{1,3}[\s>]*-[\s>]*e[\s>]*[AFJN]|(?<=#)r\d{1,3}-/g;

/** How much of `run` a code takes up, with the gaps in it. */
function lengthIn(run: string, code: string): number {
  let at = 0;
  for (const character of code) at = run.indexOf(character, at) + 1;
  return at;
}

/** Every result code in a text, through line breaks, the marks of a quoted mail, and escapes. */
export function findResultCodes(given: string): FoundCode[] {
  const text = undoMail(given);
  const starts = [...text.matchAll(RESULT_START)].map(({ index }) => index);
  const found: FoundCode[] = [];
  let [counted, line, next] = [0, 1, 0];
  for (const [place, start] of starts.entries()) {
    if (start < next) continue;
    // By chance, a payload may hold what looks like another start.
    const [run] = /^[\w\s>-]*/.exec(text.slice(start, starts.at(place + 3))) ?? [''];
    const whole = upToChecksum(run.replace(/[\s>]/g, ''));
    // So may the middle of a word, as in "Year 7 - eNews".
    if (!whole && /\w/.test(text.charAt(start - 1))) continue;
    line += text.slice(counted, start).split('\n').length - 1;
    counted = start;
    found.push({ code: whole ?? run.split(/[\s>]/, 1)[0], isWhole: Boolean(whole), line });
    next = start + (whole ? lengthIn(run, whole) : 1);
  }
  return found;
}
