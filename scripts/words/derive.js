// Derives the text lists under src/words/<language>/ from the npm sources and the files in review/.
//
// This OVERWRITES words.txt, guesses.txt and offensive.txt at every length, so edits made there are lost.
// It writes a frozen list only where there is none.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { candidates } from './candidates.js';
import { fold, LANGUAGES, listPath, WORDS_DIRECTORY } from './languages.js';
import { dictionary, profanity } from './sources.js';

/** A review file holds words separated by white space, under `#` comments that give the reason. */
function readReview(language, name) {
  const text = readFileSync(new URL(`review/${language}-${name}.txt`, import.meta.url), 'utf8');
  return text.replace(/#.*/g, '').match(/\S+/g) ?? [];
}

function writeList(path, words) {
  writeFileSync(path, [...new Set(words)].sort().join('\n') + '\n');
}

async function deriveLanguage(language, { alphabet, lengths }) {
  const folded = (words) => words.map((word) => fold(word, alphabet));
  const playable = new RegExp(`^[${alphabet}]+$`);
  const guesses = new Set(
    folded(dictionary(language)).filter((word) => lengths.includes(word.length) && playable.test(word)),
  );

  // Only a guess can ever be suggested, so other words would be dead weight in the bundle.
  const offensive = new Set(folded(readReview(language, 'offensive')).filter((word) => guesses.has(word)));
  writeList(listPath(WORDS_DIRECTORY, language, 'offensive'), offensive);

  const denied = new Set([...readReview(language, 'deny'), ...(await profanity(language))]);
  const allowed = readReview(language, 'allow');
  const unsourced = allowed.filter((word) => !guesses.has(fold(word, alphabet)));
  if (unsourced.length > 0) {
    throw new Error(`${language}-allow.txt holds words that are not guesses: ${unsourced.join(' ')}`);
  }

  for (const length of lengths) {
    const path = (name) => listPath(WORDS_DIRECTORY, language, name, length);
    // One spelling a guess, so that no word is drawn twice as often. The allow file's spelling wins.
    const spellings = new Map();
    for (const word of [...allowed, ...candidates(language, length).filter((word) => !denied.has(word))]) {
      const guess = fold(word, alphabet);
      if (word.length === length && !offensive.has(guess) && !spellings.has(guess))
        spellings.set(guess, word);
    }
    const accepted = [...guesses].filter((word) => word.length === length);

    writeList(path('guesses'), accepted);
    writeList(path('words'), spellings.values());
    if (!existsSync(path('frozen'))) writeList(path('frozen'), spellings.values());
    console.log(`${language}-${length}: ${spellings.size} answers, ${accepted.length} guesses`);
  }
}

console.log('Overwriting words.txt, guesses.txt and offensive.txt at every length. Frozen lists are kept.');
for (const [language, settings] of Object.entries(LANGUAGES)) await deriveLanguage(language, settings);
