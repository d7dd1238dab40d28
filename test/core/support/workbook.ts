import { strToU8, zipSync } from 'fflate';

const KINDS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const link = (id, kind, target) => `<Relationship Id="${id}" Type="${KINDS}/${kind}" Target="${target}"/>`;

/** A cell's XML is passed through. Anything else becomes a cell of text. */
const toCell = (cell) => (cell.startsWith('<c') ? cell : `<c t="inlineStr"><is><t>${cell}</t></is></c>`);
const toRow = (row) => (typeof row === 'string' ? row : `<row>${row.map(toCell).join('')}</row>`);

/** A number in the workbook's format of this index, counted from 1. */
export const number = (value, style = 0) => `<c s="${style}"><v>${value}</v></c>`;

/**
 * An .xlsx file. A sheet is `{ name, rows, state, isChart, before, after }`, the last two being XML around its rows.
 * A format is a built-in one's number, or a pattern.
 */
export function buildWorkbook(sheets, { formats = [], strings = [], settings = '' } = {}) {
  const ids = formats.map((format, index) => (typeof format === 'number' ? format : 164 + index));
  const patterns = formats.map((format, index) =>
    ids[index] < 164 ? '' : `<numFmt numFmtId="${ids[index]}" formatCode="${format}"/>`,
  );
  const parts = {
    '_rels/.rels': `<Relationships>${link('main', 'officeDocument', 'xl/workbook.xml')}</Relationships>`,
    'xl/workbook.xml': `<workbook>${settings}<sheets>${sheets.map(({ name = 'List', state = 'visible' }, index) => `<sheet name="${name}" state="${state}" r:id="s${index}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${link('a', 'styles', 'styles.xml')}${link('b', 'sharedStrings', '/xl/strings.xml')}${sheets.map(({ isChart }, index) => link(`s${index}`, isChart ? 'chartsheet' : 'worksheet', `${index}.xml`)).join('')}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts>${patterns.join('')}</numFmts><cellXfs>${[0, ...ids].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
    'xl/strings.xml': `<sst>${strings.map((xml) => `<si>${xml}</si>`).join('')}</sst>`,
  };
  sheets.forEach(({ rows = [], before = '', after = '' }, index) => {
    parts[`xl/${index}.xml`] =
      `<worksheet>${before}<sheetData>${rows.map(toRow).join('')}</sheetData>${after}</worksheet>`;
  });
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 1 }));
}

/** Three weeks, of which the last was open. */
export const weeks = () =>
  buildWorkbook(
    [
      {
        name: 'Week 1',
        rows: [
          ['Country', 'Capital'],
          ['Peru', 'Lima'],
        ],
      },
      { name: 'Week 2', rows: [['mink', 'Dark and sleek']] },
      { name: 'Week 3', rows: [['vole', 'Small and shy']] },
    ],
    { settings: '<bookViews><workbookView activeTab="2"/></bookViews>' },
  );
