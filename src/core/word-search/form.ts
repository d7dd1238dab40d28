import { type Field, type Form, type Option, range } from '../definition/form.js';
import { spellingFields } from '../definition/word-fields.js';
import { seedField } from '../grids/definition.js';
import { MIN_SIZE } from './settings.js';

/** The element allows more, but a menu has to stay short. */
const SIZES_IN_MENU = 25;

export function fields(form: Form): (Field | false)[] {
  const { t } = form;
  return [
    {
      name: 'directions',
      label: t('directions'),
      options: [
        ['easy', t('directionsEasy')],
        ['', t('directionsMedium')],
        ['hard', t('directionsHard')],
      ],
    },
    form.entries.length > 0 && {
      name: 'show',
      label: t('show'),
      options: [
        ['', t('showWords')],
        ['clues', t('showClues')],
      ],
    },
    {
      name: 'size',
      label: t('gridSize'),
      options: [
        ['', t('gridSizeSmallest')],
        ...range(MIN_SIZE, SIZES_IN_MENU).map((size): Option => [`${size}`, `${size} × ${size}`]),
      ],
      isStrict: true,
    },
    ...spellingFields(form, [t('accentsLeftOff'), t('accentsShown')]),
    seedField(form),
  ];
}
