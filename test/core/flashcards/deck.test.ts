import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { compareLetters } from '../../../src/core/flashcards/compare.js';
import { answerOf } from '../../../src/core/flashcards/plan.js';
import { specialLetters } from '../../../src/core/flashcards/special-letters.js';
import { alphabetOf } from '../../../src/core/language/alphabets.js';
import { withSpelling } from '../../../src/core/language/spelling.js';
import { deckOf, numbered } from '../support/flashcards.js';

describe('a card takes', () => {
  for (const [word, clue, side, typed, verdict, options] of [
    ['l’eau (f)', 'water', 'word', "L'eau", 'right'],
    ['l’eau (f)', 'water', 'word', 'l’eau (f)', 'right'],
    ['végétarien(ne)', 'vegetarian', 'word', 'végétarienne', 'right'],
    ['élève', 'pupil', 'word', 'eleve', 'right'],
    ['élève', 'pupil', 'word', 'eleve', 'accent', { accents: 'required' }],
    ['Ban|gor', 'a city', 'word', 'bangor', 'right'],
    ['H2O', 'water', 'word', 'h2o', 'right'],
    ['1/2', 'a half', 'word', '1', 'wrong'],
    ['1.5', 'one and a half', 'word', '15', 'wrong'],
    ['(a+b)²', 'a square', 'word', '(a+b)²', 'right'],
    ['2(x+1)', 'a sum', 'word', '2x+1', 'wrong'],
    ['2(x+1)', 'a sum', 'word', '(2x+1)', 'wrong'],
    ['2(x+1)', 'a sum', 'word', '2 (X + 1)', 'right'],
    ['x−1', 'a sum', 'word', 'x - 1', 'right'],
    ['x - 1', 'a sum', 'word', 'x-1', 'right'],
    ['x-1', 'a sum', 'word', 'x1', 'wrong'],
    ['f(x)', 'a function', 'word', 'f', 'wrong'],
    ['km/h', 'speed', 'word', 'km', 'wrong'],
    ['speed', 'm/s', 'clue', 's', 'wrong'],
    ['y/e', 'and', 'word', 'y', 'right'],
    ['y a-t-il', 'is there', 'word', 'y a t il', 'right'],
    ['H₂O', 'water', 'word', 'H2O', 'right'],
    ['10²', 'a hundred', 'word', '10^2', 'right'],
    ['10²', 'a hundred', 'word', '102', 'wrong'],
    ['mit (+ Dat)', 'with', 'word', 'mit', 'right'],
    ['avant de', 'before (+ verb)', 'clue', 'before', 'right'],
    ['🐶', 'dog', 'word', '🐶', 'right'],
    ['grand', 'big, tall', 'clue', 'tall', 'right'],
    ['grand', 'big, tall', 'clue', 'big, tall', 'right'],
    ['vous', 'you (polite, plural)', 'clue', 'you', 'right'],
    ['campagnol', 'It is small, and it is shy', 'clue', 'It is small', 'wrong'],
    ['chien', 'dog', 'clue', 'chien', 'wrong'],
  ])
    it(`"${typed}" for ${word} - ${clue} as ${verdict}`, () =>
      assert.equal(deckOf([{ word, clue }], options).judge(0, side, typed, false), verdict));

  it('either clue of a word that has two rows', () => {
    const deck = deckOf('avocat - lawyer\navocat - avocado\nAvocat - a title');
    assert.deepEqual(
      [deck.size, deck.card(0).clue, deck.judge(0, 'clue', 'avocado')],
      [2, 'lawyer; avocado', 'right'],
    );
  });

  it('no twin that a picture tells apart', () => {
    const deck = deckOf([
      { word: 'chien', clue: 'a pet', image: 'a.png' },
      { word: 'chat', clue: 'a pet', image: 'b.png' },
    ]);
    assert.equal(deck.judge(0, 'word', 'chat', false), 'wrong');
  });
});

it('a card shows its row as it was written, and a clue that names a picture as that picture', () => {
  const deck = deckOf('der Hund (-e) - dog\nChat - cat.png');
  assert.deepEqual(
    [0, 1].map((at) => [deck.card(at).written, deck.card(at).clue, deck.card(at).entry.image]),
    [
      ['der Hund (-e)', 'dog', undefined],
      ['Chat', '', 'cat.png'],
    ],
  );
});

