import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createCoach } from '../../src/coach/index.js';
import { createGame, playGuess, scoreGuess } from '../../src/core/index.js';
import { listMode } from '../../src/core/jordle/modes/list.js';
import { shareText } from '../../src/core/jordle/share.js';
import { ownWordSource } from '../../src/core/jordle/word-source.js';
import { english, graphemes, toCapital } from '../../src/core/language/alphabet.js';
import { findGaps } from '../../src/core/language/punctuation.js';
import { player } from './support/jordle.js';

const DIGRAPHS = { digraphs: true };

function start(entry, lang, spelling, rules) {
  const source = ownWordSource([typeof entry === 'string' ? { word: entry } : entry], lang, spelling);
  const game = player({ source, mode: listMode(source.entries) }, rules);
  const type = (text) => [...text].forEach((key) => game.act({ type: 'type', text: key }));
  const enter = (text) => (type(text), game.session.dispatch({ type: 'submit' })[0]);
  return Object.assign(game, { type, enter });
}

describe('two ways to write one letter', () => {
  for (const [word, typed, lang, tiles] of [
    ['sœur', 'soeur', 'fr', 5],
    ['coeur', 'cœur', 'fr', 5],
    ['œuvre', 'OEUVRE', 'en', 6],
    ['ex æquo', 'exaequo', 'fr', 7],
    ['æble', 'æble', 'da', 4],
    ['ĳs', 'ijs', 'nl', 3],
    ['ǉeto', 'ljeto', 'hr', 5],
    ['coŀlegi', 'collegi', 'ca', 7],
    ['パンダ', 'ぱんだ', 'ja', 3],
    ['さくら', 'サクラ', 'en', 3],
    ['パンダ', 'ﾊﾟﾝﾀﾞ', 'ja', 3],
    ['학교', '학교'.normalize('NFD'), 'ko', 2],
    ['hòa', 'hoà', 'vi', 3],
    ['đi', 'Ði', 'vi', 2],
    ['kuş', 'kuș', 'tr', 3],
    ['țară', 'ţară', 'ro', 4],
    ['tető', 'tetõ', 'hu', 4],
    ['ліс', 'лiс', 'uk', 3],
    ['كتاب', 'کتاب', 'ar', 4],
    ['װאס', 'וואס', 'yi', 4],
    ['բարև', 'բարեւ', 'hy', 5],
    ['μήλο', 'µηλο', 'el', 4],
  ])
    it(`${typed} wins against ${word}`, () => {
      const game = start(word, lang);
      assert.equal(game.enter(typed).row?.marks, 'g'.repeat(tiles));
      assert.equal(scoreGuess(typed, word, { lang }), 'g'.repeat(tiles));
    });

  it('count as one in a wrong guess too, and in a game of the core', () => {
    assert.equal(scoreGuess('だんご', 'パンダ', { lang: 'ja' }), 'ygi');
    assert.equal(playGuess(createGame('sœur'), 'coeur').rows[0].marks, 'igggg');
  });

  it('give a katakana list katakana keys', () => {
    for (const key of start('パンダ', 'ja').round.alphabet.rows.flat()) assert.match(key, /[ァ-ー]/);
  });

  it('do not make a Persian list Arabic, or an English one Ukrainian', () => {
    assert.deepEqual(
      [start('کتابی', 'en'), start('mini', 'uk')].map(({ round }) => round.alphabet.lang),
      ['fa', 'en'],
    );
  });
});

describe('a tile', () => {
  it('holds a stack of letters in every engine', () => {
    assert.deepEqual(graphemes('ខ្មែរ'), ['ខ្មែ', 'រ']);
    assert.deepEqual(graphemes('မန္တလေး'), ['မ', 'န္တ', 'လေး']);
    assert.deepEqual(graphemes('नमस्ते'), ['न', 'म', 'स्ते']);
  });

  it('is what Unicode makes of other text', () => {
    const text = 'e\u0301ß முகம் ಕನ್ನಡ น้ำ ຄຳ שָׁלוֹם كَتَب می\u200cروم 학교 🇫🇷🇩🇪 👩🏽‍🚀 ❤️ 1️⃣';
    assert.deepEqual(
      graphemes(text),
      Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment),
    );
  });
});

