// Which lists exist, and where they live.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const WORDS_DIRECTORY = fileURLToPath(new URL('../../src/words', import.meta.url));

const fiveLetters = (source, licence) => ({ lengths: [5], source, licence });

/**
 * A length counts tiles. A `licence` is that of the list's `source`, and the packed list names both.
 *
 * @type {Record<string, { lengths: number[], source?: string, licence?: string }>}
 */
export const LANGUAGES = {
  en: { lengths: [4, 5, 6, 7, 8] },
  es: { lengths: [5] },
  fr: { lengths: [5] },
  ca: fiveLetters('the dictionary of Softcatalà, (c) Jaume Ortolà and Joan Moratinos', 'LGPL-2.1-or-later'),
  da: fiveLetters('Stavekontrolden, (c) Foreningen for frit tilgængelige sprogværktøjer', 'MPL-1.1'),
  de: fiveLetters("LanguageTool's german-pos-dict, from Morphy and korrekturen.de", 'CC-BY-SA-4.0'),
  el: fiveLetters('the el_GR dictionary of Steve Stavropoulos', 'MPL-1.1'),
  hr: fiveLetters('hr_HR, (c) Denis Lackovic, Mirko Kos and Kruno', 'LGPL-3.0'),
  hu: fiveLetters('Magyar Ispell, (c) László Németh and Ferenc Godó', 'MPL-2.0'),
  id: fiveLetters('id_ID, (c) Ali Ahmadi', 'LGPL-3.0'),
  it: fiveLetters('Morph-it!, (c) Marco Baroni and Eros Zanchetta', 'CC-BY-SA-2.0'),
  lt: fiveLetters('lt_LT, (c) Albertas Agejevas', 'BSD-3-Clause'),
  nl: fiveLetters('the Dutch dictionary, (c) OpenTaal', 'BSD-3-Clause'),
  pl: fiveLetters('the dictionary of the Polish Native Lang Project', 'MPL-2.0'),
  pt: fiveLetters('VERO, (c) Raimundo Santos Moura', 'MPL-2.0'),
  ro: fiveLetters('the Romanian dictionary, (c) Rospell Team', 'MPL-1.1'),
  ru: fiveLetters('ru_RU, (c) Alexander I. Lebedev', 'BSD-3-Clause'),
  sl: fiveLetters('sl_SI, (c) Amebis, Tomaž Erjavec, Aleš Košir and others', 'LGPL-3.0'),
  sv: fiveLetters('the Swedish dictionary, (c) Göran Andersson', 'LGPL-3.0'),
  tr: fiveLetters('the Turkish dictionary, (c) Harun Reşit Zafer', 'MIT'),
};

/** Five letters is the default, so it has the plain name: words.txt beside words-4.txt. */
export function listPath(directory, language, name, length = 5) {
  return join(directory, language, length === 5 ? `${name}.txt` : `${name}-${length}.txt`);
}

export const openersPath = (directory, language) => join(directory, language, 'openers.json');
