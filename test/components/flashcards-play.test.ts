import { expect } from '@open-wc/testing';
import { axeFaults } from './support/axe.js';
import { setDay } from './support/daily.js';
import { mountCards, PETS, startCards } from './support/flashcards.js';
import { click, focused, listen, press, record, settle, textOf, type, until } from './support/page.js';

/** The same date in UTC and in the tests' zone. */
const MORNING = '06:00';

it('a whole lesson is done by keys and announcements alone', async () => {
  const [starts, answers, ends] = ['start', 'answer', 'end'].map((name) =>
    record(document, `flashcards-${name}`),
  );
  const game = await mountCards('words="hound - dog\nferret - polecat"');
  game.element.focus();
  await press('Enter');
  await game.reach('playing');
  const learnt = {};
  let hasSlipped = false;
  for (let turn = 0; game.state.phase === 'playing' && turn < 30; turn++) {
    const [status, clue, ...rest] = game.announcement
      .split(/(?<=[.!]) /)
      .map((part) => part.replace(/\.$/, ''));
    if (status === 'A new word') learnt[clue] = rest[0];
    if (status === 'Choose the answer') await press(rest.find((option) => option.endsWith(learnt[clue]))[0]);
    if (status === 'Type the answer' && !hasSlipped) {
      hasSlipped = true;
      await type('hount');
      await press('Enter');
      expect(game.announcement).to.equal('Almost. Type it once to go on. The answer: hound. h o u n d');
    }
    if (status === 'Type the answer') {
      await type(learnt[clue]);
      await press('Enter');
    }
    if (status !== 'A new word') expect(game.announcement).to.equal('Right!');
    await press('Enter');
  }
  await until(() => game.announcement === 'Right first time: 1 of 2', 'The score was not announced');
  expect(starts).to.eql([{ words: 2, resumed: false }]);
  expect(answers.slice(2)).to.eql([
    { word: 'hound', given: 'hount', verdict: 'close' },
    { word: 'ferret', given: 'ferret', verdict: 'right' },
    { word: 'hound', given: 'hound', verdict: 'right' },
  ]);
  expect(ends.map(({ words, missed }) => [words, missed])).to.eql([[2, ['hound']]]);
  expect(await axeFaults(game.element)).to.eql([]);
  await press('Tab', 'Tab', 'Enter');
  expect([game.state.prompt, game.state.left, focused().localName]).to.eql(['dog', 1, 'input']);
});

describe('typing', () => {
  it('marks the letters that differ, and keeps one field with the focus throughout', async () => {
    const game = await startCards(`${PETS} mode="type"`);
    const field = focused();
    await type('le chian');
    await click(game.part('check-button'));
    expect([game.marked('given'), game.marked('answer'), field.value]).to.eql([
      'le chi[a]n',
      'le chi[e]n',
      '',
    ]);
    expect(await axeFaults(game.element)).to.eql([]);
    await press('Enter');
    expect(game.state.stage).to.equal('correcting');
    await type('le chien');
    await press('Enter', 'Enter');
    await click(game.part('skip-button'));
    expect([game.text('answer'), game.status, focused()]).to.eql([
      'le chat',
      'Type it once to go on.',
      field,
    ]);
  });

  it('puts a letter from the screen at the caret, and says when only an accent is missing', async () => {
    const game = await startCards('words="été - summer" word-lang="fr" mode="type" accents="required"');
    const acute = () => game.all('[part=key]').find((key) => textOf(key) === 'é');
    await type('te');
    await press('Home');
    await click(acute());
    await press('Enter');
    expect([game.marked('answer'), game.state.verdict]).to.eql(['ét[é]', 'accent']);
    expect(game.status).to.contain('Mind the accents.');
  });

  it('keeps its keys from the page, and the list’s text as text', async () => {
    const game = await startCards('mode="type"', {
      words: [{ word: '<b>1 + 1</b>', clue: '<i>two</i>', note: '<u>x</u>' }],
    });
    const heard = [];
    listen(document, 'keydown', ({ key }) => heard.push(key));
    await type('<s>');
    await press('Enter');
    expect([heard, game.text('prompt'), game.text('given'), game.all('i, s, u').length]).to.eql([
      [],
      '<i>two</i>',
      '<s>',
      0,
    ]);
  });
});

