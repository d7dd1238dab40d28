import type { CoachNotes } from '../core/words/coach-notes.js';
import englishNotes from '../words/generated/coach-en.js';
import { COACH_FILES } from '../words/generated/coach-files.js';

const NO_NOTES: CoachNotes = { offensive: [], openers: {} };

/** What loads a language's notes. Those of English, the default, take no further file. */
export const notesFile = (lang: string): (() => Promise<{ default: CoachNotes }>) =>
  COACH_FILES[lang] ?? (() => Promise.resolve({ default: lang === 'en' ? englishNotes : NO_NOTES }));
