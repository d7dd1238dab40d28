import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { chooseWords } from '../../../src/core/grids/words.js';
import { seededRandom, shuffle } from '../../../src/core/random.js';
import { layOut } from '../../../src/core/word-search/layout.js';
import { layoutWordSearch } from '../../../src/core/word-search/layout-word-search.js';
import { LETTER_COUNTS, OFFENSIVE } from '../../../src/core/word-search/tables.js';
import { LANGUAGES } from '../../../scripts/words/languages.js';
import { readWords } from '../../words/read-words.js';
import { bare, faultsOf, offensiveIn } from './judge.js';
import { cellsUnder, tilesUnder, wayOf } from './reader.js';

const DIRECTIONS = ['easy', 'medium', 'hard'] as const;
const ENGLISH = ['-4', '', '-6', '-7', '-8'].flatMap((end) => readWords(`src/words/en/frozen${end}.txt`));
const offensive = offensiveIn('en');

const some = (words, count, seed) => shuffle<string>(words, seededRandom(seed)).slice(0, count);
const axisOf = (line) => [wayOf(line), wayOf({ from: line.to, to: line.from })].sort()[0];
const tilesOf = ({ rows, placed }) => placed.map((line) => tilesUnder(rows, line).join(' '));
const isInsideAnother = (word, words) =>
  words.some((other) => other !== word && `${other} ${[...other].reverse().join('')}`.includes(word));

function fillerOf({ rows, placed }) {
  const taken = new Set(placed.flatMap((line) => cellsUnder(rows, line).map(String)));
  return rows.flatMap((letters, row) => letters.filter((_, column) => !taken.has(`${row},${column}`)));
}

describe('any list', () => {
  for (const directions of DIRECTIONS)
    it(`is hidden once, in a small grid, with mixed directions: ${directions}`, async () => {
      for (let round = 0; round < 24; round++) {
        const seed = `${directions} ${round}`;
        const words = some(ENGLISH, [1, 2, 5, 10, 20, 40][round % 6], seed);
        const layout = await layoutWordSearch(words, { seed, directions });
        const { rows, placed, unplaced } = layout;
        assert.deepEqual(faultsOf(layout, words, { directions, offensive }), [], seed);
        assert.ok(
          unplaced.every((word) => isInsideAnother(word, words)),
          `${seed}: ${unplaced}`,
        );
        const axes = new Set(placed.map(axisOf)).size;
        assert.ok(axes >= Math.min(words.length, words.length < 5 || directions === 'easy' ? 2 : 4), seed);
        assert.ok(fillerOf(layout).length >= rows.flat().length / 10, `${seed} has too little filler`);
        if (words.length < 10) continue;
        assert.ok(words.join('').length >= 0.55 * rows.flat().length, `${seed} is too large`);
        if (directions === 'hard') assert.ok(new Set(placed.map(wayOf)).size > 4, seed);
      }
    });

  it('is hidden once where two or three letters spell everything', async () => {
    for (let round = 0; round < 30; round++) {
      const random = seededRandom(`few ${round}`);
      const letter = () => 'abs'[Math.floor(random() * (2 + (round % 2)))];
      const word = () => Array.from({ length: 2 + random() * 5 }, letter).join('');
      const words = [...new Set(Array.from({ length: 6 }, word))];
      const directions = DIRECTIONS[round % 3];
      const layout = await layoutWordSearch(words, { seed: `${round}`, directions });
      assert.deepEqual(faultsOf(layout, words, { directions, offensive }), [], `${words}`);
    }
  });

  it('of long words does not run only across', async () => {
    const words = ['photosynthesis', 'mitochondria', 'evaporation', 'chlorophyll', 'respiration'];
    assert.equal(new Set((await layoutWordSearch(words)).placed.map(axisOf)).size, 4);
  });

  it('with one long word gets a wide grid', async () => {
    const { rows } = await layoutWordSearch(['counterrevolutionary', 'cat', 'dog', 'hen', 'pig']);
    assert.deepEqual([rows.length, rows[0].length], [12, 20]);
  });
});

