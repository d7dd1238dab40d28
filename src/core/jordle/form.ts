import { type Field, type Form, numberOptions, type Option, range, settingOf } from '../definition/form.js';
import { keyboardField, spellingFields, wordLangField } from '../definition/word-fields.js';
import { DEFAULT_MAX_GUESSES, DEFAULT_WORD_LENGTH, MAX_GUESSES } from './limits.js';

/** The element allows more, but a menu has to stay short. */
const HINTS_IN_MENU = 10;

const MODES: readonly Option[] = [
  ['', 'In random order'],
  ['list', 'In the list’s order'],
  ['daily', 'One word a day'],
];

function dailyFields({ entries, menus }: Form): (Field | false)[] {
  const isDated = entries.some(({ date }) => date);
  return [
    !isDated && { name: 'startDate', label: 'Day of the first puzzle', type: 'date' },
    {
      name: 'timeZone',
      label: 'The word changes at',
      options: [['', 'Each player’s midnight'], ...menus.timeZones],
    },
    isDated && {
      name: 'fallback',
      label: 'On a day with no word',
      options: [
        ['', 'No puzzle that day'],
        ['built-in', 'Play a built-in word'],
      ],
    },
  ];
}

function wordFields(form: Form): (Field | false)[] {
  const wordLang = wordLangField(form, 'It decides the keyboard and the dictionary.');
  const lengths = form.entries.length ? [] : form.menus.wordLengths[settingOf(form.values, wordLang) || 'en'];
  return [
    wordLang,
    lengths.length > 1 && {
      name: 'wordLength',
      label: 'Letters in a word',
      options: numberOptions(lengths, DEFAULT_WORD_LENGTH),
      isStrict: true,
    },
    ...spellingFields(form, 'tile'),
    keyboardField(form),
  ];
}

/** The rules that the maker offers, for this list and these choices. */
export function fields(form: Form): (Field | false)[] {
  const { values, entries, menus } = form;
  const isOwn = entries.length > 0;
  const isDaily = values.mode === 'daily';
  const mode: Field = {
    name: 'mode',
    label: 'Play the words',
    options: MODES.filter(([mode]) => isOwn || mode !== 'list'),
    isStrict: true,
  };
  return [
    mode,
    ...(isDaily ? dailyFields(form) : []),
    ...wordFields(form),
    isOwn && {
      name: 'speak',
      label: 'A button says the word, where the device has a voice',
      type: 'checkbox',
    },
    {
      name: 'maxGuesses',
      label: 'Tries',
      options: numberOptions(range(1, MAX_GUESSES), DEFAULT_MAX_GUESSES),
    },
    {
      name: 'difficulty',
      label: 'Difficulty',
      options: [
        ['', 'Normal'],
        ['hard', 'Hard: use letters found'],
        ['ultra', 'Ultra: fit every clue'],
      ],
    },
    {
      name: 'hints',
      label: 'Hints in a game',
      options: numberOptions(range(0, HINTS_IN_MENU), 0, (hints) => (hints ? `${hints}` : 'None')),
    },
    {
      name: 'dictionary',
      label: 'Guesses must be real words',
      options: [
        ['', isOwn && !isDaily ? 'Automatic: no' : 'Automatic: yes'],
        ['on', 'Yes'],
        ['off', 'No'],
      ],
      help: isOwn ? menus.dictionaries : undefined,
    },
    (!settingOf(values, mode) || (isDaily && !isOwn && !!values.seed)) && {
      name: 'seed',
      label: 'The same words for everyone',
      type: 'checkbox',
    },
  ];
}
