import { type Days, ownDays } from '../../../core/jordle/days.js';
import { builtInWordSource, type WordSource } from '../../../core/jordle/puzzle.js';
import type { PuzzleProblem } from '../../../platform/problem.js';
import type { GameContext, JordleSession } from '../context.js';
import { shownToday } from './daily-buttons.js';

/** An own list as a daily game. It may also need the built-in words, for a fallback or for practice. */
export default async function loadOwnDays(
  { host, loadWords }: GameContext,
  source: WordSource,
  today: string,
): Promise<Days> {
  const { settings } = host;
  const days = ownDays(source, settings);
  if (settings.fallback === 'none' && days.practiceOn(settings.date ?? today).length) return days;
  const { lang, digraphs } = source.alphabet;
  const spare = await loadWords(lang, settings.wordLength, Boolean(digraphs));
  return spare ? ownDays(source, settings, builtInWordSource(spare, source.alphabet)) : days;
}

/** A warning, if the list has no word for today. */
export function findFallback(session: JordleSession): PuzzleProblem | undefined {
  const { isFallback, date } = session.state.round?.puzzle ?? {};
  const message = `The list has no word for ${date}, so the built-in one is played.`;
  return isFallback && date === shownToday(session)
    ? { code: 'fallback-word', attribute: 'words', message }
    : undefined;
}
