import type { Alphabet } from './alphabet.js';

/** Each of these has its katakana a fixed distance further on. */
const HIRAGANA = Array.from({ length: 0x56 }, (_, step) => 0x3041 + step).concat(0x309d, 0x309e);
const TO_KATAKANA = 0x60;

const count = (text: string, script: RegExp): number => text.match(script)?.length ?? 0;

/** Makes each hiragana and its katakana one letter, if the text has kana. The keys are of the kind that it has most of. */
export function withKana(alphabet: Alphabet, text: string): Alphabet {
  const [hiragana, katakana] = [count(text, /\p{sc=Hiragana}/gu), count(text, /\p{sc=Katakana}/gu)];
  if (alphabet.letters.length || !(hiragana || katakana)) return alphabet;
  const pairs = HIRAGANA.map((code): [string, string] => {
    const [first, second] = [String.fromCharCode(code), String.fromCharCode(code + TO_KATAKANA)];
    return katakana > hiragana ? [first, second] : [second, first];
  });
  return { ...alphabet, keepsMarks: true, same: Object.fromEntries(pairs) };
}
