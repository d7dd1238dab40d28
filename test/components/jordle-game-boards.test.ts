import { expect } from '@open-wc/testing';
import { encodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { axeFaults } from './support/axe.js';
import { buttonIn, figuresOf, guessesOf, openPanel, reopen, setDay } from './support/daily.js';
import { mountGame, startGame } from './support/game.js';
import {
  click,
  finishAnimations,
  listen,
  press,
  record,
  settle,
  textOf,
  type,
  until,
  warnings,
} from './support/page.js';

/** Its words are CHIMP, BELLY, BAKER and SCOUT. */
const FOUR = 'boards="4" seed="a"';
const TWO = 'boards="2" mode="list" words="crane - A bird\nmoist - Damp\nthink - Ponder"';

const boardsIn = (game) => [...game.element.shadowRoot.querySelectorAll('[part~=board]')];

/** The rows of a board that can be seen and have letters. */
function rowsOf(game, number) {
  finishAnimations();
  return [...boardsIn(game)[number - 1].querySelectorAll('.row')]
    .filter((row) => row.checkVisibility({ visibilityProperty: true }))
    .map((row) => row.textContent.replace(/\s/g, ''))
    .filter(Boolean);
}

const cellsOf = (game, key) => [...game.key(key).querySelectorAll('[part~=key-mark]')];

async function hint(game) {
  const hints = record(game.element, 'jordle-hint');
  await click(game.part('hint-button'));
  await until(() => hints.length, 'No hint came');
  await settle();
  return game.status;
}

async function review(game) {
  await until(() => game.part('review-button'), 'There is no Review button');
  await click(game.part('review-button'));
  await until(() => game.find('dialog[open] li'), 'No review came');
  return [...game.find('dialog').querySelectorAll('li > p:first-child')].map(textOf);
}

async function shared(game, name = 'Share') {
  const texts = record(game.element, 'jordle-share');
  await until(() => buttonIn(game, name), 'There is nothing to share');
  await click(buttonIn(game, name));
  await until(() => texts.length, 'Nothing was shared');
  return texts[0].text;
}

describe('boards', () => {
  it('sends each guess to every unsolved board, and tells the page', async () => {
    const game = await startGame(FOUR);
    const [guesses, ends] = ['jordle-guess', 'jordle-end'].map((name) => record(game.element, name));
    await game.enter('belly', 'chimp');
    expect(guesses).to.eql([
      { guess: 'belly', marks: 'iiiii', boards: ['iiiii', 'ggggg', 'gyiii', 'iiiii'], row: 1 },
      { guess: 'chimp', marks: 'ggggg', boards: ['ggggg', null, 'iiiii', 'yiiii'], row: 2 },
    ]);
    expect(JSON.stringify([game.state, game.element.result])).not.to.match(/baker|scout/);
    await game.guess('scout', 'baker');
    const answers = ['chimp', 'belly', 'baker', 'scout'];
    expect(ends).to.have.length(1);
    expect(ends[0]).to.deep.include({ won: true, answer: 'chimp', answers });
    expect(game.state.answers).to.eql(answers);
    expect(game.status).to.equal('Congrats! You solved every board!');
  });

  it('has five more tries than boards, or up to 20, and names the words that were missed', async () => {
    const game = await startGame(FOUR);
    expect(game.element.maxGuesses).to.equal(9);
    await game.set({ 'max-guesses': '20' });
    expect([game.element.maxGuesses, warnings]).to.eql([20, []]);
    await game.set({ 'max-guesses': '2' });
    expect(warnings.join()).to.include('4 boards cannot all be solved in 2 tries');
    await game.guess('belly', 'scout');
    expect(game.status).to.equal('Not found: CHIMP, BAKER.');
    expect(rowsOf(game, 1)).to.eql(['BELLY', 'SCOUT', 'CHIMP']);
  });

  it('folds a solved board, which its number opens again', async () => {
    const game = await startGame(FOUR);
    await game.enter('crane', 'belly');
    await type('mo');
    expect([rowsOf(game, 1), rowsOf(game, 2)]).to.eql([['CRANE', 'BELLY', 'MO'], ['BELLY']]);
    await click(boardsIn(game)[1].querySelector('button'));
    expect(rowsOf(game, 2)).to.eql(['CRANE', 'BELLY']);
    await game.enter('ist');
    expect(guessesOf(game)).to.eql(['crane', 'belly', 'moist']);
  });

  it('marks a key for each board by shape and in words', async () => {
    const game = await startGame(FOUR);
    await game.guess('crane');
    const cells = cellsOf(game, 'c');
    expect(cells.map(({ part }) => part[1])).to.eql(['correct', 'absent', 'absent', 'present']);
    const shapes = cells.map((cell) => {
      const { borderRadius, rotate, borderBottomStyle } = getComputedStyle(cell, '::after');
      return `${borderRadius} ${rotate} ${borderBottomStyle}`;
    });
    expect(new Set(shapes).size).to.equal(3);
    expect(game.key('c').ariaLabel).to.match(/Board 1: C correct.*Board 4: C /);
    expect(game.keyMarks('nz')).to.equal('i-');
    await game.guess('chimp');
    expect(cellsOf(game, 'c')[0].part.value).to.equal('key-mark');
  });

  it('announces a guess in brief, and reads a board when its number is pressed', async () => {
    const game = await startGame(FOUR);
    await game.enter('belly');
    expect(game.announcement).to.equal(
      'BELLY. Board 2: Solved. Board 3: 1 correct, 1 elsewhere. 8 tries left.',
    );
    await press('3');
    expect(game.announcement).to.match(/^Board 3: Row 1: B correct, E .*, Y absent$/);
    await game.set({ boards: '8' });
    await game.guess('moist');
    expect(game.announcement.match(/Board/g)).to.have.length(4);
  });

  it('refuses hard mode with a reason, to the page and to the player', async () => {
    const errors = record(document, 'jordle-error');
    const game = await startGame(`${FOUR} difficulty="hard"`);
    await game.guess('crane', 'moist');
    expect(errors.map(({ code }) => code)).to.eql(['invalid-attribute']);
    expect(errors[0].message).to.include('one guess cannot fit the clues of them all');
    await openPanel(game, 'settings');
    expect(game.find('[value=hard]').matches(':disabled')).to.equal(true);
    expect(textOf(game.find('fieldset'))).to.include('there is no hard mode');
  });

  it('comes back after a reload, with statistics apart from one board’s', async () => {
    let game = await startGame('boards="2" storage-key="k" words="crane, moist, think"');
    await game.guess('xxxxx');
    const { rows } = game.state;
    game = await reopen(game, 'boards="2" storage-key="k" words="crane, moist, think"');
    expect(game.state.rows).to.eql(rows);
    for (const word of ['crane', 'moist', 'think'])
      if (game.state.phase === 'playing') await game.guess(word);
    expect(await figuresOf(game)).to.equal('1 100% 1 1');
    await game.set({ boards: null });
    await openPanel(game, 'statistics');
    expect(await figuresOf(game)).to.match(/^0 /);
    expect(Object.keys(localStorage)).to.eql(['jordle:k:2-boards']);
  });

  it('plays a list a set at a time, with a clue on each board', async () => {
    const game = await startGame(TWO);
    const results = record(game.element, 'jordle-result');
    expect(boardsIn(game).map((board) => textOf(board.querySelector('[part=clue]')))).to.eql([
      'A bird',
      'Damp',
    ]);
    await game.guess('xxxxx', 'moist', 'crane');
    await until(() => game.part('next-button'), 'There is no Next button');
    await click(game.part('next-button'));
    await game.enter('think');
    await until(() => results.length, 'No result came');
    expect(results[0].items.map(({ word, clue, attempts, wrong }) => [word, clue, attempts, wrong])).to.eql([
      ['crane', 'A bird', 3, ['xxxxx']],
      ['moist', 'Damp', 2, ['xxxxx']],
      ['think', 'Ponder', 1, []],
    ]);
  });

  it('gives the day’s words, and shares them without a letter', async () => {
    setDay('10');
    const game = await startGame('boards="4" mode="daily" time-zone="UTC"');
    await game.guess('idiom', 'ditch', 'crane', 'tinge', 'hefty');
    expect(await shared(game)).to.match(/^Jordle ×4 #69 5\/9\n\S+ 2\n\S+ 1\n\S+ 4\n\S+ 5$/);
    await openPanel(game, 'archive');
    expect(game.find('[part~=day][value="2026-03-10"]').part.contains('correct')).to.equal(true);
  });

  it('plays two-letter tiles, and right to left', async () => {
    const welsh = await startGame('boards="2" word-lang="cy" digraphs="on" mode="list" words="llaw, cath"');
    await welsh.enter('cath');
    expect(welsh.state.rows[0].boards).to.eql(['igi', 'ggg']);
    const hebrew = await startGame('boards="2" word-lang="he" mode="list" words="שלום, ספרי"');
    await hebrew.guess('שלום');
    const lefts = (nodes) => [...nodes].map((node) => node.getBoundingClientRect().left);
    const [first, second] = lefts(boardsIn(hebrew)[1].querySelectorAll('[part~=tile]'));
    expect(first).to.be.above(second);
    expect(hebrew.state.rows[0].boards).to.eql(['gggg', 'iiii']);
  });

  it('has keys for every board’s word, in a script with many letters', async () => {
    const game = await startGame('boards="2" word-lang="zh" mode="list" words="学校, 朋友, 老师, 苹果"');
    await game.clickKeys('朋', '友', 'Enter', '学', '校', 'Enter');
    expect(game.state.phase).to.equal('won');
  });

  it('takes its boards and tries from a code', async () => {
    const starts = record(document, 'jordle-start');
    const game = await startGame(
      `puzzle="${await encodePuzzle({ game: 'jordle', boards: 3, wordLang: 'es' })}"`,
    );
    expect([boardsIn(game).length, starts[0].maxGuesses]).to.eql([3, 8]);
  });

  it('says so when a list has too few words of one length', async () => {
    const game = await startGame('boards="4" words="cat, dog, otter"');
    expect(boardsIn(game)).to.have.length(2);
    expect(warnings.join()).to.match(/fewer boards: 2.*left out.*: otter/);
  });

  it('hints at the board that the fewest words fit', async () => {
    const game = await startGame(`${FOUR} hints="2"`);
    await game.guess('chirp');
    expect(await hint(game)).to.match(/^Board 1: \d words? still fits?/);
    expect(await hint(game)).to.match(/^Board 1: .*Try [A-Z]{5}/);
  });

  it('hints at a letter of an own word, on an unsolved board', async () => {
    const own = await startGame(`${TWO} hints="1"`);
    await own.guess('crane');
    expect(await hint(own)).to.match(/^Board 2: .*\bM\b.* 6 tries left/);
  });

  it('scrolls to the board that a hint is for', async () => {
    const words = ['crane', 'moist', 'think', 'plumb', 'lousy', 'fjord', 'whelp', 'vexed'];
    const game = await startGame(
      `boards="8" mode="list" hints="1" words="${words}" style="width:360px;--jordle-height:30em"`,
    );
    await game.guess('xxxxx', 'yyyyy', 'zzzzz', 'qqqqq');
    await press('8');
    const isSeen = () =>
      boardsIn(game)[0].querySelector('.active').getBoundingClientRect().top >=
      game.find('.boards').getBoundingClientRect().top - 1;
    expect(isSeen()).to.equal(false);
    await hint(game);
    expect(isSeen()).to.equal(true);
  });

  it('reviews each guess on the board that it served best', async () => {
    const game = await startGame(TWO);
    await game.guess('moist', 'crane');
    const lines = await review(game);
    expect(lines.map((line) => line.slice(0, 14))).to.eql(['Board 2: MOIST', 'Board 1: CRANE']);
    expect(textOf(game.find('dialog'))).not.to.match(/think/i);
  });

  it('explains itself, and has no fault that axe finds', async () => {
    const game = await mountGame(TWO);
    const tagline = () => textOf(game.part('welcome').querySelector('p'));
    await until(tagline, 'No tagline came');
    expect(tagline()).to.equal('Words at once: 2. Tries: 7.');
    await game.openHelp();
    expect(game.find('instructions-dialog').shadowRoot.textContent).to.include(
      'Each board hides another word',
    );
    await press('Escape');
    await game.clickPlay();
    await game.guess('think', 'moist');
    expect(await axeFaults(game.element)).to.eql([]);
  });
});

describe('adversary', () => {
  const WORDS = 'adversary words="cat - Purrs\ncot - A bed\ncut - Snip\ndog - Barks"';
  const left = (game) => textOf(game.part('remaining'));

  it('hints at a phrase as it is written', async () => {
    const game = await startGame('adversary hints="1" words="ice cream\nhot water"');
    expect(await hint(game)).to.match(/^Try (ICE CREAM|HOT WATER)\.$/);
  });

  it('shows and says how many words remain, and no clue', async () => {
    const game = await startGame(WORDS);
    expect([left(game), game.part('clue')]).to.eql(['4 words still fit.', null]);
    await game.enter('cat');
    expect(game.state.rows).to.eql([{ guess: 'cat', marks: 'gig' }]);
    expect(left(game)).to.equal('2 words still fit.');
    expect(game.announcement).to.match(/2 words still fit\. 5 tries left\.$/);
    expect(await axeFaults(game.element)).to.eql([]);
  });

  it('comes back after a reload, and has its own statistics, share and review', async () => {
    let game = await startGame(WORDS);
    await game.guess('cat');
    game = await reopen(game, WORDS);
    expect(left(game)).to.equal('2 words still fit.');
    await game.guess('cot', 'cut');
    expect(game.state).to.include({ phase: 'won', answer: 'cut' });
    expect(await figuresOf(game)).to.equal('1 100% 1 1');
    expect(Object.keys(localStorage)).to.eql(['jordle:random:Jordle:en:adversary']);
    expect((await review(game))[0]).to.match(/^CAT left 2 of 4 words/);
    await press('Escape');
    expect(await shared(game)).to.match(/^Jordle \(Adversary\) 3\/6\n/);
  });

  it('suggests a guess as its hint', async () => {
    const game = await startGame('adversary hints="1"');
    await game.guess('crane', 'moist');
    expect(await hint(game)).to.match(/^Try [A-Z]{5}/);
  });

  it('says what it cannot be combined with, and never plays a schedule', async () => {
    const errors = record(document, 'jordle-error');
    expect((await startGame(`${WORDS} mode="list"`)).state.kind).to.equal('random');
    expect(boardsIn(await startGame('adversary boards="2"'))).to.have.length(2);
    expect((await startGame(`${WORDS} mode="daily"`)).state.phase).to.equal('error');
    expect(errors.map(({ code }) => code)).to.eql(Array(3).fill('invalid-attribute'));
  });
});

it('boards="1" is the usual game, in every event and in what is stored', async () => {
  const seen = [];
  for (const name of ['start', 'guess', 'end'])
    listen(document, `jordle-${name}`, ({ detail }) => seen.push(detail));
  const game = await startGame('boards="1" answer="crane"');
  await game.guess('crane');
  await figuresOf(game);
  expect(seen.map((detail) => Object.keys(detail).join())).to.eql([
    'wordLength,maxGuesses,resumed,kind',
    'guess,marks,row',
    'won,answer,rows,stats,kind',
  ]);
  expect(JSON.stringify([seen, game.state, { ...localStorage }])).not.to.match(/boards|answers/);
});
