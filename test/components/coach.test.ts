import { expect } from '@open-wc/testing';
import { scoreGuess } from '../../src/core/jordle/score-guess.js';
import { axeFaults } from './support/axe.js';
import { startGame } from './support/game.js';
import { click, press, record, settle, textOf, until } from './support/page.js';

/** Its first word is TABBY. */
const BUILT_IN = 'seed="a"';

const thinks = (game) => until(() => game.find('progress'), 'The coach did not start');

async function hint(game) {
  const before = game.status;
  await click(game.part('hint-button'));
  await until(() => game.status !== before && !game.find('progress'), 'No hint came');
  return game.status;
}

async function askForReview(game) {
  await until(() => game.part('review-button'), 'There is no Review button');
  await click(game.part('review-button'));
}

async function review(game) {
  await askForReview(game);
  await until(() => game.find('dialog[open]') && !game.find('progress'), 'No review came');
  return [...game.find('dialog').querySelectorAll('li')].map((item) =>
    [...item.querySelectorAll('p')].map(textOf),
  );
}

/** Leaves the coach at work on a hint that takes many slices. */
async function startLongHint() {
  const game = await startGame(`${BUILT_IN} hints="2"`);
  await game.guess('immix');
  await hint(game);
  const hints = record(game.element, 'jordle-hint');
  game.part('hint-button').click();
  await thinks(game);
  return { game, hints };
}

describe('Hint', () => {
  it('is not there unless hints are allowed', async () => {
    expect((await startGame()).part('hint-button')).to.equal(null);
  });

  it('goes when the game is over, and no other button moves', async () => {
    const game = await startGame('answer="crane" hints="1"');
    const place = () => game.part('instructions-button').getBoundingClientRect().left;
    const before = place();
    expect(game.part('hint-button')).not.to.equal(null);
    await game.enter('crane');
    expect(game.part('hint-button')).to.equal(null);
    expect(place()).to.equal(before);
  });

  it('counts the words, then offers a guess, and each press costs one', async () => {
    const game = await startGame(`${BUILT_IN} hints="2"`);
    const hints = record(game.element, 'jordle-hint');
    await game.enter('moist', 'crane');
    expect(await hint(game)).to.equal('7 words still fit.');
    expect(await hint(game)).to.equal('7 words still fit. Try APTLY.');
    await click(game.part('hint-button'));
    await game.enter('aptly');
    expect(game.state.rows).to.have.length(3);
    expect(await hint(game)).to.equal('No hints left.');
    expect(hints).to.eql([{ used: 1 }, { used: 2 }]);
  });

  it('offers a word that could win on the game’s last try, and a more telling one before it', async () => {
    const couldWin = async (tries) => {
      const game = await startGame(`${BUILT_IN} hints="1" max-guesses="${tries}"`);
      await game.enter('crane');
      const [, word] = /Try ([A-Z]{5})/.exec(await hint(game));
      return scoreGuess('crane', word) === game.state.rows[0].marks;
    };
    expect([await couldWin(2), await couldWin(6)]).to.eql([true, false]);
  });

  it('shows how many are left, and gives a word at once on an empty grid and for the last', async () => {
    const game = await startGame(`${BUILT_IN} hints="2"`);
    const left = () => textOf(game.find('[part=hint-button] b'));
    expect([left(), await hint(game), left()]).to.eql(['2', 'Try TRACE.', '1']);
    await game.guess('moist', 'crane');
    expect([await hint(game), left()]).to.eql(['7 words still fit. Try APTLY.', '0']);
  });

  it('says why it offers a rare word', async () => {
    const game = await startGame(`${BUILT_IN} hints="1"`);
    await game.guess('crane');
    expect(await hint(game)).to.match(/^Try [A-Z]{5}: unusual, but it tells the most\.$/);
  });

  it('offers a guess that the difficulty accepts', async () => {
    const game = await startGame(`${BUILT_IN} hints="2" difficulty="ultra"`);
    await game.guess('taste');
    await hint(game);
    await game.enter((await hint(game)).match(/Try (\w+)/)[1].toLowerCase());
    expect(game.state.rows).to.have.length(2);
  });

  it('reveals letters that are not yet known on an own word', async () => {
    const game = await startGame('answer="crane" hints="9"');
    await game.enter('chart');
    expect(await hint(game)).to.equal('Letter 2 is R.');
    expect(await hint(game)).to.equal('Letter 2 is R. Letter 4 is N.');
    await game.enter('crate');
    expect(game.status).to.equal('Letter 4 is N.');
  });

  it('shows in the shared text', async () => {
    const game = await startGame('answer="crane" hints="2"');
    const shared = record(game.element, 'jordle-share');
    await hint(game);
    await game.guess('crane');
    await until(() => game.part('share-button'), 'There is no Share button');
    await click(game.part('share-button'));
    await until(() => shared.length, 'Nothing was shared');
    expect(shared[0].text).to.match(/\n1 hint used$/);
  });

  it('is cancelled by Restart', async () => {
    const { game, hints } = await startLongHint();
    game.element.restart();
    await game.ready();
    expect(game.find('progress')).to.equal(null);
    expect(await hint(game)).to.match(/^Try [A-Z]{5}\.$/);
    expect(hints).to.eql([{ used: 1 }]);
  });

  it('is cancelled by removal, and then costs nothing', async () => {
    const { game, hints } = await startLongHint();
    const { parentNode } = game.element;
    game.element.remove();
    parentNode.append(game.element);
    await until(() => !game.find('progress'), 'The coach went on');
    expect(hints).to.eql([]);
    expect(await hint(game)).to.match(/Try [A-Z]{5}\.$/);
    expect(hints).to.eql([{ used: 2 }]);
  });
});

