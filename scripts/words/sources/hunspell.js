// Reads the Hunspell dictionaries: npm's `dictionary-*` packages and Debian's `hunspell-*`.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expand } from './affixes.js';
import { byFrequency } from './frequency.js';

const DEBIAN = { hr: 'hr_HR', hu: 'hu_HU', id: 'id_ID', lt: 'lt_LT', sl: 'sl_SI' };

function pathOf(language) {
  if (!DEBIAN[language])
    return fileURLToPath(new URL(`../node_modules/dictionary-${language}/index`, import.meta.url));
  const path = `/usr/share/hunspell/${DEBIAN[language]}`;
  if (!existsSync(`${path}.dic`)) throw new Error(`Install Debian's hunspell and hunspell-${language}.`);
  return path;
}

/** Those of some words that Hunspell takes as rightly spelled. */
function spellCheck(path, words) {
  const output = execFileSync('hunspell', ['-G', '-i', 'utf-8', '-d', path], {
    input: words.join('\n'),
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C.UTF-8' },
    maxBuffer: Infinity,
  });
  const accepted = new Set(output.split('\n'));
  return words.filter((word) => accepted.has(word));
}

/** The headwords alone, without the affix file. */
export function readHeadwords(language) {
  const headwords = readFileSync(`${pathOf(language)}.dic`, 'latin1').match(/^[^/\s]+/gm);
  return { headwords, forms: headwords };
}

/** The forms that `isWanted`, none of which is longer than `longest` characters, and the headwords. */
export function readHunspell(language, longest, isWanted) {
  const path = pathOf(language);
  const { headwords, forms } = expand(path, longest);
  // The Dutch dictionary writes ij as one character.
  const plain = (words) => words.map((word) => word.normalize('NFKC'));
  // Common words bring in the compounds, which no affix makes.
  const tried = new Set([...plain(forms), ...byFrequency(language)]);
  return { headwords: plain(headwords), forms: spellCheck(path, [...tried].filter(isWanted)) };
}
