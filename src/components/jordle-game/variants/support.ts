// What several boards and the adversary share.
import type { WordSource } from '../../../core/jordle/puzzle.js';
import type { Round } from '../../../core/jordle/state.js';
import { describeShortage, findShortage } from '../../../core/jordle/variants/shortage.js';
import { concentrationMessages } from '../../../i18n/en/concentration.js';
import { jordleMessages } from '../../../i18n/en/jordle.js';
import type { GameContext, JordleHost } from '../context.js';
import type { LoadedWords } from '../loaded-words.js';
import type { LoadedMode } from '../modes/loaded-mode.js';
import type { LoadedVariant } from './loaded-variant.js';

export type Variant = LoadedWords & LoadedMode & LoadedVariant;

/** Each gets the round in play, and the usual text. */
type Rewording = Partial<Record<keyof typeof jordleMessages, (round: Round, usual: string) => string>>;

/** The game's messages, some of them in other words. */
export function reword(game: GameContext, texts: Rewording): LoadedVariant['t'] {
  const t = game.host.localizer.for(jordleMessages);
  return (key, values) => {
    const round = game.session?.state.round;
    return (round && texts[key]?.(round, t(key, values))) ?? t(key, values);
  };
}

export const playAgain = ({ localizer }: JordleHost): string =>
  localizer.for(concentrationMessages)('playAgain');

/** Tells the page that an attribute has no meaning beside another. */
export function refuse(host: JordleHost, attribute: string, written: string, reason: string): void {
  host.report('error', { code: 'invalid-attribute', attribute, message: `${written} is ignored. ${reason}` });
}

export function warnOfShortage(
  host: JordleHost,
  source: WordSource,
  attribute: 'boards' | 'adversary',
): void {
  const message = describeShortage(findShortage(source, host.settings));
  if (message) host.report('warning', { code: 'too-few-words', attribute, message });
}

/** The round with keys for all of these words. In a script with many letters, a word has only the keys that it needs. */
export function withKeysFor(round: Round, words: readonly string[], { fit, builtIn }: WordSource): Round {
  const rows = builtIn ? undefined : fit?.(words.join(' ')).rows;
  return rows ? { ...round, alphabet: { ...round.alphabet, rows } } : round;
}