it('choosing marks the right option and the wrong one, by more than colour', async () => {
  const game = await startCards(`${PETS} mode="choose" ask="clue"`);
  expect(game.state.options).to.have.members(['dog', 'cat', 'squirrel']);
  await click(game.all('[part~=option]')[game.state.options.indexOf('cat')]);
  const marked = game.all('[part~=option]:has(svg)').map((option) => `${option.part} ${textOf(option)}`);
  expect(marked).to.have.members(['option right dog', 'option wrong cat']);
  expect([game.announcement, focused()]).to.eql(['Not this time. The answer: dog', game.part('next-button')]);
  expect(await axeFaults(game.element)).to.eql([]);
});

it('a card turns for a click or a key, and the player says how it went', async () => {
  const answers = record(document, 'flashcards-answer', ({ detail }) => `${detail.word} ${detail.verdict}`);
  const game = await startCards(`${PETS} mode="flip"`);
  expect([game.state.answer, game.part('answer')]).to.eql([null, undefined]);
  await click(game.part('card'));
  expect(game.announcement).to.equal('The answer: le chien');
  await click(game.part('missed-button'));
  await press('Space', 'Enter', 'Enter');
  expect(game.text('answer')).to.equal('l’écureuil (m)');
  await press('1');
  expect(answers).to.eql(['le chien wrong', 'le chat right', 'l’écureuil wrong']);
  expect(game.state.phase).to.equal('done');
});

it('answer() gives the verdict of an attempt, and nothing on the welcome screen', async () => {
  const game = await mountCards(`${PETS} mode="type"`);
  const { element } = game;
  expect([element.answer('le chien'), element.state.prompt]).to.eql([undefined, null]);
  element.play();
  await game.reach('playing');
  expect([element.answer('le chat'), element.answer('le chien'), element.state.stage]).to.eql([
    'wrong',
    undefined,
    'answered',
  ]);
  element.next();
  expect([element.answer('LE CHAT'), Object.isFrozen(element.state.counts)]).to.eql(['right', true]);
});

describe('what is saved', () => {
  async function reopen(game, attributes = PETS) {
    await new Promise((resolve) => setTimeout(resolve));
    game.element.remove();
    return mountCards(attributes);
  }
  const loaded = (game) => until(() => game.state.counts.learning, 'The history did not load');

  it('keeps the card in hand through a reload, until Restart is confirmed', async () => {
    const first = await startCards(`${PETS} mode="choose"`);
    await press('1', 'Enter', '1');
    const game = await reopen(first, `${PETS} mode="choose" skip-welcome`);
    expect(game.state).to.eql(first.state);
    await click(game.part('restart-button'));
    await until(() => game.all('[value=yes]').length, 'No question came');
    await click(game.all('[value=yes]')[0]);
    expect([game.state.prompt, game.state.left]).to.eql(['dog', 3]);
  });

  it('shows a pupil who comes back what is due, and starts with that', async () => {
    setDay('09', MORNING);
    const first = await (await startCards()).finish('cat');
    expect(first.text('result')).to.match(/Next review: Tuesday.* 10.*le chat cat/);
    setDay('10', MORNING);
    const game = await reopen(first);
    await loaded(game);
    await settle();
    expect(game.text('welcome')).to.contain('Due 1 · New 0 · Learning 3 · Known 0');
    game.element.play();
    await game.reach('playing');
    expect(game.state).to.include({ prompt: 'cat', exercise: 'type', left: 1 });
  });

  it('goes to another device by export and import', async () => {
    const files = [];
    const { click: realClick } = HTMLAnchorElement.prototype;
    HTMLAnchorElement.prototype.click = function () {
      files.push(fetch(this.href).then((response) => response.text()));
    };
    const open = async (game) => {
      await click(game.part('statistics-button'));
      await until(() => game.button('Export'), 'The dialog did not open');
    };
    const first = await (await startCards()).finish();
    await open(first);
    expect(await axeFaults(first.element)).to.eql([]);
    await click(first.button('Export')).finally(() => (HTMLAnchorElement.prototype.click = realClick));
    first.element.remove();
    localStorage.clear();

    const game = await startCards();
    await open(game);
    const field = game.all('[type=file]')[0];
    Object.defineProperty(field, 'files', { value: [new File([await files[0]], 'a.json')] }).dispatchEvent(
      new Event('change'),
    );
    await loaded(game);
    expect(game.state.counts).to.eql({ new: 0, learning: 3, known: 0, due: 0 });
  });

  it('of the first release opens', async () => {
    setDay('10', MORNING);
    localStorage['flashcards::fr'] = await (
      await fetch('/test/core/fixtures/flashcards-version-1.json')
    ).text();
    const game = await startCards(`${PETS} mode="type"`);
    expect(game.state).to.deep.include({
      prompt: 'cat',
      stage: 'correcting',
      counts: { new: 1, learning: 2, known: 0, due: 1 },
    });
  });
});
