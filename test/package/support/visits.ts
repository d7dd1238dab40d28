// Ways through each element that between them show all of its parts and use all of its custom properties.
// A visit opens a page with `markup`, and calls `look()` on each screen that shows something new.
import { ipuz, SMALL } from '../../core/support/crossword-files.js';
import { button, enter, reachPhase } from '../../embedding/support/jordle.js';

const part = (page, name) => page.locator(`[part~=${name}]`).first();

async function lookAtArchive(page, look) {
  await part(page, 'archive-button').click();
  await part(page, 'day').waitFor();
  await look();
  await page.keyboard.press('Escape');
}

const guess = (page, word) => page.locator('jordle-game').evaluate((game, word) => game.guess(word), word);

const OWN_VISITS = {
  'jordle-game': [
    {
      markup:
        '<jordle-game mode="list" words="crane - A bird\nmoist - Damp" hints="1" logo="data:,"></jordle-game>',
      async play(page, look) {
        await part(page, 'welcome').waitFor();
        await look();
        await button(page, 'Play').click();
        await reachPhase(page, 'playing');
        // Against CRANE, this has a letter of each mark.
        await enter(page, 'cards');
        await part(page, 'absent').waitFor();
        await look();
        await enter(page, 'crane');
        await page.getByRole('group', { name: 'Result' }).waitFor();
        await look();
      },
    },
    {
      markup: '<jordle-game words="word,audio,note\neau (f),eau.mp3,Water" skip-welcome></jordle-game>',
      async play(page, look) {
        await guess(page, 'eau');
        await part(page, 'about').waitFor();
        await look();
      },
    },
    {
      markup: '<jordle-game boards="2" mode="list" words="crane, moist" skip-welcome></jordle-game>',
      async play(page, look) {
        await guess(page, 'cards');
        await look();
        await guess(page, 'crane');
        await part(page, 'solved').waitFor();
        await look();
      },
    },
    {
      markup: '<jordle-game adversary skip-welcome></jordle-game>',
      async play(page, look) {
        await part(page, 'remaining').waitFor();
        await look();
      },
    },
    {
      markup: '<jordle-game mode="list" words="crane" max-guesses="1" skip-welcome></jordle-game>',
      async play(page, look) {
        await guess(page, 'moist');
        await part(page, 'practise-button').waitFor();
        await look();
      },
    },
    {
      markup: '<jordle-game mode="daily" words="crane" skip-welcome></jordle-game>',
      async play(page, look) {
        await guess(page, 'moist');
        await page.waitForFunction(() => localStorage.length);
        await lookAtArchive(page, look);
        await guess(page, 'crane');
        await lookAtArchive(page, look);
      },
    },
    {
      markup:
        '<jordle-game mode="daily" date="2026-01-02" words="crane" max-guesses="1" skip-welcome></jordle-game>',
      async play(page, look) {
        await guess(page, 'moist');
        await lookAtArchive(page, look);
      },
    },
  ],

  'concentration-board': [
    {
      markup:
        '<concentration-board pairs="word,audio\nun,un.mp3\nou,ou.mp3" face-up skip-welcome></concentration-board>',
      async play(page, look) {
        await part(page, 'words-button').waitFor();
        await look();
        await page.locator('concentration-board').evaluate((board) => {
          for (const word of ['un', 'ou'])
            board.pick(board.state.cards.findIndex(({ face }) => face === word) + 1);
          board.quit();
        });
        await part(page, 'practise-button').waitFor();
        await look();
      },
    },
    {
      // An odd number of cells leaves a free one.
      markup: '<concentration-board size="3" logo="data:," preview-seconds="600"></concentration-board>',
      async play(page, look) {
        const board = page.locator('concentration-board');
        await part(page, 'welcome').waitFor();
        await look();
        await button(page, 'Play').click();
        await page.locator('concentration-board:state(preview)').waitFor();
        const faces = await board.evaluate(({ state }) => state.cards.map(({ face }) => face));
        await button(page, 'I’m ready').click();
        const face = faces.find(Boolean);
        for (const index of [faces.indexOf(face), faces.lastIndexOf(face)])
          await board.evaluate((element, card) => element.pick(card), index + 1);
        await part(page, 'matched').waitFor();
        await look();
      },
    },
    {
      markup:
        '<concentration-board round-size="2" face-up miss-seconds="60" skip-welcome></concentration-board>',
      async play(page, look) {
        const cards = page.locator('[part~=card]');
        await part(page, 'progress').waitFor();
        const [one, other] = new Set(await cards.allInnerTexts());
        const [ones, others] = [one, other].map((letter) => cards.filter({ hasText: letter }));
        for (const card of [
          ones.first(),
          others.first(),
          ones.first(),
          ones.last(),
          others.first(),
          others.last(),
        ]) {
          await card.click();
          await look();
        }
      },
    },
  ],

  'jordle-word-search': [
    {
      markup:
        '<jordle-word-search words="word,audio\ncat,cat.mp3\ndog,\nelephant," size="5" show="clues" logo="data:,"></jordle-word-search>',
      async play(page, look) {
        await part(page, 'welcome').waitFor();
        await look();
        await button(page, 'Play').click();
        // Two hints give a word.
        const hintTwice = () => part(page, 'hint-button').evaluate((hint) => [hint.click(), hint.click()]);
        await hintTwice();
        await part(page, 'cell').click();
        await part(page, 'selected').waitFor();
        await look();
        await hintTwice();
        await part(page, 'result').waitFor();
        await look();
      },
    },
  ],

  'jordle-crossword': [
    {
      markup:
        '<jordle-crossword words="word,audio\nox,ox.mp3\nat," check="auto" logo="data:,"></jordle-crossword>',
      async play(page, look) {
        const reveal = async (scope) => {
          await part(page, 'check-button').click();
          await page.locator(`[value="reveal ${scope}"]`).click();
        };
        await part(page, 'welcome').waitFor();
        await look();
        await button(page, 'Play').click();
        await reveal('word');
        await page.keyboard.type('\nz');
        await part(page, 'wrong').waitFor();
        await look();
        await reveal('word');
        await part(page, 'result').waitFor();
        await look();
      },
    },
    {
      markup: `<jordle-crossword words='${JSON.stringify(ipuz(SMALL))}' skip-welcome></jordle-crossword>`,
      async play(page, look) {
        await part(page, 'about').waitFor();
        await look();
      },
    },
  ],

  'jordle-flashcards': [
    {
      markup:
        '<jordle-flashcards word-lang="fr" words="word,clue,audio,note\nun,one,un.mp3,A number\nou,or,," logo="data:,"></jordle-flashcards>',
      async play(page, look) {
        const cards = page.locator('jordle-flashcards');
        await part(page, 'welcome').waitFor();
        await look();
        await button(page, 'Play').click();
        await part(page, 'card').waitFor();
        // Each is seen, chosen and typed. One is wrong once, and comes back.
        for (const text of ['', '', 'ou', 'ou', 'un', 'on', 'un', 'ou', 'un']) {
          await look();
          await cards.evaluate((element, text) => text && element.answer(text), text);
          await look();
          await cards.evaluate((element) => element.next());
        }
        await part(page, 'result').waitFor();
        await look();
      },
    },
    {
      markup:
        '<jordle-flashcards mode="flip" words="word,audio\nun,un.mp3" skip-welcome></jordle-flashcards>',
      async play(page, look) {
        await part(page, 'turn-button').waitFor();
        await look();
        await part(page, 'turn-button').click();
        await look();
      },
    },
  ],

  'jordle-grid': [
    {
      markup: '<jordle-grid></jordle-grid>',
      async play(page, look) {
        await page
          .locator('jordle-grid')
          .evaluate((grid) => (grid.rows = [{ guess: 'cards', marks: 'gyyii' }]));
        await part(page, 'absent').waitFor();
        await look();
      },
    },
  ],

  'instructions-dialog': [
    {
      markup: '<instructions-dialog open></instructions-dialog>',
      async play(page, look) {
        await page.getByRole('dialog').waitFor();
        await look();
      },
    },
  ],
};

const handIn = (tag) => ({
  markup: `<${tag} answer="crane" hand-in skip-welcome></${tag}>`,
  async play(page, look) {
    await part(page, 'hand-in').waitFor();
    await look();
  },
});

export const VISITS = Object.fromEntries(
  Object.entries(OWN_VISITS).map(([tag, visits]) => [
    tag,
    /jordle-grid|instructions/.test(tag) ? visits : [...visits, handIn(tag)],
  ]),
);
