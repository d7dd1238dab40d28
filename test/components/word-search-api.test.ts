import { aTimeout, expect } from '@open-wc/testing';
import { layoutWordSearch } from '../../src/core/index.js';
import { PICTURES } from './support/card-lists.js';
import { deepAll, record, settle, textOf, until } from './support/page.js';
import { memory } from './support/stores.js';
import { mountSearch, PETS, startSearch } from './support/word-search.js';

const codesOf = (level) => record(document, `word-search-${level}`, ({ detail }) => detail.code);

async function reopen(game, attributes = PETS, properties = {}) {
  game.element.remove();
  return startSearch(attributes, properties);
}

describe('the grid', () => {
  it('is the released one in this engine', async () => {
    const { grids } = await (await fetch('/test/core/fixtures/word-search-grids.json')).json();
    for (const { words, options, rows } of grids) {
      const { lang, digraphs, ...others } = options;
      const game = await startSearch('', { words, wordLang: lang, digraphs: digraphs && 'on', ...others });
      expect(game.state.rows.map((row) => row.join(' '))).to.eql(rows);
      expect(game.state.rows).to.eql((await layoutWordSearch(words, options)).rows);
      game.element.remove();
    }
  });

  it('follows a change of settings', async () => {
    const game = await startSearch();
    await game.select('cat');
    game.element.size = 7;
    await game.ready();
    expect([game.state.rows.length, game.found]).to.eql([7, []]);
  });

  it('holds ten built-in words without a list, and others after each Restart', async () => {
    const deal = async () => {
      const game = await startSearch('seed="a" storage="none" word-lang="fr"');
      const first = game.list;
      game.element.restart();
      return [first, (await game.ready()).list];
    };
    const [first, second] = await deal();
    expect(first).to.have.length(10).and.not.eql(second);
    expect(await deal()).to.eql([first, second]);
  });

  it('names the words that it has no room for', async () => {
    const warnings = codesOf('warning');
    const game = await startSearch('words="cat,elephant" size="5"');
    expect([game.state.unplaced, warnings]).to.eql([['elephant'], ['words-left-out']]);
    expect(textOf(game.part('left-out'))).to.equal('Not in the grid: \u2068elephant\u2069.');
  });

  it('says that it has drawn from a long list', async () => {
    const words = Array.from(
      { length: 104 },
      (_, at) => `${'bcdf'[at % 4]}${String.fromCharCode(97 + at / 4)}yo`,
    );
    const game = await startSearch('', { words });
    expect(textOf(game.part('left-out'))).to.contain('Words drawn from the list: 100 of 104.');
  });

  it('is an error if no word fits, and a bad setting falls back', async () => {
    const errors = codesOf('error');
    const game = await startSearch('words="elephant" size="5"');
    expect([game.state.phase, game.status]).to.eql([
      'error',
      'No word of the list fits in a grid of this size.',
    ]);
    game.element.setAttribute('size', '99');
    await game.reach('playing');
    expect(errors).to.have.members(['no-words', 'invalid-attribute']);
  });
});

describe('select()', () => {
  it('says whether it found a word, and takes anything', async () => {
    const { element } = await startSearch();
    const given = [
      [
        [0, 2],
        [2, 4],
      ],
      [
        [2, 4],
        [0, 2],
      ],
      [
        [0, 0],
        [9, 9],
      ],
      ['a', null],
      [],
    ];
    expect(given.map((ends) => element.select(...ends))).to.eql([true, false, false, false, false]);
    expect(element.state.words[0]).to.eql({
      word: 'cat',
      clue: 'It purrs',
      found: true,
      from: [0, 2],
      to: [2, 4],
    });
    expect(Object.isFrozen(element.state.rows[0])).to.equal(true);
  });

  it('does nothing on the welcome screen', async () => {
    expect((await mountSearch()).element.select([0, 2], [2, 4])).to.equal(false);
  });
});

describe('show="clues"', () => {
  it('keeps a word back until it is found, unless it has no clue', async () => {
    const game = await startSearch('show="clues"', {
      words: [{ word: 'ice cream', clue: '<b>Cold</b>', remark: 'n' }, 'tea'],
    });
    expect([game.list, game.state.words.map(({ word }) => word)]).to.eql([
      ['<b>Cold</b> (3,5)', 'TEA'],
      [null, 'tea'],
    ]);
    await game.select('ice cream');
    expect(game.list[0]).to.equal('<b>Cold</b> ICE CREAM (n) : found');
  });

  it('shows a picture, or the word if the picture fails', async () => {
    const words = [
      { word: 'circle', image: PICTURES[0][0].image },
      { word: 'square', image: 'data:image/png,broken' },
    ];
    const game = await startSearch('show="clues"', { words });
    await until(() => game.all('li img').length === 1, 'The broken picture stayed');
    expect(game.list).to.eql(['(6)', 'SQUARE']);
  });
});