describe('a word inside another', () => {
  it('is found there', async () => {
    const { placed, rows } = await layoutWordSearch(['sun', 'sunflower']);
    assert.deepEqual(cellsUnder(rows, placed[0]), cellsUnder(rows, placed[1]).slice(0, 3));
  });

  it('is named if it is there twice, or backwards where no word may be', async () => {
    const words = ['star', 'rat', 'banana', 'an'];
    assert.deepEqual((await layoutWordSearch(words)).unplaced, ['rat', 'an']);
    assert.deepEqual((await layoutWordSearch(words, { directions: 'hard' })).unplaced, ['an']);
  });

  it('may be offensive', async () => {
    assert.deepEqual((await layoutWordSearch(['class', 'Essex'])).unplaced, []);
  });
});

describe('the filler', () => {
  it('has the letters of the language about as often as its words do', async () => {
    const filler = fillerOf(await layoutWordSearch(['cat'], { size: 40 }));
    const usual = [...ENGLISH.join('')];
    for (const letter of new Set([...usual, ...filler])) {
      const [seen, expected] = [filler, usual].map(
        (all) => all.filter((it) => it === letter).length / all.length,
      );
      assert.ok(Math.abs(seen - expected) < 0.02, `${letter}: ${seen}, ${expected}`);
    }
  });

  it('has tables for every built-in language', () => {
    for (const table of [LETTER_COUNTS, OFFENSIVE])
      assert.deepEqual([...table.keys()], Object.keys(LANGUAGES));
  });

  it('spells nothing offensive in any of them, nor in English', async () => {
    for (const lang of Object.keys(LANGUAGES)) {
      const all = readWords(`src/words/${lang}/frozen.txt`).filter((word) => /^\p{L}+$/u.test(word));
      const words = some(all, 1, lang);
      const layout = await layoutWordSearch(words, { lang, size: 24, accents: 'required' });
      const spell = () => tilesUnder(layout.rows, layout.placed[0]).join('');
      const rude = [...offensive, ...offensiveIn(lang)];
      assert.deepEqual(faultsOf(layout, words, { offensive: rude, spell }), [], lang);
      const known = `${all.join('')}${all.join('').toUpperCase().toLowerCase()}σ`;
      assert.deepEqual(
        fillerOf(layout).filter((tile) => !known.includes(tile)),
        [],
        lang,
      );
    }
  });

  it('would, if nobody looked', () => {
    const layout = { rows: [[...'xsx'], [...'xsx'], [...'xàx']], placed: [], unplaced: [] };
    assert.deepEqual(faultsOf(layout, [], { offensive }).slice(-1), ['Chance spells xxx at 2,2']);
    assert.ok(faultsOf(layout, [], { offensive }).includes('Chance spells ass at 2,1'));
  });

  it('does not let a rare letter of the list stand out', async () => {
    const layout = await layoutWordSearch(['piñata'], { size: 40, accents: 'required' });
    assert.ok(fillerOf(layout).includes('ñ'));
  });
});

