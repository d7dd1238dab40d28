// Each game's result, and handing it in, with the built files.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { decodeResult, encodePuzzle } from '../../src/core/index.js';
import { part, reach } from './support/hosts.js';
import { button } from './support/jordle.js';
import { useDemo } from './support/maker.js';
import { axeFaults, PHONE } from './support/site.js';

const demo = useDemo();
const LIST = 'otter - Swims\nheron - Wades';
const item = (word, more) => ({
  word,
  clue: { otter: 'Swims', heron: 'Wades' }[word],
  correct: true,
  attempts: 1,
  hints: 0,
  wrong: [],
  ...more,
});
const call = (game, method, ...given) =>
  game.evaluate((element, [method, given]) => element[method](...given), [method, given]);
const read = (game, name) => game.evaluate((element, name) => element[name], name);

async function enterClue(game, clue, text) {
  const { number, direction } = (await read(game, 'state')).clues.find((other) => other.clue === clue);
  await call(game, 'enter', number, direction, text);
}

async function pickCards(game, ...faces) {
  const { cards } = await read(game, 'state');
  for (const face of faces) await call(game, 'pick', cards.findIndex((card) => card.face === face) + 1);
}

// Each plays "otter" in `half`, and "heron" in `rest`.
const GAMES = {
  jordle: {
    markup: `<jordle-game mode="list" max-guesses="2" words="${LIST}"`,
    async half(game) {
      for (const word of ['other', 'otter']) await call(game, 'guess', word);
      await call(game, 'next');
      await call(game, 'guess', 'crane');
    },
    rest: (game) => call(game, 'guess', 'stork'),
    items: [
      item('otter', { attempts: 2, wrong: ['other'] }),
      item('heron', { correct: false, attempts: 2, wrong: ['crane', 'stork'] }),
    ],
  },
  concentration: {
    markup: `<concentration-board face-up pairs="${LIST}"`,
    half: (game) => pickCards(game, 'otter', 'Wades', 'otter', 'Swims'),
    rest: (game) => pickCards(game, 'heron', 'Wades'),
    items: [
      item('otter', { attempts: 2, wrong: ['Wades'] }),
      item('heron', { attempts: 2, wrong: ['otter'] }),
    ],
  },
  crossword: {
    markup: `<jordle-crossword words="${LIST}"`,
    async half(game) {
      for (const text of ['ottor', 'otter']) await enterClue(game, 'Swims', text);
    },
    async rest(game) {
      await part(game, 'list-clue')
        .filter({ hasText: 'Wades' })
        .evaluate((clue) => clue.click());
      await part(game, 'check-button').click();
      await game.getByRole('dialog').getByRole('button', { name: /word/i }).last().click();
    },
    items: [item('otter', { attempts: 2, wrong: ['ottor'] }), item('heron', { correct: false, hints: 4 })],
  },
  'word-search': {
    markup: `<jordle-word-search words="${LIST}"`,
    async half(game) {
      for (let hint = 0; hint < 2; hint++) await part(game, 'hint-button').press('Enter');
    },
    async rest(game) {
      const { rows } = await read(game, 'state');
      const cells = rows.flatMap((line, row) =>
        line.map((letter, column) => ({ letter, at: [row, column] })),
      );
      const [starts, ends] = ['h', 'n'].map((end) =>
        cells.filter(({ letter }) => letter.toLowerCase() === end),
      );
      for (const from of starts) for (const to of ends) await call(game, 'select', from.at, to.at);
    },
    items: [item('otter', { correct: false, hints: 2 }), item('heron')],
  },
  flashcards: {
    markup: `<jordle-flashcards mode="type" words="${LIST}"`,
    async half(game) {
      await call(game, 'answer', 'otter');
      await call(game, 'next');
    },
    async rest(game) {
      await call(game, 'answer', 'stork');
      while ((await read(game, 'state')).phase === 'playing') {
        await call(game, 'answer', 'heron');
        await call(game, 'next');
      }
    },
    items: [item('otter'), item('heron', { correct: false, wrong: ['stork'] })],
  },
};

const byWord = ({ items }) => [...items].sort((a, b) => b.word.localeCompare(a.word));

