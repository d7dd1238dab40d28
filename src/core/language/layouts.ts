import { choice, type Setting } from '../settings.js';

/** Keyboards for the letters a to z, with spaces between the rows. */
export const LAYOUTS = {
  abc: 'abcdefghi jklmnopqr stuvwxyz',
  qwerty: 'qwertyuiop asdfghjkl zxcvbnm',
  azerty: 'azertyuiop qsdfghjklm wxcvbn',
  qwertz: 'qwertzuiop asdfghjkl yxcvbnm',
};

export type Layout = keyof typeof LAYOUTS;

export type KeyboardChoice = 'auto' | Layout | 'none';

export const keyboardSetting: Setting<KeyboardChoice> = choice(
  'auto',
  'abc',
  'qwerty',
  'azerty',
  'qwertz',
  'none',
);

const BY_NAME: Readonly<Partial<Record<string, string>>> = LAYOUTS;

/** The rows of the layout with this name, if there is one. */
export const layoutRows = (name: string): string[][] | undefined =>
  BY_NAME[name]?.split(' ').map((row) => [...row]);