describe('a saved word search', () => {
  it('of the first release opens', async () => {
    localStorage['word-search:'] = await (
      await fetch('/test/core/fixtures/word-search-version-1.json')
    ).text();
    const starts = record(document, 'word-search-start');
    const game = await startSearch();
    expect([game.found, game.state.hints, starts]).to.eql([['bird'], 1, [{ words: 3, resumed: true }]]);
    expect(textOf(game.part('timer'))).to.match(/^0:(0[89]|[1-5])/);
    await game.select('cat', 'dog');
    expect(textOf((await game.reach('won')).part('result'))).to.contain('0:21');
  });

  it('outlasts a mended clue, and stays won without ending again', async () => {
    const ends = record(document, 'word-search-end');
    let game = await startSearch();
    expect(localStorage.length).to.equal(0);
    await game.select('dog');
    game = await reopen(game, PETS.replace('barks', 'wags'));
    expect(game.found).to.eql(['dog']);
    await game.select('cat', 'bird');
    expect([(await reopen(game)).state.phase, ends.length]).to.eql(['won', 1]);
  });

  it('brings back built-in words that chance drew, from the host’s store', async () => {
    const store = memory();
    const game = await startSearch('', { store });
    await game.select(game.state.words[3].word);
    await until(() => [...store.data.values()].join().includes('[3]'), 'Nothing was saved');
    const { state } = game;
    expect([(await reopen(game, '', { store })).state, localStorage.length]).to.eql([state, 0]);
  });

  it('keeps the time of a player who leaves the tab, and stops the clock', async () => {
    const game = await startSearch();
    await game.select('dog');
    const savedTime = () => Object.values(JSON.parse(localStorage['word-search:']).games)[0].milliseconds;
    const atMove = savedTime();
    await aTimeout(20);
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    try {
      document.dispatchEvent(new Event('visibilitychange'));
      await until(() => savedTime() > atMove, 'The time was not saved');
      const atPause = savedTime();
      await aTimeout(20);
      await game.select('cat');
      await until(() => localStorage['word-search:'].includes('[1,0]'), 'The move was not saved');
      expect(savedTime()).to.equal(atPause);
    } finally {
      delete document.hidden;
    }
  });

  it('is cleared by a Restart that comes while it loads', async () => {
    const game = await startSearch();
    await game.select('dog');
    game.element.remove();
    const next = await mountSearch(`${PETS} size="6" skip-welcome`);
    next.element.size = undefined;
    next.element.restart();
    expect((await next.ready()).found).to.eql([]);
  });
});

describe('the result', () => {
  afterEach(() => ['share', 'clipboard'].forEach((name) => delete navigator[name]));

  async function win(attributes, writeText = undefined) {
    for (const [name, value] of Object.entries({ share: undefined, clipboard: { writeText } }))
      Object.defineProperty(navigator, name, { value, configurable: true });
    const game = await startSearch(attributes);
    await game.select('cat');
    return game.reach('won');
  }

  it('is shared without the words', async () => {
    const copied = [];
    const game = await win('words="cat" heading="Pets"', async (text) => copied.push(text));
    game.part('share-button').click();
    await until(() => game.button('Copied'), 'Nothing was copied');
    expect(copied.join()).to.match(/^Pets\nSolved in \d:\d\d!$/);
  });

  it('is offered as text where it cannot be copied', async () => {
    const game = await win('words="cat"', () => Promise.reject(new Error('Refused')));
    game.part('share-button').click();
    await until(() => game.all('textarea')[0]?.value.includes('Solved in'), 'No text was offered');
  });

  it('opens the notes on the words', async () => {
    const game = await win('words="word,note\ncat,Sleeps all day"');
    game.button('Words').click();
    await until(() => textOf(game.all('dialog')[0])?.includes('Sleeps all day'), 'No notes came');
  });
});

it('a word search has help, in the page’s language', async () => {
  const game = await startSearch(`${PETS} lang="fr"`);
  await until(() => textOf(game.all('h2')[0]) !== 'Word search', 'No translation came');
  game.part('instructions-button').click();
  await until(() => deepAll(game.element, 'dialog[open] li').length, 'No help came');
  await settle();
  const help = deepAll(game.element, 'dialog[open] li').map(textOf);
  expect(help).to.have.length(4);
  expect(help[0]).to.contain('grille');
});
