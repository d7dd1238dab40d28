import { type ColorName, contrast, isDark } from '../core/colors.js';
import { type GameName, GAMES } from '../core/games.js';
import type { Draft } from './draft.js';

/** Each colour's label, and the element's own value for it in light and dark. */
export const PALETTE: Record<ColorName, readonly [label: string, light: string, dark?: string]> = {
  correct: ['Right place', '#0b7a6b'],
  present: ['Elsewhere', '#f5b83d'],
  absent: ['Not in the word', '#cfd4dd', '#39445a'],
  card: ['Card back', '#27324a', '#39445a'],
  matched: ['Matched card', '#fbcfe0'],
  accent: ['Buttons', '#f5b83d'],
  surface: ['Background', '#ffffff', '#161c29'],
  text: ['Text', '#1c2333', '#eef1f6'],
};

export const colorsOf = (game: GameName): ColorName[] => [
  ...GAMES[game].maker.colors,
  'accent',
  'surface',
  'text',
];

/** WCAG's ratio for text. */
const READABLE = 4.5;
/** A little under the closest pair of the built-in colours. */
const DISTINCT = 1.18;

/** The themes that players may see. A background colour decides that. */
export function themesOf({ colors: { surface }, settings: { theme } }: Draft): string[] {
  if (surface) return [isDark(surface) ? 'dark' : 'light'];
  return theme && theme !== 'auto' ? [theme] : ['light', 'dark'];
}

export function colorIn({ colors }: Draft, name: ColorName, theme: string): string {
  const [, light, dark = light] = PALETTE[name];
  return colors[name] ?? (theme === 'dark' ? dark : light);
}

/** A sentence for each chosen colour that would be hard to see. */
export function contrastWarnings(draft: Draft): string[] {
  const { colors, game } = draft;
  const themes = themesOf(draft);
  const fills: ColorName[] = [...GAMES[game].maker.colors, 'surface'];
  const pairs = fills.flatMap((a, index) => fills.slice(index + 1).map((b) => [a, b, DISTINCT] as const));
  const checks = [
    ...pairs,
    ['accent', 'surface', DISTINCT] as const,
    ...(colors.text ? [['text', 'surface', READABLE] as const] : []),
  ];
  return checks.flatMap(([a, b, least]) => {
    const poor = themes.filter(
      (theme) => contrast(colorIn(draft, a, theme), colorIn(draft, b, theme)) < least,
    );
    if (!poor.length || !(colors[a] ?? colors[b])) return [];
    const where = poor.length < themes.length ? ` on a ${poor[0]} page` : '';
    return `Poor contrast: “${PALETTE[a][0]}” is hard to tell from “${PALETTE[b][0]}”${where}.`;
  });
}
