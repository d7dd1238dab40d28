import { type Days, ownDays } from '../../../core/jordle/days.js';
import { builtInWordSource, type WordSource } from '../../../core/jordle/puzzle.js';
import type { GameContext } from '../context.js';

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
