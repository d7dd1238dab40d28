import { type Alphabet, toLower } from '../language/alphabet.js';
import { alphabetFor } from '../language/alphabets.js';
import { findWordFault, MAX_TILES, MIN_TILES } from '../language/playable.js';
import { MAX_ENTRIES } from './limits.js';
import { problemAt, refuseList, shorten } from './problems.js';
import { WORD_RULES } from './rules.js';
import { settleDates } from './schedule.js';
import { tidy } from './text.js';
import type { Draft, ListProblem, ReadList, ReadOptions } from './types.js';

export type { ListProblem, ReadList };

function explainWord(line: number, word: string, alphabet: Alphabet): ListProblem | undefined {
  const fault = findWordFault(word, alphabet);
  if (!fault) return undefined;
  if (word.includes('\ufffd')) return problemAt(line, 'listDamaged', word);
  return fault === 'letters'
    ? problemAt(line, 'listLetters', word)
    : problemAt(line, 'listLength', word, { min: MIN_TILES, max: MAX_TILES });
}

/** The checks that every source of words shares. `found` are the problems that the source itself had. */
export function checkDrafts(
  given: readonly Draft[],
  { lang, rules, dateOrder }: ReadOptions,
  found: readonly ListProblem[] = [],
): ReadList {
  if (given.length > MAX_ENTRIES) return refuseList('listTooMany');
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
    const complain = (problem: ListProblem): void => void list.problems.push(problem);
    if (!written) return complain(problemAt(line, 'listNoWord', clue || writtenDate));
    const wordFault = alphabet && explainWord(line, written, alphabet);
    if (wordFault) return complain(wordFault);
    const { date, fault, values } = dates[index] ?? {};
    if (fault)
      return complain(
        writtenDate ? problemAt(line, fault, writtenDate, values) : problemAt(line, 'listNoDate', written),
      );
    const word = alphabet ? toLower(written, alphabet) : written;
    const rival = date && taken.get(date);
    if (rival)
      return complain(
        problemAt(line, 'listDateTaken', word, { date, other: shorten(rival.word), line: rival.line }),
      );
    const entry = { word, ...(clue && { clue }), ...(date && { date }), line };
    if (date) taken.set(date, entry);
    list.entries.push(entry);
  });
  if (!list.entries.length && !list.problems.length) return refuseList('listEmpty');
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
  if (items.length > MAX_ENTRIES) return refuseList('listTooMany');
  const drafts: Draft[] = [];
  const problems: ListProblem[] = [];
  items.forEach((item, index) => {
    const line = lines[index] ?? index + 1;
    const parts = toParts(item);
    if (parts.length <= 3 && parts.every(isText)) {
      const [word = '', clue, date] = parts.map((part) => `${(part as string | undefined) ?? ''}`);
      drafts.push({ line, word, clue, date });
    } else problems.push(problemAt(line, 'listBadEntry'));
  });
  return checkDrafts(drafts, { rules: WORD_RULES, ...options }, problems);
}
