import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { it } from 'node:test';
import { fromRoot } from '../../scripts/lib/paths.js';
import { notesFile } from '../../src/coach/notes.js';
import { encodePuzzle } from '../../src/core/index.js';
import { toCapitals } from '../../src/core/language/alphabet.js';
import { TRANSLATION_FILES, TRANSLATIONS, WORD_LENGTHS } from '../../src/platform/generated/languages.js';
import { ipuz, SMALL } from '../core/support/crossword-files.js';
import {
  closeDialog,
  concentration,
  crossword,
  flashcards,
  jordle,
  modal,
  part,
  reach,
  stateOf,
  type,
  useHosts,
} from './support/hosts.js';

const site = useHosts();

const nameOf = (file) => /([\w-]+)-\w+\.js/.exec(file)[1];

/** A file that a game in play asks for: `ask` makes it do so, and `works` sees that the file has done its job. */
const inPlay = (player, more, ask, works) => ({
  tag: player.tag,
  markup: player.markup(more),
  async before(game) {
    await player.begin(game);
    await ask?.(game);
  },
  async after(game) {
    await works(game);
    await player.win(game);
  },
});

/** A file without which there is no puzzle. */
const atStart = (tag, attributes, works) => ({
  tag,
  markup: `<${tag} ${attributes} preview-seconds="600" skip-welcome></${tag}>`,
  before: (game) => reach(game, 'error'),
  after: works,
});

const click = (name) => (game) => part(game, `${name}-button`).click();
const shows = (text) => (game) => game.getByText(text).first().waitFor();
const takes = (word) => async (game) => {
  await type(game, word);
  await game.page().waitForFunction((element) => element.state.rows.length === 1, await game.elementHandle());
};
const plays = (game) => reach(game, 'playing');
const saves = (game) => game.page().waitForFunction(() => localStorage.length);
const words = (lang, word) =>
  atStart(jordle.tag, `word-lang="${lang}" word-length="${word.length}"`, takes(word));
const translation = (player, lang, name) =>
  inPlay(
    player,
    'word-lang="en"',
    (game) => game.evaluate((element, lang) => (element.lang = lang), lang),
    (game) => game.getByRole('button', { name }).waitFor(),
  );
const afterWin = (ask, works) => ({
  tag: jordle.tag,
  markup: jordle.markup(),
  async before(game) {
    await jordle.begin(game);
    await jordle.win(game);
    await ask?.(game);
  },
  async after(game) {
    await works(game);
    assert.equal((await stateOf(game)).rows.length, 2);
  },
});

const code = await encodePuzzle({ game: 'jordle', answer: 'sun' });

