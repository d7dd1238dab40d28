import { PuzzleCodeError } from '../codes/error.js';
import { findResultCodes, type FoundCode } from '../codes/find-code.js';
import { decodeResult } from '../results/result-code.js';
import { type Attempt, toAttempts } from './attempt.js';

export interface BadLink {
  readonly line: number;
  readonly isNewer: boolean;
  /** The text before the link, which is often the pupil's name, or else the start of its code. */
  readonly near: string;
}

export interface Reading {
  /** The attempts of each link. */
  readonly handIns: readonly (readonly Attempt[])[];
  readonly badLinks: readonly BadLink[];
}

/** Unpacking mostly waits, so several at once are faster. */
const AT_ONCE = 50;
const NEAR_LENGTH = 70;
/** By this length, two pupils' codes differ. */
const START_LENGTH = 40;

function textNear(lines: readonly string[], { line, code }: FoundCode): string {
  const words = (text: string): string =>
    text
      .slice(0, 300)
      .replace(/(?:https?:|file:|#?r\d+-).*|[\w-]{30}.*/s, '')
      .replace(/[\s>",;]+/g, ' ')
      .trim();
  const before = lines.slice(Math.max(0, line - 3), line).map(words);
  return (before.filter(Boolean).at(-1) ?? code).slice(0, NEAR_LENGTH);
}

/** Mail holds a link twice, and often shows it shortened beside the whole one. */
function withoutRepeats(found: readonly FoundCode[]): FoundCode[] {
  const whole = found.filter(({ isWhole }) => isWhole);
  const byStart = new Map(whole.map(({ code }) => [code.slice(0, START_LENGTH), code]));
  const byLine = new Map(whole.map(({ code, line }) => [line, code]));
  const isShortened = ({ code, line }: FoundCode): boolean =>
    [byStart.get(code.slice(0, START_LENGTH)), byLine.get(line)].some((other) => other?.startsWith(code));
  const kept = found.filter((link) => link.isWhole || !isShortened(link));
  return [
    ...new Map(kept.map((link) => [link.isWhole ? link.code : `${link.line} ${link.code}`, link])).values(),
  ];
}

/** Every hand-in in a text. A link that cannot be read is named, and the others still count. */
export async function readText(text: string): Promise<Reading> {
  const found = withoutRepeats(findResultCodes(text));
  const lines = text.split('\n');
  const read = async (link: FoundCode): Promise<Attempt[] | BadLink> => {
    try {
      return toAttempts(await decodeResult(link.code), link.code);
    } catch (error) {
      const isNewer = error instanceof PuzzleCodeError && error.reason === 'newer';
      return { line: link.line, isNewer, near: textNear(lines, link) };
    }
  };
  const handIns: Attempt[][] = [];
  const badLinks: BadLink[] = [];
  for (let start = 0; start < found.length; start += AT_ONCE)
    for (const outcome of await Promise.all(found.slice(start, start + AT_ONCE).map(read)))
      if (Array.isArray(outcome)) handIns.push(outcome);
      else badLinks.push(outcome);
  return { handIns, badLinks };
}
