import type { Field } from '../core/definition/form.js';
import { GAMES } from '../core/games.js';
import type { Entry } from '../core/lists/entry.js';
import type { Draft } from './draft.js';
import { INTERFACE_LANGUAGES, MENUS } from './menus.js';

export const LOOK_FIELDS: readonly Field[] = [
  { name: 'heading', label: 'Heading', type: 'text' },
  { name: 'lang', label: 'Language of the buttons', options: INTERFACE_LANGUAGES },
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
export const ruleFields = ({ game, settings }: Draft, entries: readonly Entry[]): Field[] =>
  GAMES[game].maker.fields({ values: settings, entries, menus: MENUS }).filter((field) => field !== false);

export const fieldsFor = (draft: Draft, entries: readonly Entry[]): Field[] => [
  ...ruleFields(draft, entries),
  ...LOOK_FIELDS,
];