const CASES = {
  'any-words': atStart(jordle.tag, 'answer="sol" word-lang="es"', takes('sol')),
  'arrow-keys': inPlay(
    jordle,
    '',
    async (game) => {
      await game.locator('[part~=key][value=q]').focus();
      await game.page().keyboard.press('ArrowRight');
    },
    async (game) => {
      await game.locator('[part~=key][value=w]').focus();
      await game.page().keyboard.press('ArrowRight');
      await game.locator('[part~=key]:is([value=e], [value=r]):focus').waitFor();
      await game.evaluate((element) => element.focus());
    },
  ),
  'coach-es': {
    tag: jordle.tag,
    markup: '<jordle-game word-lang="es" hints="1" skip-welcome></jordle-game>',
    async before(game) {
      await reach(game, 'playing');
      await click('hint')(game);
    },
    after: shows('Try TARCO'),
  },
  coaching: inPlay(jordle, 'hints="1"', click('hint'), shows('Letter 1 is C.')),
  'concentration-board-saving': inPlay(concentration, '', undefined, saves),
  'crossword-aids': inPlay(crossword, '', click('check'), closeDialog),
  'crossword-file': atStart(crossword.tag, `words='${JSON.stringify(ipuz(SMALL))}'`, plays),
  'crossword-layout': atStart(crossword.tag, 'words="ox - It pulls"', plays),
  'daily-mode': atStart(jordle.tag, 'mode="daily" date="2026-01-03"', shows('No. 3')),
  difficulty: {
    tag: jordle.tag,
    markup: jordle.markup('difficulty="hard"'),
    before: (game) => reach(game, 'error'),
    async after(game) {
      await jordle.begin(game);
      await type(game, 'moist');
      assert.equal((await stateOf(game)).draft, 'moist');
    },
  },
  'find-words': words('en', 'tree'),
  finish: afterWin(undefined, (game) => part(game, 'share-button').waitFor()),
  'flashcards-deck': atStart(flashcards.tag, 'words="ox - It pulls"', plays),
  'flashcards-panels': inPlay(flashcards, '', click('statistics'), closeDialog),
  'grid-game-list': atStart(crossword.tag, 'words="ox - It pulls"', plays),
  'grid-game-panels': inPlay(crossword, '', click('restart'), closeDialog),
  'grid-game-saving': inPlay(crossword, '', undefined, saves),
  'hand-in': inPlay(concentration, 'hand-in', undefined, (game) => part(game, 'hand-in').waitFor()),
  'hint-button': inPlay(jordle, 'hints="1"', undefined, (game) => part(game, 'hint-button').waitFor()),
  'instructions-dialog': inPlay(concentration, '', click('instructions'), closeDialog),
  'jordle-flashcards-saving': inPlay(flashcards, '', undefined, saves),
  'jordle-game-saving': inPlay(jordle, '', undefined, saves),
  'list-mode': atStart(jordle.tag, 'mode="list" words="sun\nsea"', takes('sun')),
  'load-translation': translation(jordle, 'es', 'Instrucciones'),
  menu: inPlay(concentration, '', click('menu'), async (game) => {
    await shows('Quit')(game);
    await game.page().keyboard.press('Escape');
  }),
  'messages-ar': translation(jordle, 'ar', 'التعليمات'),
  'messages-de': translation(concentration, 'de', 'Anleitung'),
  'messages-es': translation(concentration, 'es', 'Instrucciones'),
  'messages-fr': translation(jordle, 'fr', 'Règles'),
  'messages-pt': translation(concentration, 'pt', 'Instruções'),
  'store-faults': inPlay(
    jordle,
    '',
    (game) =>
      game.evaluate((element) => {
        element.store = { get: () => null, set: () => Promise.reject(new Error('Full')) };
      }),
    shows('Your progress cannot be saved.'),
  ),
  offensive: atStart(flashcards.tag, 'words="ox"', plays),
  'own-days': atStart(jordle.tag, 'mode="daily" answer="sun" dictionary="off"', takes('sun')),
  'own-pairs': atStart(concentration.tag, 'pairs="sol,sun\nmar,sea"', shows('sol')),
  'page-controls': inPlay(jordle, 'key-scope="page"', undefined, async (game) => {
    const heading = await game.page().evaluateHandle(() => {
      const text = Object.assign(document.createElement('h2'), { tabIndex: -1, textContent: 'News' });
      return document.body.appendChild(text);
    });
    const isTaken = (element) =>
      !element.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'Backspace', bubbles: true, cancelable: true }),
      );
    await game.page().waitForFunction(isTaken, heading);
  }),
  panels: inPlay(jordle, '', click('settings'), closeDialog),
  players: inPlay(concentration, 'players="2"', undefined, shows('Player 2')),
  practice: {
    tag: jordle.tag,
    markup: '<jordle-game mode="list" words="crane - A bird" max-guesses="1" skip-welcome></jordle-game>',
    async before(game) {
      await jordle.begin(game);
      await click('practise')(game);
    },
    after: (game) => shows('A new word')(modal(game)),
  },
  preset: atStart(jordle.tag, `puzzle="${code}"`, takes('sun')),
  'puzzle-code': atStart(jordle.tag, `puzzle="${code}"`, takes('sun')),
  'read-list': atStart(concentration.tag, 'pairs="sol,sun\nmar,sea"', shows('sol')),
  review: afterWin(click('review'), (game) => shows('Skill')(modal(game))),
  rounds: {
    tag: concentration.tag,
    markup: '<concentration-board round-size="4" skip-welcome></concentration-board>',
    before: (game) => reach(game, 'loading'),
    after: shows('Round 1 of 2'),
  },
  variants: atStart(jordle.tag, 'boards="2"', takes('crane')),
  'word-results': inPlay(jordle, 'hand-in', undefined, (game) => part(game, 'hand-in').waitFor()),
  'word-search-layout': atStart('jordle-word-search', 'words="cat, dog"', plays),
  'words-en-4': words('en', 'tree'),
  'words-en-5': words('en', 'crane'),
  'words-en-6': words('en', 'garden'),
  'words-en-7': words('en', 'teacher'),
  'words-en-8': words('en', 'mountain'),
  'words-es-5': words('es', 'perro'),
  'words-fr-5': words('fr', 'table'),
};

const OTHER_LANGUAGES = Object.keys(WORD_LENGTHS).filter((lang) => lang !== 'en');
const filesOf = (lang) => [`words-${lang}-5`, `coach-${lang}`];

