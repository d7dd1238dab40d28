import { t } from '../language/translate.js';
import type { List } from '../library/list.js';
import { nameOf } from '../library/name.js';
import { focusSoon } from '../ui/controls.js';
import { continuedBy, hasDates } from '../words/days.js';
import type { Workbench } from '../workbench.js';

/** A schedule that is opened beside another is often its revision. As a new list it would end every reader's streak. */
export function offerUpdate(bench: Workbench, running: List, fileName: string): void {
  const { id } = bench.list;
  if (id === running.id || !hasDates(running) || !hasDates(bench.list)) return;
  const take = (): void => {
    const [opened, old] = [bench.library.find(id), bench.library.find(running.id)];
    if (!opened || !old) return;
    bench.open(old);
    bench.edit({ rows: continuedBy(old, opened).rows });
    bench.save({ ...opened, deletedAt: Date.now() });
    focusSoon('#day-word');
  };
  bench.notice = {
    text: t('openedSchedule', { name: fileName }),
    offer: { label: t('updateSchedule', { name: nameOf(running) }), take },
  };
}
