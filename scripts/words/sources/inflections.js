// Reads the German and Italian tables of nouns, verbs and adjectives.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

const formsIn = (value) =>
  typeof value === 'object' ? Object.values(value ?? {}).flatMap(formsIn) : [value];

/** The headwords and all their forms, in lower case. `name` is `german` or `italian`. */
export function readInflections(name) {
  const tables = ['words', 'verbs', 'adjectives'].map((kind) =>
    require(`${name}-${kind}-dict/dist/${kind}.json`),
  );
  // A second capital makes it an abbreviation.
  const lower = (words) =>
    words
      .filter((word) => typeof word === 'string' && !/.\p{Lu}/u.test(word))
      .map((word) => word.toLowerCase());
  const headwords = lower(tables.flatMap(Object.keys));
  return { headwords, forms: [...headwords, ...lower(tables.flatMap(formsIn))] };
}
