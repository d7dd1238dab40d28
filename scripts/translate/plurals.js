// The plural forms that a language needs for whole numbers.
const ORDER = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** No game counts to a million, where French, Spanish and others have one more form. */
const COUNTS = [...Array(1000).keys()];

/**
 * Each form's name, with the counts that take it. The last is always `other`, which every message falls back
 * on: Polish and Russian keep that category for fractions, so their `many` is written there.
 *
 * @returns {Record<string, number[]>}
 */
export function pluralForms(lang) {
  const rules = new Intl.PluralRules(lang);
  const categories = COUNTS.map((count) => rules.select(count));
  const reached = ORDER.filter((form) => categories.includes(form));
  return Object.fromEntries(
    reached.map((form) => [
      form === reached.at(-1) ? 'other' : form,
      COUNTS.filter((count) => categories[count] === form),
    ]),
  );
}
