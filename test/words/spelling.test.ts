// What each language's lists hold. lists.test.ts checks that the packed lists are these files.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { listPath, WORDS_DIRECTORY } from '../../scripts/words/languages.js';
import { foldWord } from '../../src/core/language/alphabet.js';
import { alphabetOf } from '../../src/core/language/alphabets.js';
import { readWords } from './read-words.js';

const read = (language: string, name: string): string[] =>
  readWords(listPath(WORDS_DIRECTORY, language, name));

/** Answers as they are spelled; everyday guesses, such as plurals, verb forms and small words; an offensive guess. */
const SAMPLES: Readonly<Record<string, readonly [answers: string, guesses: string, offensive: string]>> = {
  ca: ['cançó plaça', 'cases tenim estic doncs cel·la', 'merda'],
  da: ['bjørn måned', 'huset piger havde været eller', 'luder'],
  de: ['größe apfel', 'nicht bäume kommt guten außer', 'arsch'],
  el: ['ήλιος καΐκι', 'είναι έχουν μέρες μέχρι', 'σκατά'],
  es: ['árbol cañón', 'gatos somos desde', 'zorra'],
  fr: ['leçon école', 'chats avons après', 'merde'],
  hr: ['ljubav džokej', 'kućom nismo idemo knjige', 'govno'],
  hu: ['gyerek szőnyeg', 'vagyok almát nekem asszony', 'kurva'],
  id: ['rumah pohon', 'mulai kedua ibuku diisi', 'bodoh'],
  it: ['città caffè', 'anche della gatti siamo bensì', 'merda'],
  lt: ['žąsis ašara', 'esame buvau katės todėl', 'šūdas'],
  nl: ['konijn skiën', 'heeft waren mooie omdat', 'klote'],
  pl: ['łóżko żółty', 'byłem kotów która przez', 'kurwa'],
  pt: ['irmão lápis', 'estão casas ações vocês', 'merda'],
  ro: ['pâine șarpe', 'cărți facem mamei acest', 'curvă'],
  ru: ['книга синий', 'книгу может пошёл пошел актёр актер', 'шлюха'],
  sl: ['mačka šotor', 'hišah gremo delam zakaj', 'pizda'],
  sv: ['björn fågel', 'huset bilar säger varit', 'jävla'],
  tr: ['ırmak çiçek', 'evler geldi benim ışığı', 'salak'],
};

for (const [language, samples] of Object.entries(SAMPLES)) {
  it(`${language} spells its answers, and accepts everyday and offensive guesses`, () => {
    const [answers, everyday, offensive] = samples.map((words) => words.split(' '));
    const fold = (word: string): string => foldWord(word, alphabetOf(language));
    const missing = (words: readonly string[], file: string): string[] => {
      const held = new Set(read(language, file));
      return words.filter((word) => !held.has(word));
    };
    assert.deepEqual(missing(answers, 'frozen'), []);
    assert.deepEqual(missing([...answers, ...everyday, ...offensive].map(fold), 'guesses'), []);
    assert.deepEqual(missing(offensive.map(fold), 'offensive'), []);
  });
}

it('counts a digraph as one letter', () => {
  const dutch = read('nl', 'guesses');
  assert.ok(dutch.includes('ijzers') && !dutch.includes('ijzer'));
});

const NEVER_IN_ANSWERS: readonly (readonly [language: string, what: string, pattern: RegExp])[] = [
  ['hu', 'a doubled digraph', /ccs|ddz|ggy|lly|nny|ssz|tty|zzs/],
  ['hu', 'a digraph that straddles an ending', /[cz]s[áé]g|szs/],
  ['hr', 'a digraph that straddles a prefix', /^inje|^konju|^vanj|^(na|o|po|pre)dž/],
  ['ru', 'ё', /ё/],
  ['el', 'a final σ, or a ς inside', /σ$|ς./],
];

for (const [language, what, pattern] of NEVER_IN_ANSWERS) {
  it(`no answer in ${language} has ${what}`, () => {
    const answers = [...read(language, 'words'), ...read(language, 'frozen')];
    assert.deepEqual(
      answers.filter((word) => pattern.test(word)),
      [],
    );
  });
}