for (const [name, { markup, half, rest, items }] of Object.entries(GAMES))
  test(`${name}: the result has no unseen word, survives reloads, and is sent once`, async () => {
    const { page } = await demo.host.open(
      `${markup} id="game" heading="River" skip-welcome></${/[\w-]+/.exec(markup)}>`,
      {
        reducedMotion: 'reduce',
        head: `<script>sent = []; addEventListener('jordle-result', ({ detail }) => sent.push(detail))</script>`,
      },
    );
    const game = page.locator('#game');
    async function survivesReload() {
      const before = await read(game, 'result');
      await page.reload();
      await page.waitForFunction(() =>
        /playing|won|lost|done/.test(document.querySelector('#game').state?.phase),
      );
      const after = await read(game, 'result');
      // A grid's clock runs on until the page is left.
      assert.ok(
        before.completed
          ? after.milliseconds === before.milliseconds
          : after.milliseconds >= before.milliseconds,
      );
      assert.deepEqual({ ...after, milliseconds: before.milliseconds }, before);
      return before;
    }
    await reach(game, 'playing');
    await half(game);
    const middle = await survivesReload();
    assert.deepEqual([middle.completed, middle.total, middle.items], [false, 2, items.slice(0, 1)]);
    assert.doesNotMatch(JSON.stringify(middle), /heron/);

    await rest(game);
    await page.waitForFunction('sent.length');
    const sent = await page.evaluate('sent');
    const { milliseconds, ...end } = await survivesReload();
    assert.deepEqual(sent, [{ ...end, milliseconds }]);
    assert.ok(milliseconds > 0);
    assert.deepEqual(
      { ...end, items: byWord(end) },
      {
        game: name,
        heading: 'River',
        completed: true,
        score: items.filter(({ correct }) => correct).length,
        total: 2,
        items,
      },
    );
    assert.deepEqual(await page.evaluate('sent'), []);
  });

test('a wrong guess at a phrase has its spaces', async () => {
  const { page } = await demo.host.open(
    '<jordle-game answer="le café" word-lang="fr" max-guesses="1" skip-welcome></jordle-game>',
  );
  const game = page.locator('jordle-game');
  await call(game, 'guess', 'lacafe');
  assert.deepEqual((await read(game, 'result')).items[0].wrong, ['la cafe']);
});

test('a game of built-in words sends its result too', async () => {
  const { page } = await demo.host.open('<jordle-game max-guesses="1" seed="a" skip-welcome></jordle-game>');
  const { before, sent } = await page.locator('jordle-game').evaluate(async (game) => {
    const before = game.result;
    const sent = new Promise((resolve) =>
      game.addEventListener('jordle-result', ({ detail }) => resolve(detail)),
    );
    await game.guess('aahed');
    game.restart();
    return { before, sent: await sent };
  });
  assert.deepEqual(
    [before.total, before.items, sent.completed, sent.items[0].wrong],
    [1, [], true, ['aahed']],
  );
});

async function handIn(page, name) {
  await page.getByLabel('Your name').and(page.locator(':focus')).waitFor();
  await page.keyboard.type(`${name}\n`);
  return page.getByLabel('Give this link to your teacher').inputValue();
}

test('a pupil hands in, unfinished and at the end, and the name goes nowhere else', async () => {
  const NAME = '<b>=Zoë';
  const code = await encodePuzzle({
    game: 'jordle',
    mode: 'list',
    words: LIST,
    handIn: true,
    skipWelcome: true,
  });
  const { page, requests } = await demo.visit(demo.url(`play.html#${code}`), PHONE);
  const game = page.locator('jordle-game');
  await reach(game, 'playing');
  await page.keyboard.type('otter\n');
  await page.evaluate(`heard = ''; addEventListener('input', ({ data }) => (heard += data))`);
  await button(page, 'Hand in').click();
  await page.getByText('Not finished').waitFor();
  assert.deepEqual(await axeFaults(page), []);
  const first = await decodeResult(await handIn(page, NAME));
  assert.deepEqual([first.name, first.result.completed, first.result.score], [NAME, false, 1]);
  await page.keyboard.press('Escape');

  await button(page, 'Next word').press('Enter');
  await page.keyboard.type('heron\n');
  const link = await handIn(page, NAME);
  assert.ok(link.startsWith(demo.url('report.html#r1-')));
  assert.deepEqual((await decodeResult(link)).result, await read(game, 'result'));
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  assert.deepEqual(await axeFaults(page), []);
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save as a file').click()]);
  assert.deepEqual(
    [file.suggestedFilename(), readFileSync(await file.path(), 'utf8')],
    ['b-Zoë.txt', `${link}\n`],
  );
  const elsewhere = await page.evaluate(
    'JSON.stringify([heard, localStorage, sessionStorage, location.href])',
  );
  assert.doesNotMatch(elsewhere + requests, /Zo(ë|%C3)|r1-e/);
});

