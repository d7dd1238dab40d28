// A script of its own, loaded when someone opens an .xlsx file.
export { openWorkbook } from '../core/workbook/open-workbook.js';
