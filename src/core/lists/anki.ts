// Anki's text exports: https://docs.ankiweb.net/importing/text-files.html#file-headers
import { describeColumns, filled, readColumns } from './columns.js';
import { splitDelimited } from './delimited.js';
import { checkDrafts } from './entries.js';
import { addGuesses, guessColumns, guessSeparator } from './guesses.js';
import { decodeEntities, htmlToText } from './html-text.js';
import { MAX_ENTRIES } from './limits.js';
import { readNames } from './named-columns.js';
import { refuseList } from './problems.js';
import { findDelimiter } from './separator.js';
import type { Draft, ListColumn, ReadList, ReadOptions, Row } from './types.js';

const SETTING =
  /^#(separator|html|tags|columns|notetype|deck|if matches|match scope|(?:notetype|deck|tags|guid) column):(.*)/i;
const SEPARATORS = new Map(
  Object.entries({ comma: ',', semicolon: ';', tab: '\t', space: ' ', pipe: '|', colon: ':' }),
);
const SOUND = /\[sound:([^[\]]+)\]/g;
const IMAGE = /<img\s(?:[^<>]{0,500}?\s)?src=(?:"([^"<>]+)"|'([^'<>]+)'|([^\s"'<>]+))/i;
const CLOZE = /\{\{c\d+::([^{}]*)\}\}/g;

/** Before version 2.1.54, an export had no header lines. */
export const isAnkiExport = (text: string): boolean =>
  /^\s*(?:#.*\n)*/
    .exec(text.slice(0, 5000))?.[0]
    .split('\n')
    .some((line) => SETTING.test(line.trim())) ||
  (text.includes('\t') && text.includes('[sound:'));

/** The header lines, and the text with empty lines in their place. */
function takeSettings(text: string): [Map<string, string>, string[]] {
  const settings = new Map<string, string>();
  const lines = text.split('\n');
  for (const [index, line] of lines.entries()) {
    const [, key, value] = SETTING.exec(line.trimStart()) ?? [];
    if (key) settings.set(key.toLowerCase(), value);
    else if (line.trim() && !/^#[^\t]*$/.test(line)) break;
    lines[index] = '';
  }
  return [settings, lines];
}

/** Anki's own columns, such as the deck, are ignored. Of a note's fields, the first two are its sides. */
function findColumns(
  settings: ReadonlyMap<string, string>,
  names: readonly string[],
  rows: readonly Row[],
  options: ReadOptions,
): ListColumn[] {
  const own = [...settings].flatMap(([key, value]) => (key.endsWith(' column') ? parseInt(value) - 1 : []));
  const fields = describeColumns(rows, []).map((_, column) =>
    own.includes(column) ? '' : names.at(column) || 'field',
  );
  return readNames(fields, [], options, true).columns;
}

/** A note whose first side is a gapped sentence, a picture or a sound asks for what is on the other side. */
function findSides(draft: Draft): Draft {
  const [gap] = draft.word.matchAll(CLOZE);
  const fill = (whole: string, held: string): string => (whole === gap[0] ? '…' : held.split('::')[0]);
  if (gap) return { ...draft, word: gap[1].split('::')[0], clue: draft.word.replace(CLOZE, fill) };
  return !draft.word.trim() && (draft.image || draft.audio)
    ? { ...draft, word: draft.clue ?? '', clue: '' }
    : draft;
}

/** Reads an export with `\n` line ends. */
export function readAnki(text: string, options: ReadOptions): ReadList {
  const [settings, lines] = takeSettings(text);
  const named = settings.get('separator') ?? '';
  const stated = options.separator ?? SEPARATORS.get(named.trim().toLowerCase()) ?? named.at(0);
  const separator =
    stated ?? (text.includes('\t') ? '\t' : (findDelimiter(lines.filter(Boolean), options.rules) ?? '\t'));
  const all = splitDelimited(lines.join('\n'), separator).filter((row) => filled(row).length);
  if (all.length > MAX_ENTRIES) return refuseList('listTooMany');
  const written = all.slice(options.header ? 1 : 0);
  const names =
    settings.get('columns')?.split(separator) ?? (options.header ? all.at(0)?.cells : undefined) ?? [];

  const isHtml = settings.get('html')?.trim().toLowerCase() !== 'false';
  const toText = (cell: string): string => (isHtml ? htmlToText(cell) : cell).replace(SOUND, ' ');
  const rows = written.map(({ line, cells }) => ({ line, cells: cells.map(toText) }));
  const roles = options.columns ?? findColumns(settings, names, written, options);
  const drafts = readColumns(rows, roles).map((draft, index) => {
    const note = written[index].cells.join('\n');
    const image = isHtml ? IMAGE.exec(note)?.slice(1).find(Boolean) : undefined;
    const [sound] = note.matchAll(SOUND);
    const decode = (address = ''): string => (isHtml ? decodeEntities(address) : address);
    return findSides({ image: decode(image), audio: decode(sound?.[1]), ...draft });
  });
  const columns = describeColumns([{ line: 1, cells: names }, ...rows], roles);
  return addGuesses({ ...checkDrafts(drafts, options), columns }, options, [
    !stated && guessSeparator(separator),
    ...guessColumns(columns, false),
  ]);
}
