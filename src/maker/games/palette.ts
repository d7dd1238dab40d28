import { type ColorName, contrast, isDark } from '../../core/colors.js';
import { type GameName, GAMES } from '../../core/games.js';
import type { english } from '../../i18n/maker/messages.js';
import { t } from '../language/translate.js';
import type { List } from '../library/list.js';

/** Each colour's name, and the element's own value for it in light and dark. */
export const PALETTE: Record<
  ColorName,
  readonly [label: keyof typeof english, light: string, dark?: string]
> = {
  correct: ['colorCorrect', '#0b7a6b'],
  present: ['colorPresent', '#f5b83d'],
  absent: ['colorAbsent', '#cfd4dd', '#39445a'],
  card: ['colorCard', '#27324a', '#39445a'],
  matched: ['colorMatched', '#fbcfe0'],
  accent: ['colorAccent', '#f5b83d'],
  surface: ['colorSurface', '#ffffff', '#161c29'],
  text: ['colorText', '#1c2333', '#eef1f6'],
};

export const colorsOf = (games: readonly GameName[]): ColorName[] => [
  ...new Set(games.flatMap((game) => GAMES[game].maker.colors)),
  'accent',
  'surface',
  'text',
];

/** WCAG's ratio for text. */
const READABLE = 4.5;
/** A little under the closest pair of the built-in colours. */
const DISTINCT = 1.18;

/** The themes that players may see. A background colour decides that. */
export function themesOf({ colors: { surface }, settings: { theme } }: List): string[] {
  if (surface) return [isDark(surface) ? 'dark' : 'light'];
  return theme && theme !== 'auto' ? [theme] : ['light', 'dark'];
}

export function colorIn({ colors }: List, name: ColorName, theme: string): string {
  const [, light, dark = light] = PALETTE[name];
  return colors[name] ?? (theme === 'dark' ? dark : light);
}

/** A sentence for each chosen colour that would be hard to see. */
export function contrastWarnings(list: List, games: readonly GameName[]): string[] {
  const { colors } = list;
  const themes = themesOf(list);
  // Only the colours of one game meet on screen.
  const pairs = [...new Set(games)].flatMap((game) => {
    const fills: ColorName[] = [...GAMES[game].maker.colors, 'surface'];
    return fills.flatMap((a, index) => fills.slice(index + 1).map((b) => [a, b, DISTINCT] as const));
  });
  const checks = [
    ...pairs,
    ['accent', 'surface', DISTINCT] as const,
    ...(colors.text ? [['text', 'surface', READABLE] as const] : []),
  ];
  const warnings = checks.flatMap(([a, b, least]) => {
    const poor = themes.filter((theme) => contrast(colorIn(list, a, theme), colorIn(list, b, theme)) < least);
    if (!poor.length || !(colors[a] ?? colors[b])) return [];
    const key =
      poor.length === themes.length
        ? 'poorContrast'
        : poor[0] === 'dark'
          ? 'poorContrastDark'
          : 'poorContrastLight';
    return t(key, { first: t(PALETTE[a][0]), second: t(PALETTE[b][0]) });
  });
  return [...new Set(warnings)];
}
