/** Text on one line, without the invisible characters that pasting brings along. */
export function tidy(text = ''): string {
  const plain = text
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  // Normalizing a long run of marks takes more than linear time.
  return plain.length > 256 && /\p{M}{30}/u.test(plain) ? plain : plain.normalize();
}

/** A short name without case or accents, for looking it up. */
export const toKey = (name: string): string => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The languages that headers and dates may be written in. */
export const LIST_LANGUAGES: readonly string[] = ['en', 'es', 'fr', 'de', 'pt', 'ar'];
