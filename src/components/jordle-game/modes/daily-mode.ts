import { html, type TemplateResult } from 'lit';
import { pastEntries } from '../../../core/jordle/daily.js';
import { dailyMode } from '../../../core/jordle/modes/daily.js';
import { builtInWordSource, type WordSource } from '../../../core/jordle/puzzle.js';
import { dailyMessages } from '../../../i18n/en/daily.js';
import { formatDate } from '../../../i18n/format-date.js';
import type { PuzzleProblem } from '../../../platform/problem.js';
import type { GameContext, JordleSession } from '../context.js';
import { archiveButton, shownToday, todayButton } from './daily-buttons.js';
import { createDateWatch } from './date-watch.js';
import type { LoadedMode } from './loaded-mode.js';

function caption(game: GameContext, session: JordleSession): TemplateResult {
  const { localizer } = game.host;
  const t = localizer.for(dailyMessages);
  const { date, number } = session.state.round?.puzzle ?? {};
  const label = date
    ? [number && t('puzzleNumber', { number }), formatDate(date, localizer.lang)].filter(Boolean).join(' · ')
    : t('practice');
  return html`${label} ${(date === shownToday(session) ? archiveButton : todayButton)(game, session, 'link')}`;
}

function checkPuzzle(game: GameContext, session: JordleSession): PuzzleProblem | undefined {
  const { host } = game;
  const { round } = session.state;
  const today = shownToday(session);
  if (round?.puzzle.isFallback && round.puzzle.date === today) {
    const message = `The list has no word for ${today}, so the built-in one is played.`;
    host.report('warning', { code: 'fallback-word', attribute: 'words', message });
  }
  if (round) return undefined;
  const problem = {
    code: 'no-puzzle',
    attribute: 'words',
    message: host.localizer.for(dailyMessages)('noPuzzle'),
    offer: () => archiveButton(game, session, 'pill'),
  };
  host.report('warning', problem);
  return problem;
}

/** `mode="daily"`. An own list may also need the built-in words, for a fallback or for practice. */
export default async function loadDailyMode(game: GameContext, source: WordSource): Promise<LoadedMode> {
  const { settings } = game.host;
  const watch = createDateWatch(game);
  const chance = `${Math.random()}`;
  const mode = dailyMode(source, settings, chance);
  const hasEnough =
    source.builtIn ||
    (settings.fallback === 'none' &&
      pastEntries(source.entries, mode.calendar.series.startDate, settings.date ?? watch.today()).length);
  const spare = !hasEnough && (await game.loadWords(source.alphabet.lang, settings.wordLength));
  return {
    mode: spare ? dailyMode(source, settings, chance, builtInWordSource(spare, source.alphabet)) : mode,
    caption: (session) => caption(game, session),
    daily: { ...watch, checkPuzzle: (session) => checkPuzzle(game, session) },
  };
}
