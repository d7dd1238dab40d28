import { type Field, type Form, numberOptions, type Option, range, settingOf } from '../definition/form.js';
import { keyboardField, spellingFields } from '../definition/word-fields.js';
import { DEFAULT_MAX_GUESSES, DEFAULT_WORD_LENGTH, MAX_GUESSES } from './limits.js';

/** The element allows more, but a menu has to stay short. */
const HINTS_IN_MENU = 10;

function dailyFields({ entries, menus, t }: Form): (Field | false)[] {
  const isDated = entries.some(({ date }) => date);
  return [
    !isDated && { name: 'startDate', label: t('startDate'), type: 'date' },
    {
      name: 'timeZone',
      label: t('timeZone'),
      options: [['', t('timeZoneOwn')], ...menus.timeZones],
    },
    isDated && {
      name: 'fallback',
      label: t('fallback'),
      options: [
        ['', t('fallbackNone')],
        ['built-in', t('fallbackBuiltIn')],
      ],
    },
  ];
}

function wordFields(form: Form): (Field | false)[] {
  const { entries, menus, values, t } = form;
  const lengths = (!entries.length && menus.wordLengths[values.wordLang || 'en']) || [];
  return [
    lengths.length > 1 && {
      name: 'wordLength',
      label: t('wordLength'),
      options: numberOptions(lengths, DEFAULT_WORD_LENGTH),
      isStrict: true,
    },
    ...spellingFields(form),
    keyboardField(form),
  ];
}

/** The rules that the maker offers, for this list and these choices. */
export function fields(form: Form): (Field | false)[] {
  const { values, entries, menus, t } = form;
  const isOwn = entries.length > 0;
  const modes: Option[] = [
    ['', t('modeRandom')],
    ['list', t('modeList')],
    ['daily', t('modeDaily')],
  ];
  const mode: Field = {
    name: 'mode',
    label: t('mode'),
    options: modes.filter(([mode]) => isOwn || mode !== 'list'),
    isStrict: true,
    // Dates mean a schedule, and any other list is homework.
    suggested: entries.some(({ date }) => date) ? 'daily' : 'list',
  };
  const isDaily = settingOf(values, mode) === 'daily';
  return [
    mode,
    ...(isDaily ? dailyFields(form) : []),
    ...wordFields(form),
    isOwn && {
      name: 'speak',
      label: t('speakWord'),
      type: 'checkbox',
    },
    {
      name: 'maxGuesses',
      label: t('maxGuesses'),
      options: numberOptions(range(1, MAX_GUESSES), DEFAULT_MAX_GUESSES),
    },
    {
      name: 'difficulty',
      label: t('difficulty'),
      options: [
        ['', t('difficultyNormal')],
        ['hard', t('difficultyHard')],
        ['ultra', t('difficultyUltra')],
      ],
    },
    {
      name: 'hints',
      label: t('hints'),
      options: numberOptions(range(0, HINTS_IN_MENU), 0, (hints) => (hints ? `${hints}` : t('none'))),
    },
    {
      name: 'dictionary',
      label: t('dictionary'),
      options: [
        ['', isOwn && !isDaily ? t('automaticNo') : t('automaticYes')],
        ['on', t('yes')],
        ['off', t('no')],
      ],
      help: isOwn ? menus.dictionaries : undefined,
    },
    (!settingOf(values, mode) || (isDaily && !isOwn && !!values.seed)) && {
      name: 'seed',
      label: t('sameWords'),
      type: 'checkbox',
    },
  ];
}
