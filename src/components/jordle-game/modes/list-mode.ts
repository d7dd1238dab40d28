import { listMode } from '../../../core/jordle/modes/list.js';
import type { WordSource } from '../../../core/jordle/puzzle.js';
import { listModeMessages } from '../../../i18n/en/list-mode.js';
import { listMessages } from '../../../i18n/en/lists.js';
import { fail } from '../../../platform/problem.js';
import type { GameContext } from '../context.js';
import type { LoadedMode } from './loaded-mode.js';

/** `mode="list"`: the own words in order. */
export default function loadListMode({ host }: GameContext, { entries, builtIn }: WordSource): LoadedMode {
  const t = host.localizer.for({ ...listModeMessages, ...listMessages });
  if (builtIn) fail({ code: 'invalid-words', attribute: 'words', message: t('emptyList') });
  return {
    mode: listMode(entries),
    caption: ({ state }) => t('progress', { number: state.round?.puzzle.number ?? 1, count: entries.length }),
  };
}
