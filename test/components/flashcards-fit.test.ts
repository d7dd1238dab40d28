import { expect } from '@open-wc/testing';
import { ARABIC, DEFINITIONS, FRENCH, GERMAN, PICTURES } from './support/card-lists.js';
import {
  drawn,
  isInView,
  openInWindow,
  partsOutOfView,
  readingFaults,
  resizeWindow,
  SCREENS,
  smallTargets,
} from './support/fit.js';
import { CardsHarness } from './support/flashcards.js';
import { press, type, until } from './support/page.js';

const entries = (pairs) => pairs.map(([word, clue]) => ({ word, clue }));

async function open(screen, words, attributes) {
  const markup = `<jordle-flashcards ${attributes} seed="a" storage="none"></jordle-flashcards>`;
  const game = new CardsHarness(Object.assign(await openInWindow(screen, markup), { words }));
  const { element } = game;
  if (element.lang) await until(() => game.all('.root')[0].lang === element.lang, 'No translation came');
  element.play();
  return game.reach('playing');
}

const faults = (game) => [
  ...readingFaults(game.element),
  ...smallTargets(game.element),
  ...partsOutOfView(game.element, 'card', 'restart-button'),
  ...game
    .all('[part~=prompt], [part~=answer], [part~=option], [part~=field], [part~=key], .pill, .link')
    .filter((part) => !isInView(part))
    .map((part) => `${part.part} has to be scrolled to`),
];

describe('flashcards are readable and in view', () => {
  for (const [name, words, attributes] of [
    ['French phrases', entries(FRENCH.slice(0, 4)), 'lang="fr" accents="required" fill'],
    [
      'definitions as options, in Russian',
      entries(DEFINITIONS.slice(0, 4)),
      'lang="ru" word-lang="en" ask="clue"',
    ],
    ['long German words', entries(GERMAN.slice(0, 4)), 'lang="de"'],
    ['Arabic', entries(ARABIC.slice(0, 2)), 'lang="ar" fill'],
    ['pictures', PICTURES.slice(0, 2).map(([{ image }, word]) => ({ word, image })), 'fill'],
  ])
    it(`with ${name}`, async () => {
      const game = await open(SCREENS[0], words, attributes);
      const { element } = game;
      const [seen, answers] = [new Set(), new Map()];
      const look = async () => {
        const { exercise, stage } = game.state;
        if (seen.has(`${exercise} ${stage}`)) return;
        seen.add(`${exercise} ${stage}`);
        for (const screen of [SCREENS[0], SCREENS[3], SCREENS[6]]) {
          await resizeWindow(element, screen);
          expect(faults(game), `${exercise} ${stage}, ${screen}`).to.eql([]);
        }
      };
      while (game.state.phase === 'playing') {
        const { exercise, answer } = game.state;
        await element.updateComplete;
        await look();
        if (exercise === 'see') answers.set(game.state.prompt + game.all('img')[0]?.src, answer);
        else {
          // The first of each exercise is wrong, which shows the most on the card.
          const key = game.state.prompt + game.all('img')[0]?.src;
          element.answer(seen.has(`${exercise} answered`) ? answers.get(key) : 'a wrong try');
          await look();
          element.answer(answers.get(key));
          await look();
        }
        element.next();
      }
      await until(() => game.part('result'), 'The summary did not show');
      await look();
    }).timeout(60_000);
});

describe('with a phone’s own keyboard open', () => {
  for (const [screen, room] of [
    [[360, 640], 290],
    [[320, 568], 260],
  ])
    it(`a lesson is typed in the ${room} px that are left of ${screen}`, async () => {
      const game = await open(screen, entries(FRENCH.slice(0, 2)), 'word-lang="fr" mode="type" fill');
      const { element } = game;
      const { visualViewport } = element.ownerDocument.defaultView;
      const showKeyboard = (height) => {
        Object.defineProperty(visualViewport, 'height', { configurable: true, value: height }).dispatchEvent(
          new Event('resize'),
        );
        return drawn(element);
      };
      const hidden = () =>
        game
          .all('[part~=prompt], [part~=answer], [part~=status], [part~=field], [part~=key], .pill')
          .filter((part) => !isInView(part) || part.getBoundingClientRect().bottom > room)
          .map(({ part }) => `${part}`);
      element.focus();
      await showKeyboard(room);
      for (const [word] of FRENCH.slice(0, 2))
        for (const text of ['le peti', word.normalize('NFD').replace(/\p{M}/gu, ''), '']) {
          await drawn(element);
          expect([hidden(), element.shadowRoot.activeElement], game.state.stage).to.eql([
            [],
            game.part('field'),
          ]);
          if (text) await type(text);
          await press('Enter');
        }
      await showKeyboard(screen[1]);
      expect([game.state.phase, game.all('.frame')[0].offsetHeight]).to.eql(['done', screen[1]]);
    }).timeout(60_000);
});

describe('where not everything fits', () => {
  const LONG = 'green plants use sunlight to make their own food from carbon dioxide and water, '.repeat(2);
  const isInside = (part, box) => {
    const [inner, outer] = [part, box].map((one) => one.getBoundingClientRect());
    return inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1;
  };

  it('the answer to copy shows, under a long clue and over a whole alphabet', async () => {
    const game = await open([320, 260], [{ word: 'σκύλος', clue: LONG }], 'word-lang="el" mode="type" fill');
    game.element.answer('σκιλος');
    await drawn(game.element);
    await Promise.all(
      game
        .all('.back')[0]
        .getAnimations()
        .map(({ finished }) => finished),
    );
    const [card] = game.all('#card');
    expect(['given', 'answer'].map((name) => isInside(game.part(name), card))).to.eql([true, true]);
  });

  it('the right one of long options shows with the way on, and the next question from its top', async () => {
    const words = [...'abcd'].map((word) => ({ word, clue: `${word} ${LONG}` }));
    const game = await open([320, 568], words, 'mode="choose" ask="clue" fill');
    for (let card = 0; card < words.length; card++) {
      await drawn(game.element);
      const [reply] = game.all('.reply');
      expect(reply.scrollTop).to.equal(0);
      game.element.answer('');
      await drawn(game.element);
      const parts = game.all('[part="option right"], [part=next-button]');
      expect(parts.map((part) => isInside(part, reply))).to.eql([true, true]);
      game.element.next();
    }
  });
});
