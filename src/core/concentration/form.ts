import { type Field, type Form, numberOptions, range, settingOf } from '../definition/form.js';
import type { Entry } from '../lists/entry.js';
import { namesPicture } from '../lists/pictures.js';
import {
  countRounds,
  DEFAULT_SIZE,
  MAX_PAIRS,
  MAX_PAIRS_IN_ROUNDS,
  MAX_SIZE,
  MIN_SIZE,
  pairsIn,
} from './deal.js';
import { isSentence } from './faces.js';
import { DEFAULT_PREVIEW_SECONDS, MAX_PLAYERS } from './settings.js';

const PREVIEW_SECONDS = [0, 5, 10, 20, 30, 60];
const ROUND_SIZES = [3, 4, 5, 6, 8, 10, 12];

/** A round size for a list that would crowd a phone. */
function suggestRoundSize(entries: readonly Entry[]): string | undefined {
  const hasSentences = entries.some(({ word, clue = '' }) =>
    [word, clue].some((cell) => isSentence(cell) && !namesPicture(cell)),
  );
  const [most, roundSize] = hasSentences ? [6, 4] : [10, 6];
  return entries.length > most ? `${roundSize}` : undefined;
}

function roundsField({ entries, values, t }: Form): Field {
  const field: Field = {
    name: 'roundSize',
    label: t('roundSize'),
    options: [
      ['', t('roundSizeAll')],
      ...numberOptions(ROUND_SIZES, undefined, (size) => t('roundSizeOf', { size })),
    ],
    suggested: values.size ? undefined : suggestRoundSize(entries),
  };
  const roundSize = Number(settingOf(values, field));
  const pairs = Math.min(entries.length, MAX_PAIRS_IN_ROUNDS);
  const rounds = roundSize && countRounds(pairs, roundSize);
  return rounds > 1 ? { ...field, help: t('roundsHelp', { pairs, rounds }) } : field;
}

/** The rules that the maker offers, for this list. */
export function fields(form: Form): (Field | false)[] {
  const { entries, values, t } = form;
  const isOwn = entries.length > 0;
  const rounds = roundsField(form);
  const sizes = numberOptions(range(MIN_SIZE, MAX_SIZE), isOwn ? undefined : DEFAULT_SIZE, (size) =>
    t('boardOf', { size, count: pairsIn(size) }),
  );
  return [
    {
      name: 'faceUp',
      label: t('faceUp'),
      options: [
        ['', t('faceUpNo')],
        ['true', t('faceUpYes')],
      ],
    },
    rounds,
    !(isOwn && settingOf(values, rounds)) && {
      name: 'size',
      label: t('boardSize'),
      options: isOwn ? [['', t('boardAll', { max: MAX_PAIRS })], ...sizes] : sizes,
      isStrict: true,
    },
    !values.faceUp && {
      name: 'previewSeconds',
      label: t('previewSeconds'),
      options: numberOptions(PREVIEW_SECONDS, DEFAULT_PREVIEW_SECONDS, (time) =>
        time ? t('seconds', { count: time }) : t('none'),
      ),
    },
    isOwn && {
      name: 'speak',
      label: t('speakCard'),
      type: 'checkbox',
    },
    { name: 'players', label: t('players'), options: numberOptions(range(1, MAX_PLAYERS), 1) },
    { name: 'seed', label: t('sameBoard'), type: 'checkbox' },
  ];
}
