import { type Field, type Form, type Option, range } from '../definition/form.js';
import { spellingFields, wordLangField } from '../definition/word-fields.js';
import { seedField } from '../grids/definition.js';
import { MIN_SIZE } from './settings.js';

/** The element allows more, but a menu has to stay short. */
const SIZES_IN_MENU = 25;

export const fields = (form: Form): (Field | false)[] => [
  {
    name: 'directions',
    label: 'Words run',
    options: [
      ['easy', 'Across and down'],
      ['', 'Also diagonally'],
      ['hard', 'Also backwards'],
    ],
  },
  form.entries.length > 0 && {
    name: 'show',
    label: 'Beside the grid',
    options: [
      ['', 'The words'],
      ['clues', 'Only their clues'],
    ],
  },
  {
    name: 'size',
    label: 'Size of the grid',
    options: [
      ['', 'As small as can be'],
      ...range(MIN_SIZE, SIZES_IN_MENU).map((size): Option => [`${size}`, `${size} by ${size}`]),
    ],
    isStrict: true,
  },
  wordLangField(form, 'It decides the letters between the words.'),
  ...spellingFields(form, 'cell', ['Left off in the grid', 'Shown in the grid']),
  seedField(form),
];
