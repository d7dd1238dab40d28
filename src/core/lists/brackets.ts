import type { ListLayout, Row } from './types.js';

/** Round or square brackets, and what they hold. */
export const BRACKETS = /[([（]([^()[\]（）]*)[)\]）]/g;

export const withoutBrackets = (text: string): string => text.replace(BRACKETS, '').trim();

const LABELS = new Set(
  (
    'nm nf nmf nt pl sg sing mpl fpl npl masc fem fém neut adj adv prep prép pron conj inv irr irreg fam inf ' +
    'vt vi vtr se si sich qch qn qqch qqn sb sth etw jdm jdn akk dat de ne ve le la les un une el il der die das to'
  ).split(' '),
);

/** Whether text is what a dictionary puts after a word: `f`, `m pl`, `qch à qn`, `-ve`, `+ dat`. */
const isLabel = (text: string): boolean =>
  /^[-+]/.test(text) ||
  (text.toLowerCase().match(/\p{L}+/gu) ?? ['no label']).every((part) => part.length < 2 || LABELS.has(part));

const ENDS_IN_BRACKETS = /^([^()]+)\s\(([^()]+)\)$/;

/** Makes a clue of the brackets in `vole (small and shy)`, but not in a list like `eau (f)`. */
export function splitBracketClues(
  rows: readonly Row[],
  given: ListLayout['brackets'],
): { rows: readonly Row[]; brackets?: ListLayout['brackets'] } {
  const parts = rows.map(({ cells }) => (cells.length === 1 ? ENDS_IN_BRACKETS.exec(cells[0]) : null));
  const held = parts.flatMap((part) => part?.[2] ?? []);
  if (!held.length) return { rows };
  const brackets = given ?? (held.filter(isLabel).length * 2 >= held.length ? 'remarks' : 'clues');
  if (brackets === 'remarks') return { rows, brackets };
  const split = (row: Row, index: number): Row => {
    const part = parts[index];
    return part && (given || !isLabel(part[2])) ? { ...row, cells: part.slice(1) } : row;
  };
  return { rows: rows.map(split), brackets };
}