describe('digraphs', () => {
  for (const [word, lang, tiles] of [
    ['llong', 'cy', 'll o ng'],
    ['ijsje', 'nl', 'ij s j e'],
    ['ljeto', 'hr', 'lj e t o'],
    ['džep', 'sr-Latn', 'dž e p'],
    ['chata', 'cs', 'ch a t a'],
    ['džem', 'sk', 'dž e m'],
    ['gyár', 'hu', 'gy á r'],
    ['dzsem', 'hu', 'dzs e m'],
    ['asszony', 'hu', 'a s sz o ny'],
    ['ban|gor', 'cy', 'b a n g o r'],
    ['llong hir', 'cy', 'll o ng h i r'],
    ['tad da', 'cy', 't a d d a'],
    ['a llong dda', 'cy', 'a ll o ng dd a'],
    ['mooi jaar', 'nl', 'm o o i j a a r'],
  ])
    it(`make ${word} ${tiles}, typed a character at a time`, () => {
      const game = start(word, lang, DIGRAPHS);
      assert.equal(game.round.answer.join(' '), tiles);
      game.type(word);
      assert.equal(game.round.draft.join(' '), tiles);
      assert.deepEqual(game.act({ type: 'submit' }), ['guess', 'end', 'listEnd']);
      assert.equal(start(word, lang).round.answer.length, tiles.replaceAll(' ', '').length);
    });

  it('are one key, one capital, one Backspace and one glyph', () => {
    const game = start('llong', 'cy', DIGRAPHS);
    assert.ok(game.round.alphabet.rows.flat().includes('ll'));
    assert.equal(toCapital('ll', 'cy'), 'LL');
    game.type('ach');
    game.act({ type: 'erase' });
    assert.deepEqual(game.round.draft, ['a']);
    game.enter('llo');
    game.enter('llong');
    assert.equal(
      shareText(game.round, { title: 'T', difficulty: 'normal', notes: [] }),
      'T 2/6\n⚪🔶🔶\n🟢🟢🟢',
    );
  });

  it('are never shown with their bar, and keep a gap in its place', () => {
    assert.equal(start('ban|gor', 'cy', DIGRAPHS).round.puzzle.word, 'bangor');
    const { puzzle, alphabet } = start('llong fach!', 'cy', DIGRAPHS).round;
    assert.deepEqual(findGaps(puzzle.word, alphabet), { 3: ' ', 6: '!' });
  });

  it('are one letter on hard', () => {
    const game = start('llong', 'cy', DIGRAPHS, { difficulty: 'hard' });
    game.enter('llan');
    assert.deepEqual(game.enter('lon').refusal.breach, { rule: 'keep', letter: 'll', place: 1 });
  });

  it('are one letter to the coach', async () => {
    const coach = createCoach({ answers: ['llong', 'llan', 'cath', 'lon'], lang: 'cy', digraphs: true });
    const marks = scoreGuess('llaw', 'llong', { lang: 'cy', digraphs: true });
    assert.deepEqual([marks, await coach.fitting([{ guess: 'llaw', marks }])], ['gii', ['llong']]);
  });
});

describe('a saved game', () => {
  const resume = (from, to, edit = {}) => {
    to.restore({ ...from.save().saved, ...edit });
    return [to.round.answer.length, to.round.rows.map(({ marks }) => marks)];
  };

  it('keeps the tiling and the accents that it began with', () => {
    for (const [before, after] of [
      [{}, DIGRAPHS],
      [DIGRAPHS, {}],
    ]) {
      const game = start('llong', 'cy', before);
      const { marks } = game.enter('llath').row;
      assert.deepEqual(resume(game, start('llong', 'cy', after)), [marks.length, [marks]]);
    }
    const loose = start('été', 'fr');
    loose.enter('ete');
    assert.deepEqual(resume(loose, start('été', 'fr', { accents: 'required' })), [3, ['ggg']]);
  });

  it('keeps letters apart', () => {
    const game = start('ban|gor', 'cy', DIGRAPHS);
    game.enter('tangle');
    assert.deepEqual(resume(game, start('ban|gor', 'cy', DIGRAPHS)), [6, ['igggii']]);
  });

  it('that names no spelling has œ on one tile, with a key, through further reloads', () => {
    const [first, second, third] = [0, 1, 2].map(() => start('sœur', 'fr'));
    first.enter('coeur');
    assert.deepEqual(resume(first, second, { spelling: undefined, guesses: ['peur'] }), [4, ['iigg']]);
    assert.ok(second.round.alphabet.rows.flat().includes('œ'));
    assert.deepEqual(resume(second, third), [4, ['iigg']]);
    assert.equal(third.enter('sœur').row.marks, 'gggg');
  });

  it('that names no spelling has Khmer as this engine splits it', () => {
    const tiles = [...new Intl.Segmenter().segment('ខ្មែរ')].length;
    const game = start('ខ្មែរ', 'km');
    game.enter('កក');
    const guesses = ['ក'.repeat(tiles)];
    assert.deepEqual(resume(game, start('ខ្មែរ', 'km'), { spelling: undefined, guesses }), [
      tiles,
      ['i'.repeat(tiles)],
    ]);
  });
});

describe('required accents', () => {
  it('tell é from e', () => {
    const game = start('crème brûlée', 'fr', { accents: 'required' });
    assert.equal(game.enter('cremebrulee').row.marks, 'ggiggggigig');
    game.enter('crèmebrûlée');
    assert.equal(game.round.phase, 'won');
  });
});

describe('a guess', () => {
  it('from a layout for another script costs no try', () => {
    const plain = { entries: [{ word: 'crane' }], alphabet: english };
    const foreign = { reason: 'letters', isForeign: true };
    const game = player({ source: plain, mode: listMode(plain.entries) });
    assert.deepEqual(game.session.dispatch({ type: 'submit', word: 'скфту' })[0].refusal, foreign);
    for (const [word, lang, typed] of [
      ['otter', 'en', 'otтук'],
      ['кошка', 'ru', 'rjirf'],
      ['γάτα', 'el', 'пфеф'],
      ['さくら', 'ja', 'sak'],
    ])
      assert.deepEqual(start(word, lang).enter(typed).refusal, foreign, word);
  });

  it('may have any letter of its own script', () => {
    for (const [word, lang, typed] of [
      ['otter', 'en', 'søßer'],
      ['学校', 'zh', '鬱龘'],
    ])
      assert.equal(start(word, lang).enter(typed).type, 'guess', word);
  });

  it('wins as another right answer', () => {
    const game = start({ word: 'grey', also: ['gray'] }, 'en');
    assert.equal(game.enter('gray').row.marks, 'gggg');
  });

  it('needs no punctuation, and may have it', () => {
    assert.equal(start('¿dónde vas?', 'es').enter('dondevas').row.marks, 'gggggggg');
    assert.deepEqual(start('¿dónde vas?', 'es').guess('¿dónde van?'), ['guess']);
    assert.deepEqual([scoreGuess('dondevan', '¿dónde vas?'), scoreGuess('1.5', '1.2')], ['gggggggi', 'ggi']);
  });
});