describe('Review', () => {
  it('gives a sentence, two scores and the words left for each guess', async () => {
    const game = await startGame('words="catch,hatch,latch,batch" mode="list"');
    for (const word of ['catch', 'hatch', 'latch']) {
      await game.guess(word);
      game.element.next();
    }
    await game.guess('zzzzz', 'latch', 'batch');
    expect(await review(game)).to.eql([
      ['ZZZZZ left 4 of 4 words; the coach would have played CATCH.', 'Skill 0', 'Luck 50'],
      ['LATCH left 3 of 4 words, and was as good as the coach’s CATCH.', 'Skill 100', 'Luck 38'],
      ['BATCH was the word, out of 3 that fitted; the coach’s choice was CATCH.', 'Skill 100', 'Luck 83'],
    ]);
    expect(textOf(game.find('li:nth-child(2) details span'))).to.equal('catch, hatch, batch');
    await press('Escape');
    await until(() => !game.find('dialog'), 'The review did not close');
  });

  it('names no word that is still to come', async () => {
    const game = await startGame('words="hatch,batch,catch,latch" mode="list"');
    await game.guess('zzzzz', 'latch', 'hatch');
    expect((await review(game)).map(([sentence]) => sentence)).to.eql([
      'ZZZZZ left 4 of 4 words; the coach would have played HATCH.',
      'LATCH left 3 of 4 words, and was as good as the coach’s HATCH.',
      'HATCH was the word, out of 3 that fitted; the coach’s choice was HATCH.',
    ]);
    expect(textOf(game.find('details'))).to.equal('Words that still fitted hatch, latch and 2 more');
    expect(textOf(game.find('dialog'))).not.to.match(/[bc]atch/i);
  });

  it('spells the winning word as the grid does', async () => {
    const game = await startGame('words="árbol,perro" word-lang="es" mode="list"');
    await game.guess('arbol');
    expect((await review(game))[0][0]).to.match(/^ÁRBOL was the word, out of 2/);
  });

  it('has nothing to say where the answer is the only word it could know', async () => {
    const game = await startGame('answer="javascript"');
    await game.guess('typescript', 'javascript');
    expect(await review(game)).to.eql([]);
    expect(textOf(game.find('dialog [role=status]'))).to.equal(
      'No word that the coach knows fits these marks.',
    );
  });

  it('is cancelled and closed by a restart', async () => {
    const game = await startGame(`${BUILT_IN} max-guesses="2"`);
    await game.guess('immix', 'jujus');
    await askForReview(game);
    await thinks(game);
    game.element.restart();
    await until(() => !game.find('dialog'), 'The review did not close');
    await settle();
    expect(game.find('progress')).to.equal(null);
  });
});

for (const theme of ['light', 'dark']) {
  it(`axe finds nothing in a hint or a review in the ${theme} theme`, async () => {
    const game = await startGame(`words="batch,catch,hatch" mode="list" hints="1" theme="${theme}"`);
    await hint(game);
    expect(await axeFaults(game.element)).to.eql([]);
    await game.guess('hatch', 'batch');
    await review(game);
    await click(game.find('summary'));
    expect(await axeFaults(game.element)).to.eql([]);
  });
}
