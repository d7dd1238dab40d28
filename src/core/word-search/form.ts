import { type Field, type Form, type Option, range } from '../definition/form.js';
import { MIN_SIZE } from './settings.js';

/** The element allows more, but a menu has to stay short. */
const SIZES_IN_MENU = 25;

function languageFields({ values, entries, menus }: Form): (Field | false)[] {
  const isOwn = entries.length > 0;
  const lang = values.wordLang || (isOwn && values.lang) || 'en';
  const { digraphs } = menus.lettersOf(lang);
  const hasAccents = isOwn ? entries.some(({ word }) => /\p{M}/u.test(word.normalize('NFD'))) : lang !== 'en';
  const asButtons: Option = ['', `As the buttons: ${menus.languageName(values.lang || 'en')}`];
  const [joined, apart] = ['One cell', 'A cell for each character'];
  return [
    {
      name: 'wordLang',
      label: 'Language of the words',
      options: isOwn ? [asButtons, ...menus.ownLanguages] : menus.builtInLanguages,
      isStrict: !isOwn,
      help: 'It decides the letters between the words.',
    },
    (hasAccents || values.accents === 'required') && {
      name: 'accents',
      label: 'Accents',
      options: [
        ['', 'Left off in the grid'],
        ['required', 'Shown in the grid'],
      ],
    },
    digraphs.length > 0 && {
      name: 'digraphs',
      label: `Letters such as ${digraphs[0].toUpperCase()}`,
      options: [['', isOwn ? apart : joined], isOwn ? ['on', joined] : ['off', apart]],
      isStrict: true,
    },
  ];
}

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
  form.entries.some(({ clue, image, audio }) => clue ?? image ?? audio) && {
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
  ...languageFields(form),
  {
    name: 'seed',
    label: form.entries.length ? 'Another grid for the same words' : 'The same words for everyone',
    type: 'checkbox',
  },
];
