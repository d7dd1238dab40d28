// The writing half of src/core/words/unpack.ts.
import { tsImport } from 'tsx/esm/api';

const { CERTAINTY, walkTrie } = await tsImport('../../src/core/words/trie-model.ts', import.meta.url);
const { BACKSLASH, BASE, FIRST_DIGIT, MIN_RANGE } = await tsImport(
  '../../src/core/words/unpack.ts',
  import.meta.url,
);

/** Adds to the number that `digits` spells, carrying leftwards. */
function addTo(digits, amount) {
  for (let i = digits.length - 1, carry = amount; carry > 0; i--) {
    carry += digits[i];
    digits[i] = carry % BASE;
    carry = Math.floor(carry / BASE);
  }
}

/** Range-codes words of one length, and which of them are in the set `marked`. */
export function encodeTrie(words, marked, alphabet, length) {
  const prefixes = new Set(words.flatMap((word) => Array.from(word, (_, i) => word.slice(0, i + 1))));
  const digits = [];
  let range = 1;

  walkTrie(alphabet, length, (chance, prefix, letter) => {
    while (range < MIN_RANGE) {
      range *= BASE;
      digits.push(0);
    }
    const split = Math.floor(range / CERTAINTY) * chance;
    const yes = letter ? prefixes.has(prefix + letter) : marked.has(prefix);
    if (yes) {
      range = split;
    } else {
      range -= split;
      addTo(digits, split);
    }
    return yes;
  });

  return digits
    .map((digit) => FIRST_DIGIT + digit)
    .map((code) => String.fromCharCode(code < BACKSLASH ? code : code + 1))
    .join('');
}

/** Front-codes sorted, distinct words of one length, and which of them are in the set `marked`. */
export function encodeFrontCoded(words, marked) {
  return words
    .map((word, i) => {
      let shared = 0;
      while (word[shared] === words[i - 1]?.[shared]) shared++;
      return word[shared].toUpperCase() + word.slice(shared + 1) + (marked.has(word) ? '!' : '');
    })
    .join('');
}
