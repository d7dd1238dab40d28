import type { Message } from '../format.js';
import { formMessages } from './en/forms.js';
import { gameChoiceMessages } from './en/games.js';
import { gradebookPanelMessages } from './en/gradebook.js';
import { handOutMessages } from './en/hand-out.js';
import { libraryMessages } from './en/library.js';
import { newsroomMessages } from './en/newsroom.js';
import { reportMessages } from './en/report.js';
import { wordMessages } from './en/words.js';
import { workbenchMessages } from './en/workbench.js';
import { worksheetPanelMessages } from './en/worksheets.js';

export const english = {
  ...formMessages,
  ...gameChoiceMessages,
  ...gradebookPanelMessages,
  ...handOutMessages,
  ...libraryMessages,
  ...newsroomMessages,
  ...reportMessages,
  ...wordMessages,
  ...workbenchMessages,
  ...worksheetPanelMessages,
};

/** Every text that a teacher sees in the maker. */
export type Messages = { readonly [Key in keyof typeof english]: Message };