describe('tiles', () => {
  const FRENCH = ['la crème brûlée', 'l’œuf', 'arc-en-ciel', 'Noël'];

  it('leave out spaces, punctuation and accents', async () => {
    const layout = await layoutWordSearch(FRENCH, { lang: 'fr' });
    const spell = (word) => bare(word.toLowerCase().replace('œ', 'oe')).replace(/\P{L}/gu, '');
    assert.deepEqual([faultsOf(layout, FRENCH, { spell }), layout.unplaced], [[], []]);
    assert.match(layout.rows.flat().join(''), /^[a-z]+$/);
  });

  it('keep accents that are required', async () => {
    const layout = await layoutWordSearch(['côte', 'côté'], { lang: 'fr', accents: 'required' });
    assert.deepEqual(tilesOf(layout), ['c ô t e', 'c ô t é']);
  });

  it('are shared by words that differ only in accents that are ignored', async () => {
    const { placed } = await layoutWordSearch(['côte', 'côté'], { lang: 'fr' });
    assert.deepEqual({ ...placed[0], word: 'côté' }, placed[1]);
  });

  it('hold a digraph, unless a bar parts it', async () => {
    const layout = await layoutWordSearch(['llong', 'ban|gor'], { lang: 'cy', digraphs: true });
    assert.deepEqual(tilesOf(layout), ['ll o ng', 'b a n g o r']);
  });

  it('of a right-to-left word are in reading order, among letters of its script', async () => {
    const words = ['مكتبة', 'صباح الخير', 'قلم'];
    const layout = await layoutWordSearch(words, { lang: 'ar', directions: 'easy' });
    assert.deepEqual(
      faultsOf(layout, words, { directions: 'easy', spell: (word) => word.replace(' ', '') }),
      [],
    );
    assert.match(layout.rows.flat().join(''), /^\p{sc=Arabic}+$/u);
  });
});

describe('limits', () => {
  it('a size is kept, and what does not fit is named', async () => {
    const words = ['elephant', ...some(readWords('src/words/en/frozen.txt'), 12, 'full')];
    const layout = await layoutWordSearch(words, { size: 5 });
    assert.deepEqual([layout.rows.length, layout.rows[0].length, layout.unplaced[0]], [5, 5, 'elephant']);
    assert.deepEqual(faultsOf(layout, words, { offensive }), []);
    assert.ok(layout.placed.length >= 4);
  });

  it('what is no word is named', async () => {
    assert.deepEqual(await layoutWordSearch(['a', '']), { rows: [], placed: [], unplaced: ['a', ''] });
  });

  it('100 words of a longer list are drawn by the seed', async () => {
    const words = some(readWords('src/words/en/frozen-6.txt'), 150, 'long');
    const [one, other] = await Promise.all(['a', 'b'].map((seed) => layoutWordSearch(words, { seed })));
    assert.deepEqual([one.placed.length, faultsOf(one, words, { offensive })], [100, []]);
    assert.notDeepEqual(one.unplaced, other.unplaced);
  });

  it('the work can pause after each word and each letter of filler', () => {
    const entries = some(ENGLISH, 100, 'pauses').map((word) => ({ word: word.repeat(2) }));
    const work = layOut(chooseWords(entries, { seed: '' }), { seed: '', directions: 'hard' });
    let [pauses, step] = [0, work.next()];
    for (; !step.done; step = work.next()) pauses++;
    const { rows, words } = step.value;
    assert.ok(pauses >= entries.length + words.length + fillerOf({ rows, placed: words }).length);
  });

  it('a bad option is refused', async () => {
    for (const options of [{ size: 4 }, { size: 41 }, { size: 7.5 }, JSON.parse('{"directions":"up"}')])
      await assert.rejects(layoutWordSearch(['cat'], options), RangeError);
  });
});

// Links and printed sheets depend on these. Never change the fixture.
describe('a released grid stays as it is', () => {
  const PINNED = JSON.parse(readFileSync('test/core/fixtures/word-search-grids.json', 'utf8'));

  for (const { words, options, rows } of PINNED.grids)
    it(`${words[0]} ${JSON.stringify(options)}`, async () => {
      const layout = await layoutWordSearch(words, options);
      assert.deepEqual(
        layout.rows.map((row) => row.join(' ')),
        rows,
      );
    });

  it('and so do the tables of each language', () => {
    for (const [lang, pinned] of Object.entries(PINNED.tables)) {
      const hash = createHash('sha256').update(`${LETTER_COUNTS.get(lang)} ${OFFENSIVE.get(lang)}`);
      assert.equal(hash.digest('hex').slice(0, 12), pinned, lang);
    }
  });
});
