// Marks that divide nothing are swapped for noncharacters while a list is split, and then swapped back.
import { alphabetOf } from '../language/alphabets.js';
import { digraphsOf } from '../language/digraphs.js';

const MARKS = ',;:=|-–—→';
const FIRST = 0xfde0;

/** The head of a data URL, and dates such as "Friday, March 26, 2027". */
const WITH_COMMAS =
  /\b(?:mon|tue|wed|thu|fri|sat|sun), \d\d? [a-z]{3} \d{4}|data:(?:image|audio)\/[\w.+-]{1,30}(?:;[\w=-]{1,30}){0,4},|(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day, )?\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.? \d\d?(?:st|nd|rd|th)?, \d{4}/gi;
/** Brackets that start and end as words do, unlike those of `:(,sad :)`. */
const REMARK = /[([][\p{L}\d+-](?:[^()[\]\n\t"]{0,60}[\p{L}\d.])?[)\]]/gu;

const hide = (mark: string): string => String.fromCharCode(FIRST + MARKS.indexOf(mark));

export const shield = (text: string): string =>
  text
    .replace(WITH_COMMAS, (inner) => inner.replace(/[,;]/g, hide))
    .replace(REMARK, (inner) => inner.replace(/[,;:=|–—→-]/g, hide));

/** Shields each `|` that keeps two letters from becoming a digraph, as in Welsh `ban|gor`. */
export function shieldBars(text: string, lang?: string): string {
  if (!text.includes('|')) return text;
  const places = digraphsOf(alphabetOf(lang)).flatMap((digraph) =>
    [...digraph.slice(1)].map((_, at) => `(?<=${digraph.slice(0, at + 1)})\\|(?=${digraph.slice(at + 1)})`),
  );
  return places.length ? text.replace(new RegExp(places.join('|'), 'giu'), hide) : text;
}

export const unshield = (text: string): string =>
  text.replace(/[\ufde0-\ufde8]/g, (hidden) => MARKS[hidden.charCodeAt(0) - FIRST]);
