import type { GameHost } from './game-host.js';
import type { ListProblem, readList } from '../../core/lists/read-list.js';
import { listProblemMessages } from '../../i18n/en/list-problems.js';
import { listMessages } from '../../i18n/en/lists.js';
import { importFresh } from '../../platform/lazy.js';
import { fail } from '../../platform/problem.js';

type Reader = typeof readList;

/** A huge broken list must not flood the console and the host. */
const MAX_WARNINGS = 20;

/** Reads a list as text. The parser is a file of its own, which arrays do without. */
export const parseText = async (...args: Parameters<Reader>): Promise<ReturnType<Reader>> =>
  (await importFresh(() => import('../../core/lists/read-list.js'))).readList(...args);

/** Warns of each row that was skipped, or fails if none is left. */
export function acceptList(
  host: GameHost,
  { entries, problems }: { entries: readonly unknown[]; problems: readonly ListProblem[] },
): void {
  const t = host.localizer.for(listMessages);
  const setting = host.listSetting;
  const attribute = host.settings.src && Reflect.get(host.element, setting) === undefined ? 'src' : setting;
  const explain = host.localizer.for(listProblemMessages);
  // A row's text must keep its own order inside a right-to-left sentence.
  const isolate = ({ values }: ListProblem): ListProblem['values'] =>
    host.localizer.dir === 'rtl' && 'text' in values
      ? { ...values, text: `\u2068${values.text}\u2069` }
      : values;
  const sentences = problems
    .slice(0, MAX_WARNINGS)
    .map((problem) =>
      t('listProblem', { line: problem.line, message: explain(problem.code, isolate(problem)) }),
    );
  if (!entries.length) {
    fail({
      code: `invalid-${attribute}`,
      attribute,
      message: [t('emptyList'), ...sentences.slice(0, 1)].join(' '),
    });
  }
  if (problems.length > MAX_WARNINGS)
    sentences.push(t('moreProblems', { count: problems.length - MAX_WARNINGS }));
  for (const message of sentences) host.report('warning', { code: 'skipped-row', attribute, message });
}
