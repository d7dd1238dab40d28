import type { PuzzleOf } from '../codes/common.js';
import type { Field, Form } from '../definition/form.js';
import type { GameDefinition } from '../definition/game-definition.js';
import type { Sheet, TextOrPicture } from '../definition/sheet.js';
import { spellingFields, wordLangField } from '../definition/word-fields.js';
import { gridCode, gridList, type GridPuzzle, gridWordsNeeded } from '../grids/definition.js';
import { fromItem } from '../lists/items.js';
import { toCard } from './cards.js';
import { CARD_RULES } from './list-rules.js';
import { FLASHCARD_SETTINGS, flashcardSchema, type FlashcardSettings } from './settings.js';

type FlashcardPuzzle = GridPuzzle & PuzzleOf<FlashcardSettings, (typeof FLASHCARD_SETTINGS)[number]>;

const fields = (form: Form): (Field | false)[] => [
  {
    name: 'mode',
    label: 'Way to practise',
    options: [
      ['', 'Learn: see, choose, then type'],
      ['flip', 'Turn the cards over'],
      ['choose', 'Choose from four'],
      ['type', 'Type the answer'],
      ['listen', 'Spelling test: hear, then type'],
    ],
    isStrict: true,
  },
  form.values.mode !== 'listen' && {
    name: 'ask',
    label: 'Pupils give',
    options: [
      ['', 'The word'],
      ['clue', 'The clue'],
      ['both', 'Some of each'],
    ],
  },
  wordLangField(form, 'It decides the voice, and the accented letters on screen.'),
  ...spellingFields(form, 'letter').filter((field) => field && field.name === 'accents'),
  { name: 'shuffle', label: 'Shuffle the cards', type: 'checkbox' },
];

/** Each word beside its clue, so that a pair can be cut out together and folded. */
function sheet({ words = [] }: FlashcardPuzzle, { length }: readonly unknown[]): Sheet {
  const rows = typeof words === 'string' ? [] : words.slice(0, length).map(fromItem);
  const pairs = rows.map((row): [TextOrPicture, TextOrPicture] => {
    const { written, clue, entry } = toCard([row]);
    return [written, entry.image ? { image: entry.image, alt: clue } : clue];
  });
  return { kind: 'cards', cards: pairs.flat(), answers: pairs };
}

export const flashcards: GameDefinition<FlashcardPuzzle> = {
  tag: 'jordle-flashcards',
  title: 'Flashcards',
  schema: flashcardSchema,
  code: gridCode(FLASHCARD_SETTINGS),
  list: { ...gridList, rules: CARD_RULES },
  page: { wordsNeeded: gridWordsNeeded },
  maker: {
    text: {
      summary: 'Learn the list',
      listHelp:
        'A word and its meaning on each line: le chien - dog. A word alone is heard, or given as an anagram.',
      withoutList: 'With no list, the cards are built-in words to spell.',
      rowNoun: 'card',
      columns: ['Word', 'Clue'],
      sheet: 'Cards to cut out, each word beside its clue.',
    },
    exampleList:
      'le chien - dog\nle chat - cat\nl’oiseau (m) - bird\nle poisson - fish\nl’écureuil (m) - squirrel\nle lapin - rabbit',
    fields,
    takesPictures: true,
    keptSettings: [],
    colors: ['correct'],
    sheet,
  },
};
