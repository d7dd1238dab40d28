import { MAX_SIZE, MIN_SIZE } from '../core/concentration/deal.js';
import type { Entry } from '../core/lists/entry.js';
import { tabledLanguages } from '../core/language/alphabets.js';
import type { Draft } from './draft.js';

type Option = readonly [value: string, label: string];

/** One control of the form. `name` is the element's property, and the empty value is its default. */
export interface Field {
  readonly name: string;
  readonly label: string;
  readonly help?: string;
  readonly options?: readonly Option[];
  readonly type?: 'text' | 'date' | 'checkbox';
  /** The options depend on the list, and a choice that is no longer among them counts as the default. */
  readonly isStrict?: boolean;
}

/** What a control shows, and the puzzle gets. */
export function settingOf({ settings }: Draft, { name, options, isStrict }: Field): string {
  const value = settings[name] ?? '';
  return isStrict && !options?.some(([option]) => option === value) ? '' : value;
}

const range = (
  from: number,
  to: number,
  initial: number,
  label: (value: number) => string = String,
): Option[] =>
  Array.from({ length: to - from + 1 }, (_, index) => [
    from + index === initial ? '' : `${from + index}`,
    label(from + index),
  ]);

const languageNames = new Intl.DisplayNames('en', { type: 'language' });
const languages = (tags: readonly string[]): Option[] =>
  tags.map((tag): Option => [tag, languageNames.of(tag) ?? tag]).sort((a, b) => a[1].localeCompare(b[1]));

const OWN_LANGUAGES = languages(tabledLanguages());
const ZONES: Option[] = [
  ['', 'Each player’s midnight'],
  ...Intl.supportedValuesOf('timeZone').map((zone): Option => [zone, zone.replaceAll('_', ' ')]),
];

function dailyFields(entries: readonly Entry[]): (Field | false)[] {
  const isDated = entries.some(({ date }) => date);
  return [
    !isDated && { name: 'startDate', label: 'Day of the first puzzle', type: 'date' },
    { name: 'timeZone', label: 'The word changes at', options: ZONES },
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

function jordleFields(draft: Draft, entries: readonly Entry[]): (Field | false)[] {
  const { settings } = draft;
  const isOwn = entries.length > 0;
  const isDaily = settings.mode === 'daily';
  const modes: Option[] = [
    ['', 'In random order'],
    ['list', 'In the list’s order'],
    ['daily', 'One word a day'],
  ];
  const mode: Field = {
    name: 'mode',
    label: 'Play the words',
    options: modes.filter(([mode]) => isOwn || mode !== 'list'),
    isStrict: true,
  };
  const wordLang: Field = {
    name: 'wordLang',
    label: 'Language of the words',
    options: isOwn
      ? [['', `As the buttons: ${languageNames.of(settings.lang || 'en')}`], ...OWN_LANGUAGES]
      : [['', 'English'], ...languages(['es', 'fr'])],
    help: isOwn ? 'It decides the keyboard and the dictionary.' : undefined,
    isStrict: !isOwn,
  };
  return [
    mode,
    ...(isDaily ? dailyFields(entries) : []),
    wordLang,
    !isOwn &&
      !settingOf(draft, wordLang) && {
        name: 'wordLength',
        label: 'Letters in a word',
        options: range(4, 8, 5),
      },
    { name: 'maxGuesses', label: 'Tries', options: range(1, 12, 6) },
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
      options: range(0, 10, 0, (hints) => (hints ? `${hints}` : 'None')),
    },
    {
      name: 'dictionary',
      label: 'Guesses must be real words',
      options: [
        ['', isOwn && !isDaily ? 'Automatic: no' : 'Automatic: yes'],
        ['on', 'Yes'],
        ['off', 'No'],
      ],
      help: isOwn ? 'Dictionaries: English, 4 to 8 letters; Spanish and French, 5.' : undefined,
    },
    (!settingOf(draft, mode) || (isDaily && !isOwn && !!settings.seed)) && {
      name: 'seed',
      label: 'The same words for everyone',
      type: 'checkbox',
    },
  ];
}

function concentrationFields(entries: readonly Entry[]): Field[] {
  const sizes = range(
    MIN_SIZE,
    MAX_SIZE,
    entries.length ? 0 : 4,
    (size) => `${size} × ${size}: ${Math.floor(size ** 2 / 2)} pairs`,
  );
  const seconds = [0, 5, 10, 20, 30, 60].map((time): Option => [
    time === 10 ? '' : `${time}`,
    time ? `${time} seconds` : 'None',
  ]);
  return [
    {
      name: 'size',
      label: 'Size of the board',
      options: entries.length ? [['', 'All the pairs, up to 50'], ...sizes] : sizes,
      isStrict: true,
    },
    { name: 'previewSeconds', label: 'Time to memorize', options: seconds },
    { name: 'players', label: 'Players', options: range(1, 4, 1) },
    { name: 'seed', label: 'The same board for everyone', type: 'checkbox' },
  ];
}

export const LOOK_FIELDS: readonly Field[] = [
  { name: 'heading', label: 'Heading', type: 'text' },
  {
    name: 'lang',
    label: 'Language of the buttons',
    options: [['', 'English'], ...languages(['es', 'fr', 'de', 'pt', 'ar'])],
  },
  {
    name: 'theme',
    label: 'Light or dark',
    options: [
      ['', 'As the page'],
      ['light', 'Light'],
      ['dark', 'Dark'],
    ],
  },
  { name: 'skipWelcome', label: 'Skip the welcome screen', type: 'checkbox' },
];

/** The rules that can be set for this game, with this list. */
export const ruleFields = (draft: Draft, entries: readonly Entry[]): Field[] =>
  (draft.game === 'jordle' ? jordleFields(draft, entries) : concentrationFields(entries)).filter(
    (field) => field !== false,
  );

export const fieldsFor = (draft: Draft, entries: readonly Entry[]): Field[] => [
  ...ruleFields(draft, entries),
  ...LOOK_FIELDS,
];
