import type { Report, Word } from '../../core/report/reports.js';
import { language, t } from '../../maker/language/translate.js';
import { Library } from '../../maker/library/library.js';
import { createList, type List, newId, type Row } from '../../maker/library/list.js';
import { titleOf } from '../../maker/library/report-labels.js';
import { makerAddress } from '../../maker/page-addresses.js';
import { remember } from '../../maker/preferences.js';
import type { ReportState } from '../state.js';

/** Pictures, sounds, remarks and settings come from the teacher's own list, if this browser has it. */
function toList(report: Report, words: readonly Word[], lists: readonly List[]): List {
  const rowIn = (list: List | undefined, { word, clue = '' }: Word): Row | undefined =>
    list?.rows.find((row) => row.word?.toLowerCase() === word.toLowerCase() && (!clue || row.clue === clue));
  const source = lists.find(
    (list) => (!list.name || list.name === report.heading) && words.some((word) => rowIn(list, word)),
  );
  const shared = Object.entries(source?.settings ?? {}).filter(([setting]) => !setting.includes('.'));
  return createList({
    name: t('reportPuzzleName', { name: titleOf(report) }),
    rows: words.map((word) => ({
      word: word.word,
      clue: word.clue,
      ...rowIn(source, word),
      id: newId(),
      date: undefined,
    })),
    colors: source?.colors ?? {},
    settings: {
      lang: language().replace('en', ''),
      wordLang: report.wordLang,
      ...Object.fromEntries(shared),
      handIn: 'true',
      series: newId(),
    },
  });
}

/** Adds a list of these words to the library, and opens the maker on it. */
export async function makePuzzle(state: ReportState, report: Report, words: readonly Word[]): Promise<void> {
  let onWritten = (): void => undefined;
  const library = new Library(() => onWritten());
  await library.open();
  const list = toList(report, words, library.lists);
  await new Promise<void>((resolve) => {
    onWritten = resolve;
    library.put(list);
  });
  if (library.hasFailed) return state.change({ notice: { text: t('reportCannotSave'), isError: true } });
  remember('open', list.id);
  location.assign(makerAddress());
}
