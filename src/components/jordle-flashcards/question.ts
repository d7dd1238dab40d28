// The card in hand, as far as it can be told without drawing it.
import { isBySound } from '../../core/flashcards/lesson.js';
import { answerOf } from '../../core/flashcards/plan.js';
import type { Card, Lesson, Task, Turn } from '../../core/flashcards/state.js';
import type { ClueParts } from '../shared/media.js';
import type { FlashcardsContext, ShownDeck } from './context.js';

export interface Question extends Task, Turn {
  readonly lesson: Lesson;
  readonly deck: ShownDeck;
  readonly card: Card;
  /** What is given. */
  readonly prompt: ClueParts;
  /** The word is given by its sound, and by nothing else so far. */
  readonly isHeard: boolean;
  readonly answer: string;
  /** The answer is on show. */
  readonly isOpen: boolean;
  /** Plays the word, where it can be heard and that gives nothing away. */
  readonly play?: () => void;
  /** It was to be heard, and cannot be. */
  readonly isSilent: boolean;
}

export function questionOf(game: FlashcardsContext): Question | undefined {
  const { session, deck, media, speaker, t } = game;
  const task = session?.state.queue[0];
  if (!session || !deck || !task) return undefined;
  const lesson = session.state;
  const { turn } = lesson;
  const card = deck.card(lesson.items[task.item].card);
  const bySound = isBySound(task, lesson, { deck });
  const isOpen = task.exercise === 'see' || turn.stage !== 'asking';
  const play = speaker.playerOf(card.entry, game.wordLang);
  const clue = media.clueOf({ ...card.entry, audio: undefined });
  const isHeard = bySound && !turn.isPrompted && !isOpen;
  const anagram = (): string =>
    isOpen || isHeard ? '' : t('anagram', { letters: `\u2068${deck.anagramOf(card)}\u2069` });
  const given =
    task.side === 'clue' ? { text: card.written } : media.tellsSomething(clue) ? clue : { text: anagram() };
  return {
    ...{ ...task, ...turn, lesson, deck, card, isHeard, isOpen },
    prompt: isHeard ? { text: '' } : given,
    answer: answerOf(card, task.side),
    play: bySound || isOpen || task.side === 'clue' ? play : undefined,
    isSilent: bySound && !play && !speaker.isWaiting,
  };
}

/** The options to choose from. They stay the same through a reload. */
export function optionsOf({ exercise, deck, lesson, item, side }: Question): string[] {
  if (exercise !== 'choose') return [];
  const cards = deck.optionsFor(lesson.items[item].card, side, `${lesson.seed}:${lesson.done}`);
  return cards.map((card) => answerOf(deck.card(card), side));
}

const ASKS = {
  see: 'askSee',
  flip: 'askFlip',
  choose: 'askChoose',
  type: 'askType',
  listen: 'askListen',
} as const;
const VERDICTS = {
  right: 'verdictRight',
  accent: 'verdictAccent',
  close: 'verdictClose',
  wrong: 'verdictWrong',
} as const;

/** What to do, or how it went. */
export function statusOf({ t, speaker, host, wordLang }: FlashcardsContext, question: Question): string {
  const { exercise, stage, verdict, given, isSilent, card } = question;
  if (stage === 'correcting' && verdict)
    return `${given ? t(VERDICTS[verdict]) : ''} ${t('typeItOnce')}`.trim();
  // After a correction, the player has it right.
  if (verdict) return t(VERDICTS[/type|listen/.test(exercise) ? 'right' : verdict]);
  if (stage === 'turned') return '';
  if (exercise !== 'listen' || !isSilent)
    return t(ASKS[exercise === 'listen' && !question.isHeard ? 'type' : exercise]);
  const language = new Intl.DisplayNames(host.localizer.lang, { type: 'language' }).of(wordLang) ?? wordLang;
  return card.entry.audio || speaker.hasFailed ? t('soundFailed') : t('noVoice', { language });
}
