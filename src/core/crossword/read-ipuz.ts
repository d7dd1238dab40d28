import { CellType, type IpuzCell, parseIpuz, UnsupportedPuzzleTypeError } from '@xwordly/xword-parser';
import { isObject } from '../checks.js';
import { htmlToText } from '../lists/html-text.js';
import { type Direction, DIRECTIONS } from './puzzle.js';
import type { FileFault, SetterCell, SetterClue, SetterFile } from './setter.js';

const toText = (html: unknown): string =>
  typeof html === 'string' || typeof html === 'number' ? htmlToText(`${html}`).trim() : '';

/** A step into JSON of any shape. */
const at = (json: unknown, key: string | number): unknown =>
  isObject(json) ? json[key] : Array.isArray(json) ? json[Number(key)] : undefined;

const items = (json: unknown): unknown[] => (Array.isArray(json) ? json : []);

/** A name may carry a label of its own, as in "Across:Horizontal". */
const toDirection = (name: unknown): Direction | undefined =>
  DIRECTIONS.find((direction) => direction === toText(name).split(':')[0].toLowerCase());

/** A clue is `[number, text]` or an object. Each tool has its own way to link one to further words. */
function readClue(clue: unknown, direction: Direction): SetterClue {
  const written = at(clue, 'number') ?? at(clue, 0);
  const numbers = (written === undefined ? items(at(clue, 'numbers')) : [written]).map(toText);
  const [number = '', ...others] = numbers.join().match(/\d+/g) ?? [];
  const continued = items(at(clue, 'continued')).map((part) => ({
    number: toText(at(part, 'number')),
    direction: toDirection(at(part, 'direction')),
  }));
  return {
    direction,
    number,
    text: toText(at(clue, 'clue') ?? at(clue, 1)),
    lengths: toText(at(clue, 'enumeration'))
      .replace(/^\((.*)\)$/, '$1')
      .replace(/(?<=\d) (?=\d)/g, ','),
    continued: continued.length ? continued : others.map((other) => ({ number: other })),
  };
}

/** Some tools write a white background out for every cell. */
const isMarked = (style: unknown): boolean =>
  Boolean(at(style, 'shapebg') || at(style, 'highlight')) ||
  !/^(0|#?f{6})?$/i.test(toText(at(style, 'color')));

function parse(text: string): ReturnType<typeof parseIpuz> | undefined {
  try {
    return parseIpuz(text);
  } catch (error) {
    if (error instanceof UnsupportedPuzzleTypeError) return undefined;
    throw error;
  }
}

/** @throws If the file is damaged. */
export function readIpuz(content: string): SetterFile | FileFault {
  // The JSON may be wrapped in `ipuz(…);`.
  const text = content.slice(content.indexOf('{'), content.lastIndexOf('}') + 1);
  const file = parse(text);
  if (!file) return 'fileUnsupported';
  // The library drops a clue's lengths and further numbers, a style that is named, and a solution that is an object.
  const json: unknown = JSON.parse(text);
  const { block = '#', empty = '0', dimensions } = file;
  if (
    file.puzzle.length !== dimensions.height ||
    file.puzzle.some(({ length }) => length !== dimensions.width)
  )
    return 'fileDamaged';

  let hasBars = false;
  const readCell = ({ type, number, value }: IpuzCell, row: number, column: number): SetterCell[] => {
    const [written, answer] = ['puzzle', 'solution'].map((grid) => at(at(at(json, grid), row), column));
    const solution = at(answer, 'value') ?? answer;
    if (type !== CellType.NORMAL || [at(written, 'cell') ?? written, solution].includes(block)) return [];
    const named = at(written, 'style');
    const style = typeof named === 'string' ? at(file.styles, named) : named;
    hasBars ||= Boolean(at(style, 'barred'));
    const label = `${number ?? empty}`;
    return [
      {
        row,
        column,
        solution: typeof solution === 'string' && solution !== `${empty}` ? solution : '',
        label: label === `${empty}` ? undefined : label,
        isCircled: isMarked(style),
        isGiven: isObject(written) && Boolean(value),
      },
    ];
  };
  const cells = file.puzzle.flatMap((line, row) =>
    line.flatMap((cell, column) => readCell(cell, row, column)),
  );

  const clues: SetterClue[] = [];
  for (const heading of Object.keys(file.clues)) {
    const list = items(at(at(json, 'clues'), heading));
    const direction = toDirection(heading);
    if (direction) clues.push(...list.map((clue) => readClue(clue, direction)));
    else if (list.length) return 'fileUnsupported';
  }
  if (hasBars) return 'fileUnsupported';
  const about = [file.intro, file.notes, file.author, file.copyright].map(toText);
  return { ...dimensions, cells, clues, title: toText(file.title), about };
}
