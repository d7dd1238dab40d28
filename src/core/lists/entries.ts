import { type Alphabet, toLower } from '../language/alphabet.js';
import { alphabetFor } from '../language/alphabets.js';
import { findWordFault, MAX_TILES, MIN_TILES } from '../language/playable.js';
import { MAX_ENTRIES, tooMany } from './limits.js';
import { WORD_RULES } from './rules.js';
import { settleDates } from './schedule.js';
import { quote, tidy } from './text.js';
import type { Draft, ListProblem, ReadList, ReadOptions } from './types.js';

export type { ListProblem, ReadList };

export const refuseList = (message: string): ReadList => ({ entries: [], problems: [{ line: 1, message }] });

function explainWord(word: string, alphabet: Alphabet): string | undefined {
  const fault = findWordFault(word, alphabet);
  if (!fault) return undefined;
  if (word.includes('\ufffd'))
    return `${quote(word)} has a damaged letter; retype it and save the list as UTF-8.`;
  return fault === 'letters'
    ? `${quote(word)} cannot be played: a word may have only letters, spaces, hyphens and apostrophes.`
    : `${quote(word)} cannot be played: a word needs ${MIN_TILES} to ${MAX_TILES} letters.`;
}

/** The checks that every source of words shares. `found` are the problems that the source itself had. */
export function checkDrafts(
  given: readonly Draft[],
  { lang, rules, dateOrder }: ReadOptions,
  found: readonly ListProblem[] = [],
): ReadList {
  if (given.length > MAX_ENTRIES) return refuseList(tooMany());
  const drafts = given
    .map(({ line, word, clue, date }) => ({
      line,
      word: tidy(word),
      clue: tidy(clue),
      date: rules.hasDates ? tidy(date) : '',
    }))
    .filter(({ word, clue, date }) => word || clue || date);
  const alphabet =
    !rules.takesAnyText &&
    alphabetFor(
      drafts.map(({ word }) => word.slice(0, MAX_TILES * 2)),
      lang,
    );
  const dates = drafts.some(({ date }) => date)
    ? settleDates(
        drafts.map(({ date }) => date),
        dateOrder,
      )
    : [];
  const taken = new Map<string, Draft>();
  const list: ReadList = { entries: [], problems: [...found] };

  drafts.forEach(({ line, word: written, clue, date: writtenDate }, index) => {
    const complain = (message: string): void => void list.problems.push({ line, message });
    if (!written) return complain(`There is no word for ${quote(clue || writtenDate)}.`);
    const wordFault = alphabet && explainWord(written, alphabet);
    if (wordFault) return complain(wordFault);
    const { date, fault } = dates[index] ?? {};
    if (fault)
      return complain(
        writtenDate ? fault : `${quote(written)} has no date, but other words in this list do.`,
      );
    const word = alphabet ? toLower(written, alphabet) : written;
    const rival = date && taken.get(date);
    if (rival)
      return complain(
        `${quote(word)} is left out: ${date} already has ${quote(rival.word)}, on line ${rival.line}.`,
      );
    const entry = { word, ...(clue && { clue }), ...(date && { date }), line };
    if (date) taken.set(date, entry);
    list.entries.push(entry);
  });
  if (!list.entries.length && !list.problems.length) return refuseList('The list has no words.');
  list.problems.sort((a, b) => a.line - b.line);
  return list;
}

function toParts(item: unknown): unknown[] {
  if (Array.isArray(item)) return item;
  if (typeof item !== 'object' || !item) return [item];
  const { word, clue, date } = item as Record<string, unknown>;
  return [word ?? item, clue, date];
}

const isText = (part: unknown): boolean => ['string', 'number'].includes(typeof (part ?? ''));

/** Reads words, `{ word, clue?, date? }` or `[word, clue]`. An item's line is its place from 1, unless `lines` says. */
export function readEntries(
  items: readonly unknown[],
  options?: Partial<ReadOptions>,
  lines: readonly number[] = [],
): ReadList {
  if (items.length > MAX_ENTRIES) return refuseList(tooMany());
  const drafts: Draft[] = [];
  const problems: ListProblem[] = [];
  items.forEach((item, index) => {
    const line = lines[index] ?? index + 1;
    const parts = toParts(item);
    if (parts.length <= 3 && parts.every(isText)) {
      const [word = '', clue, date] = parts.map((part) => `${(part as string | undefined) ?? ''}`);
      drafts.push({ line, word, clue, date });
    } else
      problems.push({
        line,
        message: 'This entry must be a word, [word, clue] or { word, clue, date }, all as text.',
      });
  });
  return checkDrafts(drafts, { rules: WORD_RULES, ...options }, problems);
}
