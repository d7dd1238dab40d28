import { type Field, type Form, numberOptions, type Option, range, settingOf } from '../definition/form.js';
import { keyboardField, spellingFields } from '../definition/word-fields.js';
import { DEFAULT_WORD_LENGTH, MAX_BOARDS, mostGuesses } from './limits.js';
import { guessesFor } from './settings.js';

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
  const isDated = entries.some(({ date }) => date);
  const boards = Number(values.boards) || 1;
  // The adversary plays a whole list at once, and so has no order and no days.
  const offersAdversary = boards === 1 && !isDated;
  const isAdversary = offersAdversary && Boolean(values.adversary);
  const modes: Option[] = [
    ['', t('modeRandom')],
    ['list', t('modeList')],
    ['daily', t('modeDaily')],
  ];
  const mode: Field = {
    name: 'mode',
    label: t('mode'),
    options: modes.filter(([mode]) => (isAdversary ? !mode : isOwn || mode !== 'list')),
    isStrict: true,
    // Dates mean a schedule, and any other list is homework.
    suggested: isDated ? 'daily' : 'list',
  };
  const isDaily = settingOf(values, mode) === 'daily';
  return [
    mode,
    ...(isDaily ? dailyFields(form) : []),
    {
      name: 'boards',
      label: t('boards'),
      options: numberOptions(range(1, MAX_BOARDS), 1),
      help: boards > 1 && isOwn ? t(isDaily && isDated ? 'boardsOfSchedule' : 'boardsOfList') : undefined,
    },
    offersAdversary && {
      name: 'adversary',
      label: t('againstAdversary'),
      type: 'checkbox',
    },
    ...wordFields(form),
    isOwn &&
      !isAdversary && {
        name: 'speak',
        label: t('speakWord'),
        type: 'checkbox',
      },
    {
      name: 'maxGuesses',
      label: t('maxGuesses'),
      options: numberOptions(range(boards, mostGuesses(boards)), guessesFor(boards).initial),
      isStrict: true,
    },
    boards === 1 && {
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
