// The checks on what a code holds beside its game's own settings.
import { isDate } from '../calendar.js';
import { isCount, isFlag, isObject, optional, shaped } from '../checks.js';
import { COLOR_NAMES, isColor } from '../colors.js';
import { isSafeUrl } from '../lists/pictures.js';
import { languageTag, type Setting, text } from '../settings.js';
import { checked, type Embargo, type Extras } from './common.js';

/** Three centuries, as in a list's dates. */
const MAX_DAYS = 110_000;

export const isEmbargo = (value: unknown): value is Embargo =>
  shaped({
    through: (date) => typeof date === 'string' && isDate(date),
    nextIn: optional((days) => isCount(days) && Number(days) < MAX_DAYS),
  })(value);

export const isShareLink = (address: string): boolean =>
  isSafeUrl(address, 'link') && !/\s/.test(address) && URL.canParse(address);

/** A picture from another site would tell that site who opens the code, so only one that the code holds is kept. */
export const isOwnPicture = (value: unknown): boolean =>
  typeof value === 'string' && value.startsWith('data:image/');

/** Their order is part of a code's text. */
export const EXTRA_CHECKS: Readonly<
  Record<Exclude<keyof Extras, 'logo' | 'welcomeImage'>, Setting<unknown>>
> = {
  lang: languageTag,
  colors: checked(
    (value) =>
      isObject(value) &&
      Object.entries(value).every(
        ([name, color]) => COLOR_NAMES.some((known) => known === name) && isColor(color),
      ),
    `colours such as #0b7a6b, named ${COLOR_NAMES.join(', ')}`,
  ),
  series: text(),
  shareLink: text('an http or https address', isShareLink),
  embargo: checked(isEmbargo, '{ through, nextIn }, with a date and a number of days'),
};

export const FLAG_CHECK = checked(isFlag, 'true or false');
