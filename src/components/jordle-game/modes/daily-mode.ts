import { html, nothing, type TemplateResult } from 'lit';
import { pastEntries } from '../../../core/jordle/daily.js';
import { dailyMode } from '../../../core/jordle/modes/daily.js';
import { builtInWordSource, type WordSource } from '../../../core/jordle/puzzle.js';
import type { Mode } from '../../../core/jordle/state.js';
import { dailyMessages } from '../../../i18n/en/daily.js';
import { formatDate } from '../../../i18n/format-date.js';
import type { PuzzleProblem } from '../../../platform/problem.js';
import type { GameContext, JordleSession } from '../context.js';
import { archiveButton, shownToday, todayButton } from './daily-buttons.js';
import { createDateWatch } from './date-watch.js';
import type { LoadedMode } from './loaded-mode.js';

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

function warnOfGap(game: GameContext, session: JordleSession): void {
  const { isFallback, date } = session.state.round?.puzzle ?? {};
  const message = `The list has no word for ${date}, so the built-in one is played.`;
  const problem =
    isFallback && date === shownToday(session)
      ? { code: 'fallback-word', attribute: 'words', message }
      : findProblem(game, session);
  if (problem) game.host.report('warning', problem);
}

/** `mode="daily"`. An own list may also need the built-in words, for a fallback or for practice. */
export default async function loadDailyMode(
  game: GameContext,
  source: WordSource,
  inRandomOrder: (words: WordSource) => Mode,
): Promise<LoadedMode> {
  const { settings } = game.host;
  const watch = createDateWatch(game);
  const mode = dailyMode(source, settings, inRandomOrder);
  const hasEnough =
    source.builtIn ||
    (settings.fallback === 'none' &&
      pastEntries(source.entries, mode.calendar.series.startDate, settings.date ?? watch.today()).length);
  const spare = !hasEnough && (await game.loadWords(source.alphabet.lang, settings.wordLength));
  return {
    mode: spare
      ? dailyMode(source, settings, inRandomOrder, builtInWordSource(spare, source.alphabet))
      : mode,
    caption: (session) => caption(game, session),
    daily: {
      ...watch,
      findProblem: (session) => findProblem(game, session),
      warnOfGap: (session) => warnOfGap(game, session),
    },
  };
}
