import type { PuzzleOf } from '../codes/common.js';
import type { Field, Form } from '../definition/form.js';
import type { GameDefinition } from '../definition/game-definition.js';
import { spellingFields } from '../definition/word-fields.js';
import { gridCode, gridList, type GridPuzzle, gridWordsNeeded } from '../grids/definition.js';
import { CARD_RULES } from './list-rules.js';
import { FLASHCARD_SETTINGS, flashcardSchema, type FlashcardSettings } from './settings.js';

type FlashcardPuzzle = GridPuzzle & PuzzleOf<FlashcardSettings, (typeof FLASHCARD_SETTINGS)[number]>;

function fields(form: Form): (Field | false)[] {
  const { t } = form;
  return [
    {
      name: 'mode',
      label: t('cardMode'),
      options: [
        ['', t('cardModeLearn')],
        ['flip', t('cardModeFlip')],
        ['choose', t('cardModeChoose')],
        ['type', t('cardModeType')],
        ['listen', t('cardModeListen')],
      ],
      isStrict: true,
    },
    form.values.mode !== 'listen' && {
      name: 'ask',
      label: t('ask'),
      options: [
        ['', t('askWord')],
        ['clue', t('askClue')],
        ['both', t('askBoth')],
      ],
    },
    ...spellingFields(form).filter((field) => field && field.name === 'accents'),
    { name: 'shuffle', label: t('shuffle'), type: 'checkbox' },
  ];
}

export const flashcards: GameDefinition<FlashcardPuzzle> = {
  tag: 'jordle-flashcards',
  title: 'Flashcards',
  titleKey: 'flashcards',
  schema: flashcardSchema,
  code: gridCode(FLASHCARD_SETTINGS),
  list: { ...gridList, rules: CARD_RULES },
  page: { wordsNeeded: gridWordsNeeded },
  maker: {
    summary: 'summaryFlashcards',
    fields,
    keptSettings: [],
    colors: ['correct'],
  },
};
