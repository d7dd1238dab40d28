import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodePuzzle, encodePuzzle } from '../../../src/core/codes/puzzle-code.js';
import { readPairs } from '../../../src/core/concentration/own-pairs.js';
import { GAMES } from '../../../src/core/games.js';
import { readEntries } from '../../../src/core/lists/entries.js';
import { parseWordList } from '../../../src/core/lists/parse-word-list.js';
import { reads } from './support.js';

/** As a textbook prints it, and as it is read. */
const TEXTBOOK = {
  "l'eau (f)": "l'eau|remark=f",
  'lever (se)': 'lever|remark=se',
  '(se) lever': 'lever|remark=se',
  "(s')asseoir": "asseoir|remark=s'",
  'laver [qch]': 'laver|remark=qch',
  'donner (qch) à (qn)': 'donner à|remark=qch, qn',
  'les gens (m, pl)': 'les gens|remark=m, pl',
  'élève (m/f)': 'élève|remark=m/f',
  'délicieux/délicieuse': 'délicieux|also=délicieuse',
  'beau / belle / bel': 'beau|also=belle,bel',
  'végétarien(ne)': 'végétarien|also=végétarienne',
  'actif/-ve': 'actif|also=active',
  'heureux (-euse)': 'heureux|also=heureuse',
  'acteur(trice)': 'acteur|also=actrice',
  'cher/-ère': 'cher|also=chère',
  'italien/-ienne': 'italien|also=italienne',
  'être fatigué(e)': 'être fatigué|also=être fatiguée',
  'un(e) ami(e)': 'un ami|also=une amie',
  'le/la prof': 'le prof|also=la prof',
  'le chien/la chienne': 'le chien|also=la chienne',
  'el/la profesor/a': 'el profesor|also=la profesora',
  'bueno/a': 'bueno|also=buena',
  'colo(u)r': 'color|also=colour',
  '¿dónde vas?': '¿dónde vas?',
  'Bon appétit !': 'bon appétit !',
  'je voudrais…': 'je voudrais…',
  'un sandwich au jambon': 'un sandwich au jambon',
  // Putting these together would make a wrong word.
  'le chat(te)': 'le chat|remark=te',
  'sec/-èche': 'sec|remark=-èche',
  'Hund (-e)': 'hund|remark=-e',
  'alemán/a': 'alemán|remark=a',
  'jouer au foot/tennis': 'jouer au foot|remark=tennis',
  'le/la roi/reine': 'le roi|remark=reine',
};
const written = Object.keys(TEXTBOOK);
const withClue = Object.values(TEXTBOOK).map((entry) => entry.replace(/\||$/, '|Sense$&'));

reads([
  ['a textbook’s list, typed', written.map((word) => `${word} - Sense`).join('\n'), withClue],
  ['a textbook’s list, with commas', written.map((word) => `${word},Sense`).join('\n'), withClue],
  ['a textbook’s list, without clues', written.join('\n'), Object.values(TEXTBOOK)],
  ['a textbook’s list, as JSON', JSON.stringify(written), Object.values(TEXTBOOK)],
  ['one phrase alone', 'Bon appétit !', ['bon appétit !']],
  ['remarks on one line', "l'eau (f), le pain (m)", ["l'eau|remark=f", 'le pain|remark=m']],
  [
    'a second form after a comma',
    'actif, -ve\tactive\nheureux, heureuse\thappy',
    ['actif|active|also=active', 'heureux|happy|also=heureuse'],
  ],
  ['clues in brackets', 'vole (small and shy)\nchien (dog)', ['vole|small and shy', 'chien|dog']],
  ['an option makes them remarks', 'chien (dog)', ['chien|remark=dog'], {}, { brackets: 'remarks' }],
  [
    'brackets swap no columns',
    'le pain (m pl),bread\nse laver (qch à qn),wash',
    ['le pain|bread|remark=m pl', 'se laver|wash|remark=qch à qn'],
  ],
  [
    'nor does punctuation',
    '¿dónde vas?,where\nBon appétit !,enjoy',
    ['¿dónde vas?|where', 'bon appétit !|enjoy'],
  ],
  [
    'punctuation hides no fault',
    `vole\tShy\nBirds:\t\nmink,dark\t\nfox.svg\tFox\n(f)\tNone\n${'a'.repeat(31)}\tLong`,
    ['vole|Shy'],
    { 2: /title/, 3: /two words/, 4: /only letters/, 5: /only letters/, 6: /2 to 30/ },
  ],
  [
    'unsafe addresses',
    'word,link,image,audio\nvole,javascript:x,,\nmink,,java\tscript:x,\nhare,,,data:text/html\nnewt,page.html,,',
    ['vole', 'mink', 'hare', 'newt'],
    { 2: /"javascript:x" is not used/, 3: /not used/, 4: /not used/, 5: /not used/ },
  ],
]);

