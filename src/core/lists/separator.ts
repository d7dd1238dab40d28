import { most, SAMPLE } from './columns.js';
import { withEnding } from './endings.js';
import { HEADER_DEPTH, namesColumns } from './header.js';
import { stripMarker } from './markers.js';
import { namesPicture } from './pictures.js';
import type { ListRules } from './rules.js';
import { TYPED } from './typed.js';

const SPACED = new RegExp(`${TYPED.source}|(?<=[\\p{L}.]) {3}(?= *\\p{L})`, 'u');
export const DELIMITERS = ['\t', ';', '|', ',', '،', '؛', '，'];

/** Signs that someone chose to stand between a term and its definition, as Quizlet lets them: `///`, `##`, `~`. */
const SIGNS = /(?<=[\p{L}\p{N}\p{M}.!?)\]] ?)(?:[~^*#@\\/>§¦%$+_=:&•]+|<>|-{2,})(?= ?[\p{L}\p{N}¿¡("“])/gu;

/** Whether a single sign parts two sides, and is not in a sum, a path, `acteur/actrice` or `actif/-ve`. */
function partsSides(line: string, sign: string): boolean {
  const sides = line
    .toLowerCase()
    .split(sign, 3)
    .map((side) => side.trim());
  const [before, after] = sides;
  const mayBeForms =
    before.slice(0, 1) === after.slice(0, 1) || /^(-|.{0,2}$)/.test(after) || /^.{0,2}$/.test(before);
  const isWhole = namesPicture(line) || (sign === '/' && (mayBeForms || withEnding(before, after)));
  return sides.length === 2 && sides.every((side) => /\p{L}/u.test(side)) && !isWhole;
}

const hasUsual = (text: string): boolean =>
  TYPED.test(text) || DELIMITERS.some((mark) => text.includes(mark));

/** Unusual signs that part every line. */
function findSigns(lines: readonly string[]): string | undefined {
  const isOnAll = (mark: string): boolean => lines.every((line) => line.includes(mark));
  if (isOnAll('\t')) return undefined;
  const found = new Set(lines.at(0)?.match(SIGNS));
  return [...found].find((signs) => {
    if (/^(:|=|&|-{2}|=>|:\/\/|\*\*)$/.test(signs) || !isOnAll(signs)) return false;
    if (lines.every((line) => hasUsual(line.slice(0, line.indexOf(signs))))) return false;
    if (signs.length > 1) return signs.length > 2 || !lines.every(hasUsual);
    return lines.length > 1 && !most(lines, hasUsual) && lines.every((line) => partsSides(line, signs));
  });
}

/** The marks between the rows and between the cells of a table on one line, such as `chien,dog; chat,cat`. */
export function findFolds(line: string, separator?: string): [between: string, within: string] | undefined {
  const start = line.slice(0, 2000);
  const signs = [...new Set(start.match(SIGNS))].filter(({ length }) => length > 1);
  const marks = [...signs.filter((mark) => !/^(--|=>)$/.test(mark)), '\t', ',', ';;', ';', '||', '|'];
  for (const within of separator ? [separator] : marks.filter((mark) => start.includes(mark)))
    for (const between of marks.filter((mark) => !mark.includes(within) && !within.includes(mark))) {
      // Before a space, a comma or a semicolon is more likely in a clue.
      if (within !== ',' && !separator && /^[,;]$/.test(between) && start.includes(`${between} `)) continue;
      const groups = line.split(between).filter((group) => group.trim());
      const isPair = (group: string): boolean => group.trim().split(within, 3).length === 2;
      if (groups.length > 1 && groups.every(isPair)) return [between, within];
    }
  return undefined;
}

/** A comma between a word's forms: before an ending, or in `vieux, vieille - old`, where both start alike. */
const FORMS_COMMA =
  /^((?:\p{L}+ )?(\p{L}{2})\p{L}*),(?= (?:¨?-\p{L}{1,5}(?: [-–] |$)|(?:\p{L}+ )?\2\p{L}* [-–] ))/u;

/** The mark in `20 - vingt`, on every line. Numbers that do not start at 1 are a column, and may be the clues. */
function findAfterNumbers(lines: readonly string[]): string | undefined {
  const parts = lines.map((line) => /^\d{1,6}(\t| [-–] |: )(?!.* {2})([\p{L}\p{M}'’ -]+)$/u.exec(line));
  const mark = parts.at(0)?.[1];
  return parts.length > 1 &&
    parseInt(lines[0]) !== 1 &&
    parts.every((part) => part && part[1] === mark && !hasUsual(part[2]))
    ? mark
    : undefined;
}

/** The text between a list's cells; none if its lines are bare words or typed as `word - clue`. */
export function findDelimiter(lines: readonly string[], rules: ListRules): string | undefined {
  const sample = lines.slice(0, SAMPLE).map((line) => line.replace(/[\w+/%]{100,}/g, 'x').slice(0, 2000));
  for (const line of sample.slice(0, HEADER_DEPTH)) {
    const named = DELIMITERS.find((delimiter) => namesColumns(line.replaceAll('"', '').split(delimiter)));
    if (named) return named;
  }
  // "chien - dog, chat - cat" is a whole typed list on one line.
  const partsEntries = (mark: string): boolean => {
    const parts = sample[0].split(mark, 4).filter((part) => part.trim());
    return parts.length > 1 && parts.every((part) => TYPED.test(part));
  };
  const between = lines.length === 1 && [';', ','].find(partsEntries);
  if (between) return between;
  const afterNumbers = !rules.takesAnyText && findAfterNumbers(sample);
  if (afterNumbers) return afterNumbers;
  const bare = sample.map((line) =>
    stripMarker(line, rules)
      .trimStart()
      .replace(/"[^"]*"/g, 'x')
      .replace(FORMS_COMMA, '$1'),
  );
  const signs = findSigns(bare);
  if (signs) return signs;
  const candidates = [...DELIMITERS, undefined];
  const places = bare.map((line) =>
    candidates.map((mark) => (mark ? line.indexOf(mark) : line.search(SPACED))),
  );
  // The separator is on most lines, and comes before the punctuation of a clue.
  const scores = candidates.map((mark, column) =>
    places.reduce((score, row, index) => {
      const place = row[column];
      if (place < 0) return score;
      const isFirst = row.every((other) => other < 0 || other >= place);
      const isStrict = mark === '\t' || (mark === ';' && /;(?! )/.test(bare[index]));
      return score + 1 + (isFirst ? 0.5 : 0) + (isStrict ? 0.6 : 0);
    }, 0),
  );
  const best = Math.max(...scores);
  return best ? candidates[scores.indexOf(best)] : undefined;
}
