import { isEmbargo } from '../../../core/codes/extras.js';
import { fingerprint } from '../../../core/fingerprint.js';
import { type Days, ownDays } from '../../../core/jordle/days.js';
import { dueDate } from '../../../core/jordle/embargo.js';
import { withCorrections } from '../../../core/jordle/modes/own-daily.js';
import { builtInWordSource, type WordSource } from '../../../core/jordle/puzzle.js';
import { lateDailyMessages } from '../../../i18n/en/late-daily.js';
import type { PuzzleProblem } from '../../../platform/problem.js';
import type { GameContext, JordleHost, JordleSession } from '../context.js';
import { shownToday } from './daily-buttons.js';
import { ListRefresher } from './list-refresher.js';
import type { LoadedDaily } from './loaded-mode.js';

/** One an element, however often its list changes. */
const refreshers = new WeakMap<GameContext, ListRefresher>();

/** Names a list through its edits. Dailies with no such name may share a series, and must keep their own games. */
function originOf({ settings: { src, puzzle, storageKey }, resolver }: JordleHost): string | undefined {
  const name = resolver.preset?.series ?? src ?? (puzzle === undefined ? storageKey : undefined);
  return typeof name === 'string' ? fingerprint(name) : undefined;
}

/** It may also need the built-in words, for a fallback or for practice. */
async function loadDays(
  { host, loadWords }: GameContext,
  source: WordSource,
  today: string,
  due?: string,
): Promise<Days> {
  const settings = { ...host.settings, due, origin: originOf(host) };
  const days = ownDays(source, settings);
  if (settings.fallback === 'none' && days.practiceOn(settings.date ?? today).length) return days;
  const { lang, digraphs } = source.alphabet;
  const spare = await loadWords(lang, settings.wordLength, Boolean(digraphs));
  return spare ? ownDays(source, settings, builtInWordSource(spare, source.alphabet)) : days;
}

/** A warning, if the list has no word for today. */
function findFallback(session: JordleSession): PuzzleProblem | undefined {
  const { isFallback, date } = session.state.round?.puzzle ?? {};
  const message = `The list has no word for ${date}, so the built-in one is played.`;
  return isFallback && date === shownToday(session)
    ? { code: 'fallback-word', attribute: 'words', message }
    : undefined;
}

/** An own list as a daily game. `play` makes one of any days. */
export default async function loadOwnDaily(
  game: GameContext,
  source: WordSource,
  today: string,
  play: (days: Days) => LoadedDaily,
): Promise<LoadedDaily> {
  const { host } = game;
  const given = host.resolver.preset?.embargo;
  const embargo = isEmbargo(given) ? given : undefined;
  const due = dueDate(embargo);
  const days = await loadDays(game, source, today, due);
  const { mode, daily, ...rest } = play(days);
  const isLate = (date: string): boolean => due !== undefined && date >= due;
  const refresher = refreshers.get(game) ?? new ListRefresher(game, today);
  refreshers.set(game, refresher);
  refresher.mayGain = (date): boolean =>
    days.series.on(date)?.isFallback !== false && !(embargo && date <= embargo.through);

  function findProblem(session: JordleSession): PuzzleProblem | undefined {
    const problem = daily.findProblem(session);
    const { today } = session.state;
    const isComing = problem && !host.settings.date && (isLate(today) || refresher.isBehind(today));
    return isComing
      ? { ...problem, message: host.localizer.for(lateDailyMessages)('puzzleComing') }
      : problem;
  }

  function warnOfGap(session: JordleSession): void {
    const warn = (): void => {
      const problem = findFallback(session) ?? findProblem(session);
      if (problem && session === game.session) host.report('warning', problem);
    };
    // Yesterday's list says nothing about today.
    if (refresher.isBehind(session.state.today)) refresher.afterFetch = warn;
    else warn();
  }

  return { ...rest, mode: withCorrections(mode), daily: { ...daily, findProblem, warnOfGap } };
}
