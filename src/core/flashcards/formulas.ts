// Sums, formulas and units, in which a bracket, a slash or a dash is not punctuation.

const FORMULAS = [
  // A sign, and no word: 2(x+1).
  /^(?!.*\p{L}{4}).*[+=×÷^*√²³]/u,
  // Letters that stand alone, with a minus or a bracket: x-1, f(x).
  /^(?=.*(?:[-−]|\S\())(?:[a-z](?![a-z])|[-−\d ()])+$/,
  /^(?:sin|cos|tan|log|ln)\([xθ]\)$/,
  /^[kcm]?(?:[mgJNWV]|mol)\/(?:[shK]|min|mol|kg|[cd]?m|m?[lL])$/,
];

export const isFormula = (text: string): boolean => FORMULAS.some((pattern) => pattern.test(text));

/** What `checkAnswer` would overlook: each minus and bracket, in its place. */
export const shapeOf = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/\p{Dash}/gu, '-')
    .replace(/[^-()\p{L}\p{N}]/gu, '')
    .replace(/[^-()]/gu, '.');

/** `checkAnswer` takes a dash for a minus only straight before a digit, so spaces would matter to it. */
export const withoutSpaces = (text: string): string => text.replace(/\s/g, '');

/** The text as an ordinary keyboard has it: H2O, x^2, 3*4. */
export const toKeyboard = (text: string): string =>
  text
    .replace(/[₀-₉]+/g, (digits) => digits.normalize('NFKC'))
    .replace(/⁻?[⁰¹²³⁴-⁹]+/g, (power) => `^${power.normalize('NFKC')}`)
    .replaceAll('×', '*')
    .replaceAll('÷', '/');
