import { type Alphabet, toLower } from '../language/alphabet.js';
import { alphabetFor } from '../language/alphabets.js';
import { withDigraphs } from '../language/digraphs.js';
import { findWordFault, MAX_TILES, MIN_TILES } from '../language/playable.js';
import type { Entry } from './entry.js';
import { MAX_ENTRIES } from './limits.js';
import { isSafeUrl, namesPicture } from './pictures.js';
import { problemAt, refuseList, shorten } from './problems.js';
import { WORD_RULES } from './rules.js';
import { settleDates } from './schedule.js';
import { tidy } from './text.js';
import { type Draft, FIELDS, type ListProblem, type ReadList, type ReadOptions } from './types.js';
import { readForms } from './word-forms.js';

export type { ListProblem, ReadList };

/** No word with its remarks is longer, and taking a longer one apart would be slow. */
const MAX_WRITTEN = MAX_TILES * 16;

function explainWord(
  line: number,
  written: string,
  word: string,
  alphabet: Alphabet,
): ListProblem | undefined {
  const fault = namesPicture(word) ? 'letters' : findWordFault(word, alphabet);
  if (fault && word.includes('\ufffd')) return problemAt(line, 'listDamaged', written);
  if (fault === 'letters') return problemAt(line, 'listLetters', written);
  if (fault) return problemAt(line, 'listLength', written, { min: MIN_TILES, max: MAX_TILES });
  // Punctuation plays, so a heading or a row with another separator would pass for a phrase.
  if (word.endsWith(':')) return problemAt(line, 'listMaybeTitle', written);
  return /\p{L}[,;]\p{L}/u.test(word) ? problemAt(line, 'listUnclearItem', written) : undefined;
}

const splitAlso = (also: Draft['also'] = []): readonly string[] =>
  typeof also === 'string' ? also.split(/[/;]/.test(also) ? /[/;]/ : ',') : also;

/** The fields of an entry that are neither its word nor its date. An unsafe address is reported and left out. */
function readDetails(draft: Draft, problems: ListProblem[]): Partial<Entry> {
  const details: { -readonly [Name in keyof Entry]?: Entry[Name] } = {};
  for (const name of ['image', 'audio', 'note', 'link'] as const) {
    const written = tidy(draft[name]);
    const text = name === 'link' ? written.replace(/^www\./i, 'https://$&') : written;
    if (!text) continue;
    if (name === 'note' || isSafeUrl(text, name)) details[name] = text;
    else problems.push(problemAt(draft.line, 'listBadAddress', text));
  }
  return details;
}

/** The checks that every source of words shares. `found` are the problems that the source itself had. */
export function checkDrafts(
  given: readonly Draft[],
  { lang, rules, dateOrder, digraphs, keepsDrafts }: ReadOptions,
  found: readonly ListProblem[] = [],
): ReadList {
  if (given.length > MAX_ENTRIES) return refuseList('listTooMany');
  const rows = given
    .map((draft) => {
      const written = tidy(draft.word);
      const isWhole = rules.takesAnyText || written.length > MAX_WRITTEN || namesPicture(written);
      const forms = isWhole ? { word: written, remarks: [], also: [] } : readForms(written);
      return { draft, written, forms, clue: tidy(draft.clue), day: rules.hasDates ? tidy(draft.date) : '' };
    })
    .filter(({ draft, written, clue, day }) => written || clue || day || draft.image || draft.audio);
  const words = rows.map(({ forms }) => forms.word).filter(({ length }) => length <= MAX_WRITTEN);
  const plain = !rules.takesAnyText && alphabetFor(words, lang);
  const alphabet = plain && digraphs ? withDigraphs(plain) : plain;
  const spell = (text: string): string => (alphabet ? toLower(text, alphabet) : text);
  const days = rows.map(({ day }) => day);
  const dates = days.some(Boolean) ? settleDates(days, dateOrder) : [];
  const taken = new Map<string, Draft>();
  const list: ReadList = { entries: [], problems: [...found] };

  rows.forEach(({ draft, written, forms, clue, day }, index) => {
    const { line } = draft;
    const complain = (problem: ListProblem): void => void list.problems.push(problem);
    if (!written) return complain(problemAt(line, 'listNoWord', clue || day || draft.image || draft.audio));
    const wordFault = alphabet && explainWord(line, written, forms.word, alphabet);
    if (wordFault) return complain(wordFault);
    const { date, fault, values } = dates[index] ?? {};
    if (fault)
      return complain(day ? problemAt(line, fault, day, values) : problemAt(line, 'listNoDate', written));
    const word = spell(forms.word);
    const rival = date && taken.get(date);
    if (rival)
      return complain(
        problemAt(line, 'listDateTaken', word, { date, other: shorten(rival.word), line: rival.line }),
      );
    const remark = [...forms.remarks, tidy(draft.remark)].filter(Boolean).join(', ');
    const others = [...forms.also, ...splitAlso(draft.also)].map((other) => spell(tidy(other)));
    const also = [...new Set(others)].filter((other) => other && other !== word);
    const entry = {
      word,
      ...(clue && { clue }),
      ...(date && { date }),
      ...(remark && { remark }),
      ...(also.length > 0 && { also }),
      ...readDetails(draft, list.problems),
      line,
    };
    if (date) taken.set(date, entry);
    list.entries.push(entry);
  });
  if (!list.entries.length && !list.problems.length) return refuseList('listEmpty');
  list.problems.sort((a, b) => a.line - b.line);
  return keepsDrafts ? { ...list, written: { drafts: given, leftOut: found } } : list;
}

const isText = (part: unknown): part is string | number =>
  typeof part === 'string' || typeof part === 'number';

function toDraft(item: unknown, line: number): Draft | undefined {
  const parts: unknown[] = Array.isArray(item) ? item : [item];
  const isKeyed = typeof item === 'object' && item && !Array.isArray(item);
  if (parts.length > 3 || (isKeyed && !isText(Reflect.get(item, 'word')))) return undefined;
  const draft: { -readonly [Name in keyof Draft]: Draft[Name] } = { line, word: '' };
  for (const [index, name] of FIELDS.entries()) {
    const part: unknown = (isKeyed ? Reflect.get(item, name) : parts[index]) ?? undefined;
    if (isText(part)) draft[name] = `${part}`;
    else if (name === 'also' && Array.isArray(part) && part.every(isText)) draft.also = part.map(String);
    // A page's objects may have an `image` or a `note` of another kind, for its own use.
    else if (part !== undefined && ['word', 'clue', 'date'].includes(name)) return undefined;
  }
  return draft;
}

/** Reads words, entries or `[word, clue]`. An item's line is its place from 1, unless `lines` says. */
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
    const draft = toDraft(item, line);
    if (draft) drafts.push(draft);
    else problems.push(problemAt(line, 'listBadEntry'));
  });
  return checkDrafts(drafts, { rules: WORD_RULES, ...options }, problems);
}
