import { CellType, type IpuzCell, parseIpuz, UnsupportedPuzzleTypeError } from '@xwordly/xword-parser';
import { isObject } from '../checks.js';
import { htmlToText } from '../lists/html-text.js';
import { DIRECTIONS } from './puzzle.js';
import type { FileFault, SetterCell, SetterClue, SetterFile } from './setter.js';

const toText = (html: unknown): string => (typeof html === 'string' ? htmlToText(html).trim() : '');

/** A step into JSON of any shape. */
const at = (json: unknown, key: string | number): unknown =>
  isObject(json) ? json[key] : Array.isArray(json) ? json[Number(key)] : undefined;

function parse(text: string): ReturnType<typeof parseIpuz> | undefined {
  try {
    return parseIpuz(text);
  } catch (error) {
    if (error instanceof UnsupportedPuzzleTypeError) return undefined;
    throw error;
  }
}

/** @throws If the file is damaged. */
export function readIpuz(text: string): SetterFile | FileFault {
  const file = parse(text);
  if (!file) return 'fileUnsupported';
  // The library drops a clue's lengths, a style that is named, and a solution that is an object.
  const json: unknown = JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  const { block = '#', empty = '0', dimensions } = file;
  if (
    file.puzzle.length !== dimensions.height ||
    file.puzzle.some(({ length }) => length !== dimensions.width)
  )
    return 'fileDamaged';

  let hasBars = false;
  const readCell = ({ type, number, value }: IpuzCell, row: number, column: number): SetterCell[] => {
    const [written, answer] = ['puzzle', 'solution'].map((grid) => at(at(at(json, grid), row), column));
    if (type !== CellType.NORMAL || (at(written, 'cell') ?? written) === block) return [];
    const named = at(written, 'style');
    const style = typeof named === 'string' ? at(file.styles, named) : named;
    hasBars ||= Boolean(at(style, 'barred'));
    const solution = at(answer, 'value') ?? answer;
    const label = `${number ?? empty}`;
    return [
      {
        row,
        column,
        solution: typeof solution === 'string' && solution !== `${empty}` ? solution : '',
        label: label === `${empty}` ? undefined : label,
        isCircled: ['shapebg', 'highlight', 'color'].some((look) => at(style, look)),
        isGiven: isObject(written) && Boolean(value),
      },
    ];
  };
  const cells = file.puzzle.flatMap((line, row) =>
    line.flatMap((cell, column) => readCell(cell, row, column)),
  );

  const clues: SetterClue[] = [];
  for (const [heading, list] of Object.entries(file.clues)) {
    // A heading may carry a label of its own, as in "Across:Horizontal".
    const direction = DIRECTIONS.find((name) => name === heading.split(':')[0].toLowerCase());
    if (!direction && list.length) return 'fileUnsupported';
    list.forEach(({ number, text: clue }, index) => {
      const given = at(at(at(at(json, 'clues'), heading), index), 'enumeration');
      const lengths = toText(typeof given === 'number' ? `${given}` : given).replace(/(?<=\d) (?=\d)/g, ',');
      if (direction) clues.push({ direction, number: `${number}`, text: toText(clue), lengths });
    });
  }
  if (hasBars) return 'fileUnsupported';
  const about = [file.intro, file.notes, file.author, file.copyright].map(toText);
  return { ...dimensions, cells, clues, title: toText(file.title), about };
}
