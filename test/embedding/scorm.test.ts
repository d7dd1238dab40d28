import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';
import { encodePuzzle } from '../../src/core/index.js';
import { button } from './support/jordle.js';
import { lmsPage, manifestFaults } from './support/lms.js';
import { NAME, onDisk, useDemo } from './support/maker.js';
import { axeFaults, PHONE } from './support/site.js';

const demo = useDemo();
let files = 0;
const publish = (page) => demo.host.publish(`/lms/${files++}.html`, page);

/** Downloads the package, checks its manifest, and gives the address of its page. */
async function takePackage(maker, version) {
  await maker.pick('Gradebook');
  await maker.pick(`SCORM ${version}`);
  const zip = unzipSync(readFileSync(await maker.download('Download the SCORM package')));
  assert.deepEqual(Object.keys(zip), ['imsmanifest.xml', 'index.html']);
  assert.equal(await manifestFaults(strFromU8(zip['imsmanifest.xml']), version), '');
  return publish(strFromU8(zip['index.html']));
}

/** Opens a package for a pupil of whom the LMS holds `cmi`. */
async function launch(page, version, address, { suspend_data = undefined, interactions = undefined } = {}) {
  await page.goto(publish(lmsPage(version, address, { suspend_data, interactions })));
  return page.frameLocator('iframe');
}

/** Closes the package, and gives what the LMS has of it. */
async function leave(page) {
  const { cmi, faults, calls, inBrowser } = await page.evaluate(`document.querySelector('iframe').remove();
    ({ cmi: stored, faults, calls, inBrowser: localStorage.length + sessionStorage.length })`);
  assert.deepEqual([faults, inBrowser], [[], 0]);
  assert.match(calls.at(-1), /Finish|Terminate/);
  assert.ok(cmi.suspend_data.length <= 4096);
  const core = cmi.core ?? cmi;
  assert.equal(core.exit, 'suspend');
  const marks = Object.values(cmi.interactions).map(({ result }) => result === 'correct');
  return { cmi, standing: [core.score.raw, core.lesson_status ?? core.completion_status], marks };
}

async function guess(frame, word) {
  await frame.locator('jordle-game:state(playing)').evaluate((game, word) => game.guess(word), word);
}

for (const [version, address] of [
  ['1.2', () => demo.url('maker.html')],
  ['2004', () => onDisk('jordle-maker.html')],
] as const)
  test(`SCORM ${version}: a game is left, resumed on another device and finished`, async () => {
    const maker = await demo.openMaker(address());
    await maker.fill(NAME, `"A" </title></script><i id=x> & é`);
    await maker.paste('ox\t<i id=x>, [,] ثور\ncat\tpurrs');
    await maker.only('Jordle');
    const lesson = await takePackage(maker, version);

    const { page } = await demo.visit('about:blank');
    let frame = await launch(page, version, lesson);
    await frame.locator('[part=play-button]').click();
    await guess(frame, 'ox');
    await button(frame, 'Next word').click();
    assert.equal(await frame.locator('#x, .notice').count(), 0);
    const half = await leave(page);
    assert.deepEqual([half.standing, half.marks], [['50', 'incomplete'], [true]]);

    // The next pupil at the same computer starts from nothing.
    frame = await launch(page, version, lesson);
    await frame.locator('[part=play-button]').waitFor();
    assert.deepEqual((await leave(page)).standing, ['', 'incomplete']);

    const other = (await demo.visit('about:blank')).page;
    frame = await launch(other, version, lesson, half.cmi);
    await frame.locator('jordle-game').evaluate((game) => game.play());
    await guess(frame, 'cat');
    await frame.locator('jordle-game:state(won)').waitFor();
    const whole = await leave(other);
    assert.deepEqual(
      [whole.standing, whole.marks],
      [
        ['100', 'completed'],
        [true, true],
      ],
    );

    if (version === '2004') return;
    for (const [api, notice] of [
      ['', 'No gradebook was found.'],
      ['var API = new Proxy({}, { get: () => () => { throw new Error("down") } })', 'is not answering.'],
    ]) {
      const alone = (
        await demo.visit(lesson, {
          ...PHONE,
          prepare: (page) => page.addInitScript(api && `${api}; window.API = API`),
        })
      ).page;
      await alone.getByRole('status').getByText(notice).waitFor();
      if (!api) assert.deepEqual(await axeFaults(alone), []);
      await button(alone, 'OK').click();
      await alone.locator('[part=play-button]').click();
      await guess(alone, 'ox');
      await alone.locator('jordle-game:state(won)').waitFor();
      assert.equal(await alone.evaluate(() => localStorage.length), 0);
    }
  });

