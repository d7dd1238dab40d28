/** The colours that a puzzle may set, each as `#rgb` or `#rrggbb`. */
export const COLOR_NAMES = [
  'surface',
  'text',
  'accent',
  'correct',
  'present',
  'absent',
  'card',
  'matched',
] as const;

export type ColorName = (typeof COLOR_NAMES)[number];
export type Colors = Partial<Record<ColorName, string>>;

export const isColor = (value: unknown): value is string =>
  typeof value === 'string' && /^#([\da-f]{3}){1,2}$/i.test(value);

function luminance(color: string): number {
  const digits = color.length === 4 ? color.replace(/\w/g, '$&$&') : color;
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const value = parseInt(digits.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
}

/** The WCAG contrast ratio, from 1 to 21. */
export function contrast(a: string, b: string): number {
  const ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export const isDark = (color: string): boolean => contrast(color, '#fff') > contrast(color, '#000');

/** Checked colours as custom properties. Text on a fill is black or white, whichever reads better. */
export function toDeclarations(colors: Colors): string {
  const inkOn = (fill: string): string => (isDark(fill) ? '#fff' : '#000');
  const { surface, text = surface && inkOn(surface), ...fills } = colors;
  const inks = Object.entries(fills).map(([name, fill]) => [`${name}-text`, inkOn(fill)]);
  return [...Object.entries({ surface, text, ...fills }), ...inks]
    .flatMap(([name, color]) => (color ? `--jordle-${name}:${color};` : []))
    .join('');
}
