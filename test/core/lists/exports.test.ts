import { reads } from './support.js';

const pets = ['chien|dog', 'chat|cat'];
const idioms = ['cold feet|fear', 'old hat|dated'];

for (const game of ['jordle', 'concentration'])
  reads(
    [
      ['Anki’s header lines', '#separator:tab\n#html:false\nchien\tdog\nchat\tcat', pets],
      [
        'Anki’s own columns',
        '#separator:tab\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"#a;b"\tBasic\tFrench\tchien\tdog\tpets\nxyz\tBasic\tFrench\tchat\tcat\t',
        pets,
      ],
      [
        'Anki’s named columns',
        '# Pets\n#separator:Semicolon\n#deck:Pets\n#columns:Back;Front\ndog;chien\ncat;chat',
        pets,
      ],
      ['Anki without a separator', '#tags:pets\nchien,dog\nchat,cat', pets],
      [
        'Anki’s HTML',
        '#separator:tab\n#html:true\n<b>chien</b>\tdog\nchat\tcat<br>pet\nours\tbear [sound:b.mp3]\n<div>caf&eacute;</div>\t"a&nbsp;&lt;b&gt; &#8364;&#x31; <img alt=""x"" src=""a&amp;b.png"">"',
        ['chien|dog', 'chat|cat pet', 'ours|bear|audio=b.mp3', 'café|a <b> €1|image=a&b.png'],
      ],
      ['Anki without HTML', '#html:false\nbold\t<b> &amp;', ['bold|<b> &amp;']],
      ['a picture on the front', '#html:true\n<img src="7.jpg">\trenard', ['renard|image=7.jpg']],
      ['a cloze', '#html:true\nLe {{c1::chien::animal}} {{c2::aboie}}\t', ['chien|Le … aboie']],
      [
        'an old Anki export',
        'chien\tdog[sound:d.mp3]\nchat\t<i>cat</i>',
        ['chien|dog|audio=d.mp3', 'chat|cat'],
      ],
      ...['///', '::', ' ## ', '~', '/', ' > ', '\t', ',', ' - '].map((mark) => [
        `Quizlet with ${JSON.stringify(mark)} in a card`,
        `cold feet${mark}fear\nold hat${mark}dated\n`,
        idioms,
      ]),
      ...[
        ['\t', ';'],
        [',', ';'],
        ['///', '###'],
        ['\t', '|'],
        ['::', ';;'],
        ['\t', '\n\n'],
      ].map(([within, between]) => [
        `Quizlet with ${JSON.stringify(between)} after ${JSON.stringify(within)}`,
        `cold feet${within}fear${between}old hat${within}dated${between}`,
        idioms,
      ]),
      [
        'commas after its own separator',
        'cold feet///fear, dread\nold hat///dated, stale',
        ['cold feet|fear, dread', 'old hat|dated, stale'],
      ],
      ['any separator as an option', 'cold feet-fear\nold hat-dated', idioms, {}, { separator: '-' }],
      [
        'cards of several lines',
        'cold feet IS fear,\ndread NEXT\nold hat IS dated NEXT IS lost',
        ['cold feet|fear, dread', 'old hat|dated'],
        { 3: /no word for "lost"/ },
        { separator: ' IS ', rowSeparator: 'NEXT' },
      ],
    ].map(([name, ...rest]) => [`${game}: ${name}`, ...rest]),
    { game },
  );