async function failAndRetry(file, { tag, markup, before, after }, within = (game) => game) {
  let clicked;
  const { page, warnings } = await site.open(markup, {
    script: `${tag}.js`,
    prepare: (page) =>
      page.route(
        ({ pathname }) => pathname.startsWith('/lazy/') && nameOf(pathname) === file,
        // The game also tries again by itself, which must not take the button away.
        (route) => (clicked ? clicked.then(() => route.continue()) : route.abort()),
      ),
  });
  const game = page.locator(tag);
  await before(game);
  const message = within(game).getByRole('alert').getByText('Part of the game could not load.');
  await message.waitFor();
  await (clicked = within(game).getByRole('button', { name: 'Try again' }).click());
  await after(game);
  assert.equal(await message.count(), 0);
  // That file is for a store that fails, which has a warning of its own.
  assert.equal(warnings.length, file === 'store-faults' ? 2 : 1);
}

it('has a case for every lazy file', () => {
  const covered = new Set([
    ...Object.keys(CASES),
    // jordle.js loads these on sight, and word-search.test.ts has one fail.
    ...['jordle-crossword', 'jordle-flashcards', 'jordle-word-search'],
    // The dialog has no button, and tries again by itself: see below.
    'more-help',
    ...TRANSLATIONS.map((lang) => `messages-${lang}`),
    ...OTHER_LANGUAGES.flatMap(filesOf),
  ]);
  assert.deepEqual([...covered].sort(), readdirSync(fromRoot('dist/lazy')).map(nameOf).sort());
});

for (const [file, steps] of Object.entries(CASES)) {
  it(`says that ${file} did not load, and carries on after Try again`, () => failAndRetry(file, steps));
}

it('says that a later game’s help did not load, and shows it once it has', async () => {
  const { page } = await site.open('<instructions-dialog game="flashcards" open></instructions-dialog>', {
    prepare: (page) => page.route(/more-help/, (route) => route.abort(), { times: 2 }),
  });
  await page.getByText('Part of the game could not load.').waitFor();
  await page.getByText('Give the answer to each card.').waitFor();
});

it('keeps the rows when the dictionary is asked for in mid-game and does not load', () =>
  failAndRetry(
    'words-en-5',
    inPlay(
      jordle,
      '',
      (game) => game.evaluate((element) => (element.dictionary = 'on')),
      (game) => reach(game, 'playing'),
    ),
  ));

it('offers Try again where the player can reach it when the review cannot load its words', () =>
  failAndRetry('words-en-5', CASES.review, modal));

// All translations load the same way, so the cases above stand for a failure of any of them.
it('shows each translation from one file of its own', async () => {
  const { page } = await site.open(jordle.markup('word-lang="en"'), { script: `${jordle.tag}.js` });
  const game = page.locator(jordle.tag);
  const fetched = [];
  page.on(
    'request',
    (request) => request.url().includes('/messages-') && fetched.push(nameOf(request.url())),
  );
  for (const lang of TRANSLATIONS) {
    const { default: messages } = await TRANSLATION_FILES[lang]();
    await game.evaluate((element, lang) => (element.lang = lang), lang);
    await game.locator(`.root[lang=${lang}]`).getByRole('button', { name: messages.instructions }).waitFor();
    assert.deepEqual(fetched.splice(0), [`messages-${lang}`]);
  }
});

// So do all word lists, and all that the coach knows of a language.
it('plays and coaches each language from two files of its own', async () => {
  const { page, warnings } = await site.open('<div id="place"></div>', { script: `${jordle.tag}.js` });
  const game = page.locator(jordle.tag);
  const fetched = [];
  page.on(
    'request',
    (request) => /\/(words|coach)-/.test(request.url()) && fetched.push(nameOf(request.url())),
  );
  for (const lang of OTHER_LANGUAGES) {
    const markup = `<jordle-game word-lang="${lang}" hints="1" skip-welcome></jordle-game>`;
    await page.locator('#place').evaluate((place, markup) => (place.innerHTML = markup), markup);
    await reach(game, 'playing');
    await click('hint')(game);
    const [opener] = Object.values((await notesFile(lang)()).default.openers);
    await shows(`Try ${toCapitals(opener, lang)}`)(game);
    assert.match(await game.evaluate((element, guess) => element.guess(guess), opener), /^[gyi]{5}$/, lang);
    assert.deepEqual(fetched.splice(0), filesOf(lang));
  }
  assert.deepEqual(warnings, []);
});