reads(
  [['cards stay as written', "l'eau (f),water\nactif/-ve,active", ["l'eau (f)|water", 'actif/-ve|active']]],
  { game: 'concentration' },
);

reads(
  [
    ['a bar inside a digraph', 'ban|gor\nllong', ['ban|gor', 'llong'], {}, { digraphs: true }],
    [
      'such a bar beside others',
      'ban|gor|City\nllong|Ship',
      ['ban|gor|City', 'llong|Ship'],
      {},
      { digraphs: true },
    ],
    ['such a bar in a cell', 'ban|gor,City\nllan|gollen,Town', ['ban|gor|City', 'llan|gollen|Town']],
    [
      'digraphs count once',
      `${'ll'.repeat(30)}\nll`,
      ['ll'.repeat(30)],
      { 2: /2 to 30/ },
      { digraphs: true },
    ],
  ],
  { lang: 'cy' },
);

test('only with digraphs is a lone bar part of its word', () => {
  const read = (digraphs) =>
    parseWordList('ban|gor|City\nllong|Ship', { lang: 'cy', digraphs }).entries[0].word;
  assert.deepEqual([read(true), read(false)], ['ban|gor', 'ban']);
});

const full = {
  word: 'renard',
  clue: 'Fox',
  remark: 'm',
  also: ['renarde', 'goupil'],
  image: 'pics/fox.png',
  audio: 'data:audio/mpeg;base64,AAAA',
  note: 'Sly, in fables',
  link: 'https://example.com/fox',
};

test('every field comes through CSV, JSON, an array and a code', async () => {
  const csv = `Word,Clue,Gender,Alternatives,Image URL,Sound,Notes,Link\nrenard,Fox,m,Renarde; goupil,${full.image},${full.audio},"${full.note}",${full.link}`;
  for (const text of [csv, JSON.stringify([full])])
    assert.deepEqual(parseWordList(text), { entries: [full], problems: [] });
  const { entries } = readEntries([full]);
  assert.deepEqual(entries, [{ ...full, line: 1 }]);
  const words = GAMES.jordle.list.toSetting(entries);
  assert.deepEqual((await decodePuzzle(await encodePuzzle({ game: 'jordle', words }))).words, [full]);
  assert.deepEqual((await decodePuzzle(await encodePuzzle({ game: 'concentration', pairs: [full] }))).pairs, [
    full,
  ]);
  await assert.rejects(
    encodePuzzle({ game: 'jordle', words: [{ word: 'vole', also: [1] }] }),
    /words is not valid/,
  );
});

test('on cards, a remark stays beside its word, and an image stands in for a clue', () => {
  const rows = [full, { word: 'chat', image: 'pictures/7' }];
  const pairs = [
    ['renard (m)', 'Fox'],
    ['chat', { image: 'pictures/7', alt: 'chat' }],
  ];
  assert.deepEqual(readPairs(rows).entries, pairs);
  assert.deepEqual(GAMES.concentration.list.toSetting(rows), pairs);
});

test('a further field that is not text costs no entry', () => {
  assert.deepEqual(readEntries([{ word: 'vole', image: { id: 7 } }]).entries, [{ word: 'vole', line: 1 }]);
});

test('a problem has a code and the values of its message', () => {
  assert.deepEqual(parseWordList('vole\nx').problems, [
    {
      line: 2,
      message: '"x" cannot be played: a word needs 2 to 30 letters.',
      code: 'listLength',
      values: { text: 'x', min: 2, max: 30 },
    },
  ]);
});

const oldFile = (text) => Buffer.from(text, 'latin1');
const resave = { 1: /save it as CSV UTF-8/ };

reads([
  ['Russian in Windows-1251', oldFile('\xea\xee\xf8\xea\xe0;cat'), [], resave, { lang: 'ru' }],
  ['the same, read as text before', 'êîøêà;cat', [], resave, { lang: 'ru' }],
  ['Czech in Windows-1250', oldFile('ko\xe8ka;cat'), [], resave, { lang: 'cs-CZ' }],
  ['Greek in Windows-1253', oldFile('\xe3\xdc\xf4\xe1;cat'), [], resave, { lang: 'el' }],
  ['Turkish in Windows-1254', oldFile('ku\xfe;bird'), [], resave, { lang: 'tr' }],
  ['French from an old Mac', oldFile('caf\x8e;coffee\n\x8el\x8fve;pupil'), [], resave, { lang: 'fr' }],
  ['German from DOS', oldFile('T\x81r;door'), [], resave],
  ['old letters that Windows-1252 shares', oldFile('k\xe1va\n\x9eena'), ['káva', 'žena'], {}, { lang: 'cs' }],
  ['Russian in UTF-8', Buffer.from('кошка'), ['кошка'], {}, { lang: 'ru' }],
]);
