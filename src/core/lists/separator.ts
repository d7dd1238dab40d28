import { HEADER_DEPTH, namesColumns } from './header.js';
import { stripMarker } from './markers.js';
import type { ListRules } from './rules.js';
import { TYPED } from './typed.js';

const SAMPLE = 200;
const SPACED = new RegExp(`${TYPED.source}|(?<=[\\p{L}.]) {3}(?= *\\p{L})`, 'u');
const DELIMITERS = ['\t', ';', '|', ',', '،', '؛', '，'];

/** The character between a list's cells; none if its lines are bare words or typed as `word - clue`. */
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
  const bare = sample.map((line) =>
    stripMarker(line, rules)
      .trimStart()
      .replace(/"[^"]*"/g, 'x'),
  );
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
