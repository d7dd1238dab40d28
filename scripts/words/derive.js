// Derives the text lists under src/words/<language>/ from the sources and the files in review/.
// Usage: node scripts/words/derive.js [LANGUAGE…]. docs/word-lists.md says what to install first.
//
// This OVERWRITES words.txt, guesses.txt and offensive.txt at every length, so edits made there are lost.
// It writes a frozen list only where there is none.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { candidates } from './candidates.js';
import { loadDictionary } from './dictionary.js';
import { LANGUAGES, listPath, WORDS_DIRECTORY } from './languages.js';
import { readReview } from './review.js';
import { profanity } from './sources/profanity.js';
import { spellingOf } from './spelling.js';

function writeList(path, words) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, [...new Set(words)].sort().join('\n') + '\n');
}

async function deriveLanguage(language) {
  const { lengths } = LANGUAGES[language];
  const spelling = spellingOf(language);
  const { fold, letters } = spelling;
  const review = readReview(language);
  const dictionary = loadDictionary(language, lengths, spelling);
  const guesses = new Set([...dictionary.guesses, ...review.guesses.map(fold)]);

  // Only a guess can ever be suggested, so other words would be dead weight in the bundle.
  const offensive = new Set(review.offensive.map(fold).filter((word) => guesses.has(word)));
  writeList(listPath(WORDS_DIRECTORY, language, 'offensive'), offensive);

  const denied = new Set([...review.denied, ...(await profanity(language))]);
  const unsourced = review.allowed.filter((word) => !guesses.has(fold(word)));
  if (unsourced.length > 0) {
    throw new Error(`${language}-allow.txt holds words that are not guesses: ${unsourced.join(' ')}`);
  }

  for (const length of lengths) {
    const path = (name) => listPath(WORDS_DIRECTORY, language, name, length);
    const fits = (word) => letters(word).length === length;
    const proposed = candidates(language, length, dictionary, spelling).filter((word) => !denied.has(word));
    // One spelling a guess, so that no word is drawn twice as often. The allow file's spelling wins.
    const spellings = new Map();
    for (const word of [...review.allowed, ...proposed].filter(fits)) {
      const guess = fold(word);
      if (!offensive.has(guess) && !spellings.has(guess)) spellings.set(guess, word);
    }
    const accepted = [...guesses].filter(fits);

    writeList(path('guesses'), accepted);
    writeList(path('words'), spellings.values());
    if (!existsSync(path('frozen'))) writeList(path('frozen'), spellings.values());
    console.log(`${language}-${length}: ${spellings.size} answers, ${accepted.length} guesses`);
  }
}

const asked = process.argv.slice(2);
const unknown = asked.find((language) => !LANGUAGES[language]);
if (unknown) throw new Error(`languages.js has no row for "${unknown}".`);
console.log('Overwriting words.txt, guesses.txt and offensive.txt at every length. Frozen lists are kept.');
for (const language of asked.length > 0 ? asked : Object.keys(LANGUAGES)) await deriveLanguage(language);
