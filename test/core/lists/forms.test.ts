import { reads } from './support.js';

const clued = ['vole|Small, shy', 'stoat|Quick'];
const bare = ['vole', 'stoat', 'mink'];

reads([
  ['quoted CSV', 'word,clue\r\nVOLE,"Small, shy"\r\nStoat,Quick\r\n', clued],
  ['unquoted commas in a clue', 'vole,Small, shy\nstoat,Quick', clued],
  ['unquoted commas before another column', 'clue,word,level\nSmall, shy,vole,1\nQuick,stoat,2', clued],
  ['spaces around quotes', '"vole" , "Small, shy" \n"stoat", "Quick"', clued],
  [
    'a title, blank rows and semicolons',
    'Animals, week 1;\n;\nMot;Définition\nvole;Small, shy\n;\nstoat;Quick',
    clued,
  ],
  ['a sep line', 'sep=;\nvole;Small, shy\nstoat;Quick', clued],
  ['tabs and a column of numbers', '1\tvole\tSmall, shy\n2\tstoat\tQuick', clued],
  ['numbered lines with dashes', '1. Vole – Small, shy\n\n2) Stoat - Quick', clued],
  ['bullets, colons and equals signs', '• vole: Small, shy\n- stoat = Quick', clued],
  [
    'a Markdown table',
    '# Animals\n\n| Term | Meaning |\n|:--|--:|\n| **vole** | Small, shy |\n| stoat | Quick |',
    clued,
  ],
  ['an Arabic header', 'التعريف;الكلمة\nSmall, shy;vole\nQuick;stoat', clued],
  ['a header with one known name', 'Animal;Hint\nvole;Small, shy\nstoat;Quick', clued],
  ['JSON objects', '[{"Word":"vole","hint":"Small, shy"},{"word":"stoat","clue":"Quick"}]', clued],
  ['JSON rows', '[["word","clue"],["vole","Small, shy"],["stoat","Quick"]]', clued],
  [
    'clues before words',
    'It is very shy\tvole\nIt is very quick\tstoat',
    ['vole|It is very shy', 'stoat|It is very quick'],
  ],
  ['languages as a header', 'English,French\ndog,chien', ['dog|chien']],
  ['lang picks its column', 'English,French\ndog,chien', ['chien|dog'], {}, { lang: 'fr-CA' }],
  ['one line with commas', 'vole, stoat, mink', bare],
  ['one line of two words', 'vole, stoat', ['vole', 'stoat']],
  ['one line with spaces', 'vole stoat mink', bare],
  ['one line with a clue', 'vole, Small and shy', ['vole|Small and shy']],
  ['one typed line', 'vole - Small, shy', ['vole|Small, shy']],
  ['wrapped lines of words', 'vole, stoat, mink,\nhare, shrew', [...bare, 'hare', 'shrew']],
  ['indented lines', '\n    vole\n    stoat\n    mink\n  ', bare],
  ['lines indented with tabs', '\n\t\tvole - Small, shy\n\t\tstoat - Quick\n\t', clued],
  ['a lone header', 'Words\nvole\nstoat\nmink', bare],
  ['a title set apart', 'Bank animals\n\nvole\nstoat\nmink', bare],
  ['gaps in words', "ice cream\nyo-yo\no'clock", ['ice cream', 'yo-yo', "o'clock"]],
  ['header names as words on a line', 'word, date, clue, time', ['word', 'date', 'clue', 'time']],
  ['header names as words in a column', 'word\ndate\nclue\ntime', ['word', 'date', 'clue', 'time']],
  [
    'a first word that could be a header',
    'word,A unit of speech\nverb,An action',
    ['word|A unit of speech', 'verb|An action'],
  ],
  ['opposites that could be a header', 'up,down\nfront,back', ['up|down', 'front|back']],
  [
    'stray quotes',
    'vole,"Ratty" was one\nstoat,"Quick\nmink,Dark',
    ['vole|"Ratty" was one', 'stoat|"Quick', 'mink|Dark'],
  ],
  ['Turkish capitals', 'ILIK\nİNCİ', ['ılık', 'inci'], {}, { lang: 'tr' }],
  ['a doubtful title', 'Bank animals\nvole;Small, shy\nstoat;Quick', clued, { 1: /looks like a title/ }],
  [
    'lines after a cell of two lines',
    'word,clue\nvole,"a\nb"\n\nr2d2,c\nx,d\n,e',
    ['vole|a b'],
    { 5: /only letters/, 6: /2 to 30/, 7: /no word/ },
  ],
  ['lines in JSON', '[\n"vole",\n\n"r2d2",\ntrue]', ['vole'], { 4: /r2d2/, 5: /must be a word/ }],
  ['broken JSON', '["vole",', [], { 1: /not valid JSON/ }],
  ['columns aligned with spaces', 'vole    Small, shy\nstoat   Quick', clued],
  ['one line with wide spaces', 'vole   stoat   mink', bare],
  ['uneven tabs', 'vole\n\tstoat\n\t\tmink', bare],
  ['a header alone', 'word,clue,date\n', [], { 1: /no words/ }],
  ['nothing', ' \n', [], { 1: /no words/ }],
  ['a web page that opens with a comment', '<!-- sign in -->\n<p>vole', [], { 1: /web page/ }],
  ['a web page', '\n<!DOCTYPE html><p>vole', [], { 1: /web page/ }],
  [
    'a workbook',
    Buffer.from('PK\x03\x04\x14\0\x06\0\x08\0\0\0!\0[Content_Types].xml'),
    [],
    { 1: /not plain text/ },
  ],
]);

const picture = `data:image/png;base64,${'iVBO+/'.repeat(900)}==`;

reads(
  [
    ['one pair, in its own case', 'Chien,Dog', ['Chien|Dog']],
    ['pairs on one line', 'chien,dog; chat,cat', ['chien|dog', 'chat|cat']],
    ['sums', '3+4,7\n5 - 2,3\n1/2,0.5', ['3+4|7', '5 - 2|3', '1/2|0.5']],
    ['typed sums', '3 + 4 = 7\n5 - 2 = 3', ['3 + 4|7', '5 - 2|3']],
    ['numbers as one side', '1,one\n2,two\n3,three', ['1|one', '2|two', '3|three']],
    ['typed numbers as either side', '1 - one\ntwo - 2', ['1|one', 'two|2']],
    ['numbers beside both sides', '1,un,one\n2,deux,two', ['un|one', 'deux|two']],
    ['HTML tags as cards', '<div>,division\n<p>,paragraph', ['<div>|division', '<p>|paragraph']],
    ['emoji', '🐶 🐱 🐭', ['🐶', '🐱', '🐭']],
    [
      'pictures',
      `${picture},Dot\nFox,https://example.com/f.png?w=2`,
      [`${picture}|Dot`, 'Fox|https://example.com/f.png?w=2'],
    ],
    [
      'bare pictures',
      `${picture}\nhttps://example.com/f.png?w=2`,
      [picture, 'https://example.com/f.png?w=2'],
    ],
    ['a header of pictures', 'Picture,Word\nfox.png,Fox', ['Fox|image=fox.png']],
    [
      'a typed pair among others',
      'chat,cat\nchien - dog\nlapin,rabbit',
      ['chat|cat', 'chien|dog', 'lapin|rabbit'],
    ],
    ['cards ignore dates', 'date,front,back\n03/04/2027,Un,One', ['Un|One']],
  ],
  { game: 'concentration' },
);
