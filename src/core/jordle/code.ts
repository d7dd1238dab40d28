import { isText } from '../checks.js';
import { checked, checkedList, isEntry, type PuzzleOf } from '../codes/common.js';
import type { CodeDefinition } from '../definition/game-definition.js';
import type { JordleSettings } from './settings.js';

const SETTINGS = [
  'mode',
  'answer',
  'words',
  'wordLength',
  'maxGuesses',
  'wordLang',
  'dictionary',
  'difficulty',
  'date',
  'timeZone',
  'startDate',
  'fallback',
  'hints',
  'keyboard',
  'accents',
  'digraphs',
  'speak',
  'boards',
  'adversary',
] as const;

/** What a puzzle code for this game holds. */
export type JordlePuzzle = PuzzleOf<JordleSettings, (typeof SETTINGS)[number]>;

export const code: CodeDefinition = {
  settings: SETTINGS,
  stricter: {
    answer: checked(isText, 'text'),
    words: checkedList(isEntry, 'text, or an array of words or entries such as { word, clue, date }'),
  },
};
