import type { Question } from '../../core/quiz/questions.js';
import type { Quiz, QuizAction } from '../../core/quiz/state.js';
import { boardPanelMessages } from '../../i18n/en/board-panels.js';
import { commonMessages } from '../../i18n/en/common.js';
import { crosswordAidMessages } from '../../i18n/en/crossword-aids.js';
import { entryMessages } from '../../i18n/en/entry.js';
import { flashcardMessages } from '../../i18n/en/flashcards.js';
import { gridPanelMessages } from '../../i18n/en/grid-panels.js';
import { jordleMessages } from '../../i18n/en/jordle.js';
import { linkMessages } from '../../i18n/en/links.js';
import { listModeMessages } from '../../i18n/en/list-mode.js';
import { listMessages } from '../../i18n/en/lists.js';
import type { Translate } from '../../i18n/format.js';

export const quizMessages = {
  ...boardPanelMessages,
  ...commonMessages,
  ...crosswordAidMessages,
  ...entryMessages,
  ...flashcardMessages,
  ...gridPanelMessages,
  ...jordleMessages,
  ...linkMessages,
  ...listMessages,
  ...listModeMessages,
};

/** What the quiz's screens are drawn from. */
export interface QuizContext {
  readonly quiz: Quiz;
  readonly heading?: string;
  /** The number of questions in the list. */
  readonly total: number;
  readonly wordLang: string;
  /** The one on show, without a picture or sound that has failed. */
  readonly question?: Question;
  readonly t: Translate<typeof quizMessages>;
  readonly dispatch: (action: QuizAction) => void;
  /** In mid-quiz, the first call only asks. */
  readonly restart: () => void;
  readonly isAskingToRestart: boolean;
  readonly playSound: () => void;
  readonly dropMedium: (address?: string) => void;
}

export const teamName = ({ quiz, t }: QuizContext, team: number): string =>
  quiz.names[team].trim() || t('team', { number: team + 1 });
