// The card in hand in words, for a player who cannot see it.
import { graphemes } from '../../core/language/alphabet.js';
import { entryMessages } from '../../i18n/en/entry.js';
import type { FlashcardsContext } from './context.js';
import { optionsOf, type Question, statusOf } from './question.js';

/** A longer answer is not spelled out. */
const MAX_SPELLED = 30;

const sentences = (...parts: unknown[]): string =>
  parts
    .filter(Boolean)
    .join('\n')
    .replace(/(?<![.!?])\n/g, '. ')
    .replaceAll('\n', ' ');

export function describeCard(game: FlashcardsContext, question: Question): string {
  const { t, host } = game;
  const { prompt, answer, exercise, stage, verdict, card, side, isOpen } = question;
  const status = statusOf(game, question);
  const word = side === 'word' ? card.entry.word : answer;
  const spelled = word.length > MAX_SPELLED ? '' : graphemes(word).join(' ').replaceAll('   ', ', ');
  const told = t('answerIs', { answer });
  if (stage === 'correcting') return sentences(status, told, spelled);
  if (stage === 'turned') return told;
  if (verdict) return sentences(status, verdict !== 'right' && exercise === 'choose' && told);
  const picture = prompt.picture && host.localizer.for(entryMessages)('picture');
  const options = optionsOf(question).map((option, place) => `${place + 1}: ${option}`);
  return sentences(
    status,
    picture,
    prompt.text,
    isOpen && answer,
    isOpen && side === 'word' && spelled,
    ...options,
  );
}
