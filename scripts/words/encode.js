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

/** Range-codes sorted, distinct words of one length, and which of them are in the set `marked`. */
export function encodeTrie(words, marked, alphabet, length) {
  const digits = [];
  let range = 1;
  // The walk is in the words' order, so only the next word can go on with a letter.
  let next = 0;

  walkTrie(alphabet, length, (chance, prefix, letter) => {
    while (range < MIN_RANGE) {
      range *= BASE;
      digits.push(0);
    }
    const split = Math.floor(range / CERTAINTY) * chance;
    const yes = letter
      ? words[next]?.[prefix.length] === letter && words[next].startsWith(prefix)
      : marked.has(words[next++]);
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
  // A capital starts each word. ß, ı and the digit of a digraph have none that leads back to them.
  const unfit = [...new Set(words.join(''))].find(
    (letter) => letter.toUpperCase() === letter || letter.toUpperCase().toLowerCase() !== letter,
  );
  if (unfit) throw new RangeError(`Front coding cannot hold "${unfit}".`);
  return words
    .map((word, i) => {
      let shared = 0;
      while (word[shared] === words[i - 1]?.[shared]) shared++;
      return word[shared].toUpperCase() + word.slice(shared + 1) + (marked.has(word) ? '!' : '');
    })
    .join('');
}
