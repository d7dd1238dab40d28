import { html, nothing, type TemplateResult } from 'lit';
import { builtInDays, type Days } from '../../../core/jordle/days.js';
import { dailyMode } from '../../../core/jordle/modes/daily.js';
import type { WordSource } from '../../../core/jordle/puzzle.js';
import type { Mode } from '../../../core/jordle/state.js';
import { dailyMessages } from '../../../i18n/en/daily.js';
import { formatDate } from '../../../i18n/format-date.js';
import type { PuzzleProblem } from '../../../platform/problem.js';
import type { GameContext, JordleSession } from '../context.js';
import { archiveButton, shownToday, todayButton } from './daily-buttons.js';
import { createDateWatch } from './date-watch.js';
import type { LoadedDaily } from './loaded-mode.js';
import type * as OwnDays from './own-days.js';

const BADGE = 'padding:.125em .75em;border-radius:1em;background:var(--_text);color:var(--_surface)';

function caption(game: GameContext, session: JordleSession): TemplateResult {
  const { localizer } = game.host;
  const t = localizer.for(dailyMessages);
  const { kind, date, number } = session.state.round?.puzzle ?? {};
  const isToday = date === shownToday(session);
  // A pinned day is the page's own choice, and needs no warning.
  const note = kind !== 'daily' && !isToday && t('notCounted');
  const label = [number && t('puzzleNumber', { number }), date && formatDate(date, localizer.lang), note];
  return html`${date ? nothing : html`<b .style=${BADGE}>${t('practice')}</b>`}
  ${label.filter(Boolean).join(' · ')} ${(isToday ? archiveButton : todayButton)(game, session, 'link')}`;
}

function findProblem(game: GameContext, session: JordleSession): PuzzleProblem | undefined {
  if (session.state.round) return undefined;
  return {
    code: 'no-puzzle',
    attribute: 'words',
    message: game.host.localizer.for(dailyMessages)('noPuzzle'),
    offer: () => archiveButton(game, session, 'pill'),
  };
}

/** `mode="daily"`. An own list comes with `own`. */
export default function loadDailyMode(
  game: GameContext,
  source: WordSource,
  inRandomOrder: (words: WordSource) => Mode,
  own?: typeof OwnDays,
): LoadedDaily | Promise<LoadedDaily> {
  const { settings } = game.host;
  const watch = createDateWatch(game);
  const play = (days: Days): LoadedDaily => ({
    mode: dailyMode(days, settings.date, inRandomOrder),
    caption: (session) => caption(game, session),
    daily: {
      ...watch,
      findProblem: (session) => findProblem(game, session),
      warnOfGap(session) {
        const problem = findProblem(game, session);
        if (problem) game.host.report('warning', problem);
      },
    },
  });
  return own ? own.default(game, source, watch.today(), play) : play(builtInDays(source, settings));
}
