// A script of its own, loaded when someone opens an .xlsx file.
import { tsvFormatRows } from 'd3-dsv';
import readWorkbook from 'read-excel-file/universal';

/** The first sheet that has anything in it, as tab-separated text. Dates become `YYYY-MM-DD`. */
export async function readSpreadsheet(file: Blob): Promise<string> {
  const sheets = await readWorkbook(await file.arrayBuffer());
  const rows = sheets.find(({ data }) => data.length)?.data ?? [];
  const toText = (cell: unknown): string =>
    cell instanceof Date ? cell.toISOString().slice(0, 10) : `${(cell as string | null) ?? ''}`;
  return tsvFormatRows(rows.map((row) => row.map(toText)));
}
