import type { bestMessages } from './en/best.js';
import type { boardPanelMessages } from './en/board-panels.js';
import type { coachMessages } from './en/coach.js';
import type { codeMessages } from './en/codes.js';
import type { commonMessages } from './en/common.js';
import type { concentrationMessages } from './en/concentration.js';
import type { crosswordAidMessages } from './en/crossword-aids.js';
import type { crosswordFileMessages } from './en/crossword-files.js';
import type { crosswordMessages } from './en/crossword.js';
import type { dailyMessages } from './en/daily.js';
import type { difficultyMessages } from './en/difficulty.js';
import type { entryMessages } from './en/entry.js';
import type { flashcardPanelMessages } from './en/flashcard-panels.js';
import type { flashcardMessages } from './en/flashcards.js';
import type { fullScreenMessages } from './en/full-screen.js';
import type { gradebookMessages } from './en/gradebook.js';
import type { gridGameMessages } from './en/grid-game.js';
import type { gridPanelMessages } from './en/grid-panels.js';
import type { gridMessages } from './en/grid.js';
import type { handInMessages } from './en/hand-in.js';
import type { helpMessages } from './en/help.js';
import type { hintButtonMessages } from './en/hint-button.js';
import type { jordleMessages } from './en/jordle.js';
import type { lateDailyMessages } from './en/late-daily.js';
import type { linkMessages } from './en/links.js';
import type { listModeMessages } from './en/list-mode.js';
import type { listProblemMessages } from './en/list-problems.js';
import type { listMessages } from './en/lists.js';
import type { moreHelpMessages } from './en/more-help.js';
import type { ownCardMessages } from './en/own-cards.js';
import type { panelMessages } from './en/panels.js';
import type { practiceMessages } from './en/practice.js';
import type { restartMessages } from './en/restart.js';
import type { resultMessages } from './en/results.js';
import type { reviewMessages } from './en/review.js';
import type { roundMessages } from './en/rounds.js';
import type { savingMessages } from './en/saving.js';
import type { transferMessages } from './en/transfer.js';
import type { wordSearchMessages } from './en/word-search.js';
import type { worksheetMessages } from './en/worksheets.js';
import type { Message } from './format.js';

/** English is split by the file that needs it, so that a bundle carries only its own words. */
type English = typeof boardPanelMessages &
  typeof coachMessages &
  typeof codeMessages &
  typeof commonMessages &
  typeof crosswordMessages &
  typeof crosswordAidMessages &
  typeof crosswordFileMessages &
  typeof flashcardMessages &
  typeof flashcardPanelMessages &
  typeof handInMessages &
  typeof practiceMessages &
  typeof reviewMessages &
  typeof transferMessages &
  typeof wordSearchMessages &
  typeof worksheetMessages &
  typeof restartMessages &
  typeof resultMessages &
  typeof savingMessages &
  typeof panelMessages &
  typeof difficultyMessages &
  typeof dailyMessages &
  typeof lateDailyMessages &
  typeof entryMessages &
  typeof bestMessages &
  typeof roundMessages &
  typeof ownCardMessages &
  typeof concentrationMessages &
  typeof linkMessages &
  typeof listMessages &
  typeof listModeMessages &
  typeof listProblemMessages &
  typeof fullScreenMessages &
  typeof gradebookMessages &
  typeof gridMessages &
  typeof gridGameMessages &
  typeof gridPanelMessages &
  typeof helpMessages &
  typeof moreHelpMessages &
  typeof hintButtonMessages &
  typeof jordleMessages;

/** Every text that the elements show or announce. */
export type Messages = { readonly [Key in keyof English]: Message };
