import { type Field, type Form, numberOptions, range } from '../definition/form.js';
import { DEFAULT_SIZE, MAX_PAIRS, MAX_SIZE, MIN_SIZE, pairsIn } from './deal.js';
import { DEFAULT_PREVIEW_SECONDS, MAX_PLAYERS } from './settings.js';

const PREVIEW_SECONDS = [0, 5, 10, 20, 30, 60];

/** The rules that the maker offers, for this list. */
export function fields({ entries }: Form): Field[] {
  const isOwn = entries.length > 0;
  const sizes = numberOptions(
    range(MIN_SIZE, MAX_SIZE),
    isOwn ? undefined : DEFAULT_SIZE,
    (size) => `${size} × ${size}: ${pairsIn(size)} pairs`,
  );
  return [
    {
      name: 'size',
      label: 'Size of the board',
      options: isOwn ? [['', `All the pairs, up to ${MAX_PAIRS}`], ...sizes] : sizes,
      isStrict: true,
    },
    {
      name: 'previewSeconds',
      label: 'Time to memorize',
      options: numberOptions(PREVIEW_SECONDS, DEFAULT_PREVIEW_SECONDS, (time) =>
        time ? `${time} seconds` : 'None',
      ),
    },
    { name: 'players', label: 'Players', options: numberOptions(range(1, MAX_PLAYERS), 1) },
    { name: 'seed', label: 'The same board for everyone', type: 'checkbox' },
  ];
}