test('the maker’s file hands in every game that was played, to the published report', async () => {
  const maker = await demo.openMaker();
  await maker.paste(LIST);
  await maker.field('Pupils hand in their results').check();
  await maker.pick('Link and QR code');
  await maker.fill('The public address of this site', 'example.org/games');
  const { page } = await demo.visit(pathToFileURL(await maker.takeFile()).href, PHONE);
  await page.getByRole('button', { name: 'Crossword' }).press('Enter');
  const crossword = page.locator('jordle-crossword');
  await reach(crossword, 'playing');
  await enterClue(crossword, 'Swims', 'otter');
  await page.reload();
  await reach(crossword, 'playing');
  await page.goBack();
  await page.getByRole('button', { name: 'Flashcards' }).press('Enter');
  await reach(page.locator('jordle-flashcards'), 'playing');
  await page.goBack();
  await page.getByRole('button', { name: 'Jordle' }).press('Enter');
  await reach(page.locator('jordle-game'), 'playing');
  await GAMES.jordle.half(page.locator('jordle-game'));
  await call(page.locator('jordle-game'), 'guess', 'heron');
  await page.locator('[slot=finish]').getByRole('button', { name: 'Hand in' }).waitFor();
  await page.goBack();
  await page.getByText('Done: 1 of 5').waitFor();
  await button(page, 'Hand in').click();
  const link = await handIn(page, 'Ada');
  assert.ok(link.startsWith('https://example.org/games/report.html#r1-'));
  assert.deepEqual(
    (await decodeResult(link)).results.map(({ game, completed, score }) => [game, completed, score]),
    [
      ['crossword', false, 1],
      ['jordle', true, 2],
    ],
  );
});

test('three pupils go from the maker’s link to the figures of the class report', async () => {
  const teacher = await demo.openMaker();
  await teacher.paste(LIST);
  await teacher.only('Jordle');
  await teacher.choose('Tries', '2');
  await teacher.field('Pupils hand in their results').check();
  const homework = await teacher.take('Link and QR code');
  const thread = [];
  for (const [name, words] of Object.entries({
    Ana: [['otter'], ['heron']],
    '=Ben <i id=x>': [['otter'], ['haron', 'heran']],
    Cy: [
      ['other', 'otter'],
      ['haron', 'herin'],
    ],
  })) {
    const { page } = await demo.visit(homework, PHONE);
    for (const [place, guesses] of words.entries()) {
      await button(page, place ? 'Next word' : 'Play').press('Enter');
      await reach(page.locator('jordle-game'), 'playing');
      await page.keyboard.type(guesses.map((guess) => `${guess}\n`).join(''));
    }
    thread.push(`Here it is, Miss: ${await handIn(page, name)}.`);
  }

  const { page } = teacher;
  await page.getByRole('link', { name: 'Class report' }).click();
  await page.getByLabel('Paste any text').fill(thread.join('\n'));
  await button(page, 'Add').click();
  await page.getByLabel('Class list').fill('Ana\nCy\nDee');
  assert.deepEqual(await page.locator('.marks tbody button').allInnerTexts(), ['=Ben <i id=x>', 'Ana', 'Cy']);
  assert.deepEqual((await page.locator('.figures dd').allInnerTexts()).slice(0, 3), [
    '2 / 3',
    '67%',
    '3 / 3',
  ]);
  assert.deepEqual(await page.locator('.missing li').allInnerTexts(), ['Dee']);
  assert.match(await page.locator('main').innerText(), /haron\D*2/);
  assert.equal(await page.locator('#x').count(), 0);
});
