import { readPart } from './archive.js';
import { readPatterns, readStrings } from './cell-format.js';
import { MAX_WORKBOOK_BYTES, type Sheet, tooLarge, type Workbook } from './cells.js';
import { readCells } from './read-cells.js';
import { findAll, isOn } from './xml.js';

/** How many sheets are tried for one that has anything in it. */
const MAX_TRIES = 10;

/** The parts that a part refers to. `owner` is empty for the file itself. */
function readLinks(zip: Uint8Array, owner: string): { id?: string; kind?: string; path: string }[] {
  const cut = owner.lastIndexOf('/') + 1;
  const folder = owner.slice(0, cut);
  return findAll(readPart(zip, `${folder}_rels/${owner.slice(cut)}.rels`), 'Relationship').map(
    ({ Id: id, Type: type = '', Target: target = '' }) => ({
      id,
      kind: type.split('/').at(-1),
      path: target.startsWith('/') ? target.slice(1) : folder + target,
    }),
  );
}

/**
 * Opens an .xlsx file.
 * @param locale The reader's own, in which a spreadsheet would show numbers and plain dates.
 * @throws RangeError if it is too large, and Error if it is not a workbook.
 */
export function openWorkbook(zip: Uint8Array, locale: string): Workbook {
  if (zip.length > MAX_WORKBOOK_BYTES) throw tooLarge();
  const main = readLinks(zip, '').find(({ kind }) => kind === 'officeDocument')?.path ?? 'xl/workbook.xml';
  const book = readPart(zip, main);
  const links = readLinks(zip, main);
  const worksheets = new Map(
    links.filter(({ kind }) => kind === 'worksheet').map(({ id, path }) => [id, path]),
  );
  const active = Number(findAll(book, 'workbookView').at(0)?.activeTab ?? 0);
  const visible = findAll(book, 'sheet').flatMap(({ name = '', state = 'visible', id }, index) => {
    const path = worksheets.get(id);
    return path && state === 'visible' ? { name, path, isOpen: index === active } : [];
  });
  if (!visible.length) throw new Error('The file has no worksheet.');

  const readLinked = (wanted: string): string | undefined => {
    const link = links.find(({ kind }) => kind === wanted);
    return link && readPart(zip, link.path);
  };
  const shared = {
    strings: readStrings(readLinked('sharedStrings')),
    patterns: readPatterns(readLinked('styles'), locale),
    isFrom1904: isOn(findAll(book, 'workbookPr').at(0)?.date1904),
    locale,
  };
  const readSheet = ({ name, path }: (typeof visible)[number]): Sheet => {
    const xml = readPart(zip, path);
    if (!xml) throw new Error(`The sheet "${name}" is damaged.`);
    return { name, cells: readCells(xml, shared) };
  };
  return {
    sheets: visible.map(({ name }) => name),
    read(wanted) {
      const open = visible.find(({ isOpen }) => isOpen) ?? visible[0];
      const chosen = wanted === undefined ? open : visible.find(({ name }) => name === wanted);
      if (!chosen) throw new Error(`There is no sheet "${wanted}".`);
      const sheet = readSheet(chosen);
      if (sheet.cells.size || wanted !== undefined) return sheet;
      for (const other of visible.slice(0, MAX_TRIES)) {
        const next = readSheet(other);
        if (next.cells.size) return next;
      }
      return sheet;
    },
  };
}
