// Proposes answers by rule. Rules are coarse, so derive.js corrects them with the allow and deny files.
import { scowl } from './sources/dictionaries.js';
import { byFrequency } from './sources/frequency.js';

/** How many of the commonest words to consider at the lengths that have more than enough. */
const ENGLISH_LIMITS = { 4: 1200, 6: 1200, 7: 1150, 8: 1100 };
const ROMANCE_LIMIT = 1500;

/** The words that `word` would come from if `suffix` were an ending: hop, hope and hopp for hopped. */
function englishStems(word, suffix) {
  if (!word.endsWith(suffix)) return [];
  const stem = word.slice(0, -suffix.length);
  return [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')];
}

function english(length) {
  const known = new Set(scowl(50));
  const hasStem = (word, suffix) =>
    englishStems(word, suffix).some((stem) => stem.length > 2 && known.has(stem));
  const isInflected = (word) =>
    (/[^s]s$/.test(word) && (known.has(word.slice(0, -1)) || hasStem(word, 'es'))) ||
    ['ed', 'ing', 'est'].some((suffix) => hasStem(word, suffix));
  const plain = scowl(35).filter(
    (word) => word.length === length && /^[a-z]+$/.test(word) && !isInflected(word),
  );
  if (!ENGLISH_LIMITS[length]) return plain;
  const isPlain = new Set(plain);
  return byFrequency('en')
    .filter((word) => isPlain.has(word))
    .slice(0, ENGLISH_LIMITS[length]);
}

function spanish(length, { forms }, { fold }) {
  const known = new Set(forms);
  const isInflected = (word) =>
    (word.endsWith('s') && (known.has(word.slice(0, -1)) || known.has(word.replace(/es$/, '')))) ||
    (/[ae]n$/.test(word) && ['ar', 'er', 'ir'].some((ending) => known.has(word.slice(0, -2) + ending)));
  const spellings = new Map();
  for (const word of byFrequency('es')) {
    const folded = fold(word);
    // Subtitles restore the accents. A stressed last vowel is nearly always a past or future tense.
    if (word.length !== length || !known.has(folded) || isInflected(folded) || /[áéíó]$/.test(word)) continue;
    if (!spellings.has(folded)) spellings.set(folded, word);
  }
  return [...spellings.values()].slice(0, ROMANCE_LIMIT);
}

function french(length, { forms }) {
  const known = new Set(forms);
  const isInflected = (word) =>
    (/[sx]$/.test(word) && known.has(word.slice(0, -1))) ||
    (/(ée?|ez|ai|ait|a)$/.test(word) && known.has(word.replace(/(ée?|ez|ai|ait|a)$/, 'er')));
  return byFrequency('fr')
    .filter((word) => word.length === length && known.has(word) && !/[-'œæ]/.test(word) && !isInflected(word))
    .slice(0, ROMANCE_LIMIT);
}

/** Common words of one length that do not look inflected, spelled with their accents. */
export function candidates(language, length, dictionary, spelling) {
  const ownRule = { en: english, es: spanish, fr: french }[language];
  if (ownRule) return ownRule(length, dictionary, spelling);
  const forms = new Set(dictionary.forms);
  const headwords = new Set(dictionary.headwords.filter((word) => forms.has(word)));
  return byFrequency(language).filter((word) => headwords.has(word) && !spelling.stranger(word));
}
