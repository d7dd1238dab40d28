import { decodeText } from '../../core/lists/decode.js';
import { tidy } from '../../core/lists/text.js';
import type { Attempt } from '../../core/report/attempt.js';
import { readText } from '../../core/report/read-text.js';
import { t } from '../../maker/language/translate.js';
import type { Problem, ReportState } from '../state.js';

/** A larger file is a video or the like, dropped by mistake. */
const MAX_FILE_BYTES = 50 * 2 ** 20;

async function textOf(source: string | File): Promise<string> {
  if (typeof source === 'string') return source;
  // A folder cannot be read, and is named as holding no link.
  const bytes = source.size > MAX_FILE_BYTES ? undefined : await source.arrayBuffer().catch(() => undefined);
  return bytes ? decodeText(new Uint8Array(bytes)) : '';
}

/** Adds the hand-ins of texts and files, says how that went, and gives whether they held any link. */
export async function addHandIns(state: ReportState, sources: readonly (string | File)[]): Promise<boolean> {
  state.pending++;
  state.change({ status: t('reportReading') });
  const links = new Map<string, readonly Attempt[]>();
  const problems: Problem[] = [];
  const emptyFiles: string[] = [];
  for (const source of sources) {
    const fileName = typeof source === 'string' ? undefined : source.name;
    const { handIns, badLinks } = await readText(await textOf(source));
    for (const attempts of handIns) links.set(attempts[0].id, attempts);
    for (const link of badLinks) problems.push({ ...link, fileName });
    if (fileName && !handIns.length && !badLinks.length) emptyFiles.push(fileName);
  }
  const all = [...links.values()];
  const added = all.filter((attempts) => attempts.some(({ id }) => !state.store.has(id)));
  const saved = state.store.add(added.flat());
  // Of a link's games, the one that has most to show.
  const latest = [...(added.at(-1) ?? all.at(-1) ?? [])]
    .sort((a, b) => b.result.items.length - a.result.items.length)
    .at(0);
  if (latest) state.show(latest);
  await saved;
  const ids = new Set(added.flat().map(({ id }) => id));
  const reportCount = state.store.reports.filter(({ attempts }) =>
    attempts.some(({ id }) => ids.has(id)),
  ).length;
  const hasLinks = all.length + problems.length > 0;
  const sentences = [
    added.length === 1 && t('reportAddedOne', { name: tidy(added[0][0].name) }),
    added.length > 1 && t('reportAdded', { count: added.length }),
    all.length > added.length && t('reportKnown', { count: all.length - added.length }),
    reportCount > 1 && t('reportSeveral', { count: reportCount }),
    problems.length > 0 && t('reportBadCount', { count: problems.length }),
    emptyFiles.length
      ? t('reportEmptyFiles', { names: emptyFiles.join(', ') })
      : !hasLinks && t('reportNoLinks'),
  ];
  state.pending--;
  state.change({ status: sentences.filter(Boolean).join(' '), problems });
  return hasLinks;
}
