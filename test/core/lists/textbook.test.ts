import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseWordList } from '../../../src/core/lists/parse-word-list.js';
import { reads } from './support.js';

const digits = /letters/;

reads([
  [
    'an initial',
    'M. Dupont - A teacher\nT. rex - A dinosaur\nox\nyak',
    ['m. dupont|A teacher', 't. rex|A dinosaur', 'ox', 'yak'],
  ],
  ['an initial in quotes', 'word,clue\n"E. coli","Small, bad"', ['e. coli|Small, bad']],
  ['an abbreviation of one letter', 'M. - Mr\nMme - Mrs', ['mme|Mrs'], { 1: /"M\."/ }],
  ['a lettered list', 'a. chien - dog\nb. chat - cat', ['chien|dog', 'chat|cat']],
  [
    'a number in a phrase',
    '100 ans\ta century\nchien\tdog\nchat\tcat',
    ['chien|dog', 'chat|cat'],
    { 1: digits },
  ],
  ['numbering with gaps', '1 chien\n4 chat\n9 ours', ['chien', 'chat', 'ours']],
  ['numbering that stops', '1 chien\n2 chat\nours\nloup\nrat', ['chien', 'chat', 'ours', 'loup', 'rat']],
]);

for (const text of ['20 - vingt\n30 - trente', '20\tvingt\n30\ttrente'])
  test(`the numbers of ${JSON.stringify(text)} are named as ignored, and can be the clues`, () => {
    const { entries, guesses } = parseWordList(text);
    assert.deepEqual(entries, [{ word: 'vingt' }, { word: 'trente' }]);
    assert.ok(guesses.some(({ message }) => message === 'Column 1 ("20") is ignored.'));
    assert.deepEqual(parseWordList(text, { columns: ['clue', 'word'] }).entries, [
      { word: 'vingt', clue: '20' },
      { word: 'trente', clue: '30' },
    ]);
  });

reads([
  [
    'a comma between forms on every line',
    'vieux, vieille - old\nbeau, belle - nice',
    ['vieux|old|also=vieille', 'beau|nice|also=belle'],
  ],
  [
    'German plurals on every line',
    'der Hund, -e - dog\ndas Haus, ¨-er - house',
    ['der hund|dog|remark=-e', 'das haus|house|remark=¨-er'],
  ],
  ['endings without clues', 'actif, -ive\nsportif, -ive', ['actif|also=active', 'sportif|also=sportive']],
  [
    'a dash in a clue after a comma',
    'vole, shy - small\nmink, dark - sleek',
    ['vole|shy - small', 'mink|dark - sleek'],
  ],
  ['two forms of two words', 'petit ami/petite amie - partner', ['petit ami|partner|also=petite amie']],
  [
    'an arrow in a remark',
    'querer (e → ie) - want\npoder (o → ue) - can',
    ['querer|want|remark=e → ie', 'poder|can|remark=o → ue'],
  ],
  ['a colon in a German word', 'Schüler:in - pupil\nHund - dog', ['schüler:in|pupil', 'hund|dog']],
]);

reads([
  [
    'numbering before brackets',
    '2 - vole (small and shy)\n3 - mink (dark fur)',
    ['vole|small and shy', 'mink|dark fur'],
  ],
]);
