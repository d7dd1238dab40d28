// Reads the files in review/, which correct what the rules propose.
import { existsSync, readFileSync } from 'node:fs';

/** A review file holds words separated by white space, under `#` comments that give the reason. */
function read(language, name) {
  const text = readFileSync(new URL(`review/${language}-${name}.txt`, import.meta.url), 'utf8');
  return text.replace(/#.*/g, '').match(/\S+/g) ?? [];
}

/** Only a language whose dictionary lacks everyday words has further `guesses`. */
export const readReview = (language) => ({
  allowed: read(language, 'allow'),
  denied: read(language, 'deny'),
  offensive: read(language, 'offensive'),
  guesses: existsSync(new URL(`review/${language}-guesses.txt`, import.meta.url))
    ? read(language, 'guesses')
    : [],
});
