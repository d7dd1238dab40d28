// What the teacher opens or drops: lists, workbooks, puzzles that were made before, and backups. None replaces a list.
import { findCode } from '../core/codes/find-code.js';
import { isTooLarge } from '../core/lists/limits.js';
import { WORD_RULES } from '../core/lists/rules.js';
import type { Workbook } from '../core/workbook/cells.js';
import { sheetToText } from '../core/workbook/sheet-text.js';
import { offerUpdate } from './calendar/update.js';
import { reopen } from './games/reopen.js';
import { t } from './language/translate.js';
import { isBackup, readBackup } from './library/backup.js';
import type { List } from './library/list.js';
import { focusIfLost } from './ui/controls.js';
import { explainWorkbook, readListFile, tooBig } from './words/files.js';
import { languageOf, optionsOf, sourceOf, withSource } from './words/reading.js';
import type { Workbench } from './workbench.js';

/** Far more than a career's lists with their pictures, and less than a browser can hold as text. */
const MAX_BACKUP_BYTES = 400_000_000;

export const openCode = (bench: Workbench, text: string): Promise<void> =>
  bench.attempt(async () => {
    bench.add(await reopen(text));
    bench.notify(t(bench.isHosted ? 'hostedOpened' : 'openedPuzzle'));
    focusIfLost('#name');
  });

/** The open list while it is empty, or else a new one in the same language. */
function listFor(bench: Workbench, fileName: string): List {
  const list = bench.list.rows.length || bench.list.source?.text ? bench.createList() : bench.list;
  return { ...list, name: list.name || fileName.replace(/\.\w+$/, '').slice(0, 80) };
}

export function openSheet(
  bench: Workbench,
  list: List,
  workbook: Workbook,
  fileName: string,
  wanted?: string,
): void {
  let name: string, text: string;
  try {
    const sheet = workbook.read(wanted);
    [name, text] = [
      sheet.name,
      sheet.cells.size ? sheetToText(sheet.cells, optionsOf(list, WORD_RULES)) : '',
    ];
  } catch (error) {
    throw explainWorkbook(error, fileName);
  }
  if (!text.trim()) throw new Error(t('fileEmpty', { name: `${fileName} (${name})` }));
  bench.add(withSource(list, sourceOf(text, list)));
  bench.workbook = { workbook, fileName, name, text };
  bench.notify(t('openedFile', { name: `${fileName} (${name})` }));
}

async function openText(bench: Workbench, list: List, text: string, name: string): Promise<void> {
  if (!text.trim()) throw new Error(t('fileEmpty', { name }));
  const hasCode = findCode(text) !== undefined;
  if (!hasCode && isTooLarge(text)) throw tooBig(name);
  bench.add(hasCode ? await reopen(text) : withSource(list, sourceOf(text, list)));
  bench.notify(t('openedFile', { name }));
}

async function restore(bench: Workbench, file: File): Promise<void> {
  const lists = file.size > MAX_BACKUP_BYTES ? 'damaged' : readBackup(await file.text(), bench.library.lists);
  if (typeof lists === 'string') throw new Error(t(lists === 'newer' ? 'backupNewer' : 'backupDamaged'));
  lists.forEach((list) => bench.save(list));
  bench.show('library');
  bench.notify(t('restored', { count: lists.length }));
}

async function openFile(bench: Workbench, file: File): Promise<void> {
  const { name } = file;
  if (isBackup(await file.slice(0, 100).text())) return restore(bench, file);
  const read = await readListFile(file, languageOf(bench.list));
  const [before, list] = [bench.list, listFor(bench, name)];
  if (typeof read === 'string') await openText(bench, list, read, name);
  else openSheet(bench, list, read, name);
  // A puzzle that was made before brings its own series.
  if (bench.list.id === list.id) offerUpdate(bench, before, name);
}

/** Each file becomes a list of its own. One that cannot be read is named, and the others still open. */
export const openFiles = (bench: Workbench, files: readonly File[]): Promise<void> =>
  bench.attempt(async () => {
    const faults: string[] = [];
    for (const file of files) await openFile(bench, file).catch((error: Error) => faults.push(error.message));
    if (faults.length) throw new Error(faults.join(' '));
  });