const WORDS = `apple bread chair dance eagle field grape house index juice knife lemon mouse
night ocean piano queen river stone table uncle voice water youth zebra`.split(/\s/);

/** Runs in the package. Plays words through the element's methods, with some mistakes. */
async function playWords(game, { words, count }) {
  const settle = () => new Promise((resolve) => setTimeout(resolve));
  const wordFor = (clue) => words[Number(/\d+/.exec(clue))];
  const faces = () => game.state.cards.map(({ face }) => face);
  const moves = {
    async 'jordle-game'() {
      game.next();
      const place = game.result.items.length;
      for (const step of [7, 3, 0]) await game.guess(words[(place + step) % words.length]);
    },
    'jordle-crossword'() {
      const { number, direction, clue } = game.state.clues.find(({ solved }) => !solved);
      game.enter(number, direction, wordFor(clue));
    },
    'jordle-word-search'() {
      const { rows, words: hidden } = game.state;
      const { word, clue } = hidden.find(({ found }) => !found);
      const letters = [...(word ?? wordFor(clue)).toUpperCase()];
      for (const [y, row] of rows.entries())
        for (const x of row.keys())
          for (const down of [-1, 0, 1])
            for (const right of [-1, 0, 1])
              if (
                letters.every(
                  (letter, step) => rows[y + down * step]?.[x + right * step]?.toUpperCase() === letter,
                )
              )
                return game.select([y, x], [y + down * 4, x + right * 4]);
    },
    'jordle-flashcards'() {
      const word = wordFor(game.state.prompt);
      if (word < 'f') game.answer([...word].reverse().join(''));
      game.answer(word);
      game.next();
    },
    async 'concentration-board'() {
      game.next();
      while (game.state.phase === 'loading') await settle();
      const clue = game.state.cards.find(({ face, matched }) => !matched && /\d/.test(face)).face;
      for (const face of [clue, wordFor(clue)]) game.pick(faces().indexOf(face) + 1);
    },
  };
  for (let left = count; left && !game.result.completed; left--) {
    await moves[game.localName]();
    await settle();
  }
  return game.result.items.length;
}

const GAMES = {
  Jordle: 'jordle-game',
  Concentration: 'concentration-board',
  Crossword: 'jordle-crossword',
  'Word search': 'jordle-word-search',
  Flashcards: 'jordle-flashcards',
};

test('five games of 25 words resume from what SCORM 1.2 holds, and nobody is asked to hand in', async (t) => {
  const code = await encodePuzzle({
    words: WORDS.map((word, place) => `${word} - clue number ${place}`).join('\n'),
    seed: 'a',
    handIn: true,
    games: [
      { game: 'jordle', mode: 'list' },
      { game: 'concentration', faceUp: true, roundSize: 5 },
      ...(['crossword', 'word-search'] as const),
      { game: 'flashcards', mode: 'type' },
    ],
  });
  const maker = await demo.openMaker(demo.url(`maker.html#${code}`));
  const lesson = await takePackage(maker, '1.2');
  let held = { cmi: {}, standing: [], marks: [] };
  const reached = {};
  for (const count of [20, 5]) {
    const { page } = await demo.visit('about:blank');
    const frame = await launch(page, '1.2', lesson, held.cmi);
    for (const [name, tag] of Object.entries(GAMES)) {
      await frame.getByRole('listitem').getByRole('button', { name }).press('Enter');
      const game = frame.locator(`${tag}:is(:state(playing), :state(between), :state(won))`);
      await game.waitFor();
      await page
        .frames()[1]
        .waitForFunction(
          ([tag, least]) => document.querySelector(tag).result.items.length >= least,
          [tag, reached[name] ?? 0],
        );
      reached[name] = await game.evaluate(playWords, { words: WORDS, count });
      await frame.locator('[slot=tools]').getByRole('button', { name: 'Menu' }).press('Enter');
    }
    await frame.getByText(`Done: ${count === 5 ? 5 : 0} of 5`).waitFor();
    assert.equal(await frame.locator('.notice, jordle-hand-in').count(), 0);
    held = await leave(page);
    t.diagnostic(`suspend_data: ${held.cmi.suspend_data.length} characters`);
  }
  assert.deepEqual([held.standing, held.marks.length], [['96', 'completed'], 125]);
});