describe('wrong options', () => {
  const options = (deck, card, side, seed = '') =>
    deck.optionsFor(card, side, seed).map((other) => answerOf(deck.card(other), side));

  it('are never also right, and never twice the same', () => {
    const row = fc.record({
      word: fc.constantFrom('ou', 'où', 'Ou', 'grand', 'grand(e)', 'gros', 'auto', 'voiture', 'l’eau', 'eau'),
      clue: fc.constantFrom('or', 'Or', 'big', 'big, tall', 'tall', 'car', 'car (n)', 'water', undefined),
    });
    fc.assert(
      fc.property(
        fc.array(row, { minLength: 1, maxLength: 9 }),
        fc.constantFrom('word', 'clue'),
        fc.string(),
        (rows, side, seed) => {
          const deck = deckOf(rows);
          fc.pre(side === 'word' || deck.card(0).clue !== '');
          const texts = options(deck, 0, side, seed);
          assert.equal(new Set(texts).size, texts.length);
          assert.deepEqual(
            texts.filter((text) => deck.judge(0, side, text, false) === 'right'),
            [answerOf(deck.card(0), side)],
          );
        },
      ),
      { seed: 18, numRuns: 200 },
    );
  });

  it('are rows of the same kind', () => {
    const deck = deckOf(
      'le chien - dog\n1789 - the revolution\nle chat - cat\nOù est la gare ? - Where?\nle lapin - rabbit\n1066 - Hastings\nle cheval - horse\nvite - fast',
    );
    for (const seed of 'abcdef')
      assert.deepEqual(options(deck, 0, 'word', seed).sort(), [
        'le chat',
        'le cheval',
        'le chien',
        'le lapin',
      ]);
  });

  it('leave the right one in any place, and come from near it in a long list', () => {
    const deck = deckOf(numbered(5000));
    const all = [...'abcdefghijklmnop'].map((seed) => deck.optionsFor(4999, 'word', seed));
    assert.equal(new Set(all.map((cards) => cards.indexOf(4999))).size, 4);
    assert.ok(all.flat().every((card) => card > 4950));
  });
});

describe('the difference from the right answer', () => {
  const show = (letters) => letters.map(({ text, differs }) => (differs ? `[${text}]` : text)).join('');
  for (const [given, answers, shown, lang = 'fr', spelling = {}] of [
    ['chian', ['chien'], 'chi[a]n chi[e]n'],
    ['Le chin!', ['le chien'], 'Le chin! le chi[e]n'],
    ['elevve', ['élève'], 'elev[v]e élève'],
    ['eleve', ['élève'], '[e]l[e]ve [é]l[è]ve', 'fr', { accents: 'required' }],
    ['activ', ['actif', 'active'], 'activ activ[e]'],
    ['zzz', ['acteur', 'x'], '[z][z][z] [a][c][t][e][u][r]'],
    ['long', ['llong'], '[l]ong [ll]ong', 'cy', { digraphs: true }],
    ['5', ['-5'], '5 [-]5'],
    ['15', ['1.5'], '15 1[.]5'],
    ['2x+1', ['2(x+1)'], '2x+1 2[(]x+1[)]'],
    ['soeurs', ['sœur'], 'soeur[s] sœur'],
  ])
    it(`is ${shown}`, () => {
      const { given: typed, wanted } = compareLetters(
        given,
        answers,
        withSpelling(alphabetOf(lang), spelling),
      );
      assert.equal(`${show(typed)} ${show(wanted)}`, shown);
    });
});

it('the letters on screen are the language’s, and any others that its list has', () => {
  const letters = (lang, text = '') => specialLetters(alphabetOf(lang), text).join('');
  assert.deepEqual(
    [letters('en', 'dog'), letters('en', 'Café'), letters('de'), letters('es'), letters('fr', 'Œuf')],
    ['', 'é', 'äößü', 'áéíñóúü', 'àâçéèêëîïôœùû'],
  );
  assert.equal(letters('en', 'x² + 1'), '²');
  assert.equal(letters('ar', 'مَدْرَسَة'), letters('ar', 'مدرسة'));
  assert.equal(letters('ru').length, 33);
  assert.equal(
    letters('zh', Array.from({ length: 60 }, (_, at) => String.fromCodePoint(0x4e00 + at)).join('')),
    '',
  );
});
