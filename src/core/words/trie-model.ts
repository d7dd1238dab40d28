/** Chances are whole numbers out of this. */
export const CERTAINTY: number = 4096;

/** Writes or reads one yes-or-no answer about `prefix + letter`, given the chance of a yes. */
export type Ask = (chance: number, prefix: string, letter: string) => boolean;

const CONTEXTS: number = 4;
/**
 * Room for 1,024 values of a context by 32 symbols: enough for seven letters from an alphabet of 31. In an
 * alphabet of up to 64, the later symbols share their weights with others, which costs only a little size.
 */
const SLOTS: number = 1024 * 32;
const END_OF_WORD: number = 31;

/**
 * Walks the trie of a word list in order, asking of each letter whether a word goes on with it, and of
 * each whole word (with `letter` empty) whether it is marked. Packing and unpacking share this walk, so
 * they predict alike. It learns by logistic regression with only + - * /, which every engine rounds the
 * same way.
 */
export function walkTrie(alphabet: string, length: number, ask: Ask): void {
  const weights = new Float32Array(CONTEXTS * SLOTS);
  // The more a weight has been corrected, the less it moves.
  const corrections = new Float32Array(CONTEXTS * SLOTS);

  // `history` holds the last two letters, five bits each. `shape` holds a bit a letter, set for a vowel.
  const visit = (prefix: string, history: number, shape: number): void => {
    const whole = prefix.length === length;
    const depth = prefix.length * 32;
    const end = whole ? END_OF_WORD + 1 : alphabet.length;
    let children = 0;

    for (let symbol = whole ? END_OF_WORD : 0; symbol < end; symbol++) {
      const a = history * 32 + symbol;
      const b = SLOTS + (depth + (history & 31)) * 32 + symbol;
      const c = SLOTS * 2 + (depth + children) * 32 + symbol;
      const d = SLOTS * 3 + (shape * 4 + (children < 3 ? children : 3)) * 32 + symbol;

      // Close to e ** (sum - 1). Math.exp may differ between engines.
      let odds = (31 + weights[a] + weights[b] + weights[c] + weights[d]) / 32;
      odds *= odds;
      odds *= odds;
      odds *= odds;
      odds *= odds;
      odds *= odds;
      const chance = odds / (1 + odds);

      const letter = whole ? '' : alphabet[symbol];
      const yes = ask((1 + chance * (CERTAINTY - 2)) | 0, prefix, letter);

      // Unrolled, because this runs 300,000 times and much of that before the engine has optimised it.
      const error = (yes ? 1 : 0) - chance;
      const squared = error * error;
      weights[a] += error / (1.25 + (corrections[a] += squared));
      weights[b] += error / (1.25 + (corrections[b] += squared));
      weights[c] += error / (1.25 + (corrections[c] += squared));
      weights[d] += error / (1.25 + (corrections[d] += squared));

      if (yes && !whole) {
        children++;
        visit(
          prefix + letter,
          (history & 31) * 32 + symbol + 1,
          shape * 2 + ('aeiouy'.includes(letter) ? 1 : 0),
        );
      }
    }
  };

  visit('', 0, 1);
}
