import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { TRANSLATIONS } from '../../src/platform/generated/languages.js';
import { button, enter, reachPhase } from './support/jordle.js';
import { NAME, onDisk, useDemo, winBoard, winWord } from './support/maker.js';

const demo = useDemo();

const HEADING = `"A" </script><i id=x>'s &amp;`;
const CLUE = `</script><i id=x> "it's" <!--`;

const GAMES = {
  Jordle: {
    list: `ox\t${CLUE}`,
    async win(scope) {
      await winWord(scope, 'ox');
      await scope.getByText(CLUE).first().waitFor();
    },
  },
  Concentration: {
    list: `ox\t${CLUE}\nchat\tcat`,
    win: (scope) =>
      winBoard(scope, [
        ['ox', CLUE],
        ['chat', 'cat'],
      ]),
  },
};

const fetched = (requests) => requests.filter((url) => !url.startsWith('data:'));

for (const [name, { list, win }] of Object.entries(GAMES)) {
  test(`${name}: a pasted list is won by every way, and its text stays text`, async () => {
    const maker = await demo.openMaker();
    await maker.fill(NAME, HEADING);
    await maker.paste(list);
    await maker.only(name);
    const link = await maker.take('Link and QR code');
    const iframe = await maker.take('Iframe');
    const snippet = await maker.take('Web page');
    const snippetForFile = await maker.take('Puzzle in a file');
    const codeFile = readFileSync(await maker.download('Download puzzle.txt'));
    const file = pathToFileURL(await maker.takeFile()).href;

    assert.equal(await maker.page.locator('#x').count(), 0);

    // One tab for all, which forgets each game before the next.
    const { page, requests } = await demo.visit('about:blank');
    const play = async (address, scope = page) => {
      requests.length = 0;
      await page.goto(address);
      await win(scope);
      await scope.getByRole('heading', { name: HEADING, level: 2 }).waitFor();
      assert.equal(await scope.locator('#x').count(), 0);
    };
    await page.addInitScript('try { localStorage.clear() } catch {}');
    const hostPage = (body) =>
      demo.host.publish('/school/page.html', `<!doctype html><meta charset="utf-8">${body}`);

    await play(link);
    assert.equal(await page.title(), HEADING);
    await play(hostPage(snippet));
    demo.host.publish('/school/puzzle.txt', codeFile);
    await play(hostPage(snippetForFile));
    await play(hostPage(iframe), page.frameLocator('iframe'));
    assert.equal(await page.locator('iframe').getAttribute('title'), HEADING);
    await play(file);
    assert.equal(await page.title(), HEADING);
    assert.deepEqual(fetched(requests), [file]);
  });
}

test('from a folder, the maker, its link and its file have the Spanish texts and dictionary', async () => {
  const maker = await demo.openMaker(onDisk('maker.html'));
  await maker.choose('Language of the buttons', 'Spanish');
  await maker.paste('señor - Un caballero');
  await maker.only('Jordle');
  await maker.choose('Guesses must be real words', 'Yes');
  await maker.choose('Hints in a game', '1');
  await maker.page.getByText('¡Intenta adivinar la palabra!').first().waitFor();
  const link = await maker.take('Link and QR code');
  await maker.page.getByText('works on your computer only').waitFor();
  const file = pathToFileURL(await maker.takeFile()).href;
  assert.deepEqual(maker.warnings, []);

  for (const address of [link, file]) {
    const { page, requests, warnings } = await demo.visit(address);
    await button(page, 'Jugar').click();
    await reachPhase(page, 'playing');
    const guess = (word) =>
      page
        .locator('jordle-game')
        .evaluate((game, word) => game.guess(word).catch(({ reason }) => reason), word);
    assert.equal(await guess('zzzzz'), 'dictionary');
    assert.equal(await guess('perro'), 'igyiy');
    await page.locator('[part~=hint-button]').click();
    assert.equal(await guess('señor'), 'ggggg');
    assert.deepEqual(warnings, []);
    if (address === file) assert.deepEqual(fetched(requests), [file]);
  }
});

test('the maker offers every translation, and its file carries only the one chosen', async () => {
  const maker = await demo.openMaker();
  assert.equal(
    await maker.field('Language of the buttons').locator('option').count(),
    TRANSLATIONS.length + 1,
  );
  await maker.choose('Language of the buttons', 'Welsh');
  await maker.page.getByText('Rho gynnig ar air!').first().waitFor();
  const path = await maker.takeFile();
  assert.doesNotMatch(readFileSync(path, 'utf8'), /Jugar/);
  const { page, requests } = await demo.visit(pathToFileURL(path).href);
  await button(page, 'Chwarae').click();
  await reachPhase(page, 'playing');
  assert.deepEqual(fetched(requests), [pathToFileURL(path).href]);
});

test('a file with built-in Dutch words names their licence, and plays and coaches with no network', async () => {
  const maker = await demo.openMaker();
  await maker.paste('');
  await maker.choose('Language of the words', 'Dutch');
  await maker.choose('Hints in a game', '1');
  const path = await maker.takeFile();
  assert.deepEqual(readFileSync(path, 'utf8').match(/are under [\w.-]+/g), ['are under BSD-3-Clause']);
  const { page, requests, warnings } = await demo.visit(pathToFileURL(path).href);
  await button(page, 'Play').click();
  await reachPhase(page, 'playing');
  await page.locator('[part~=hint-button]').click();
  await page.getByText('Try KARET').first().waitFor();
  assert.match(await page.locator('jordle-game').evaluate((game) => game.guess('ijzers')), /^[gyi]{5}$/);
  assert.deepEqual(warnings, []);
  assert.deepEqual(fetched(requests), [pathToFileURL(path).href]);
});

test('a picture is scaled down, and plays from the file in Arabic', async () => {
  const maker = await demo.openMaker();
  await maker.only('Concentration');
  await maker.choose('Language of the buttons', 'Arabic');
  await maker.paste('قطة - cat\nكلب - dog');
  const buffer = await maker.page.screenshot();
  await maker
    .field('Add a picture to row 1')
    .setInputFiles({ name: 'cat.png', mimeType: 'image/png', buffer });
  const size = await maker.page
    .locator('.medium img')
    .evaluate((image) => image.decode().then(() => [image.naturalWidth, image.naturalHeight]));
  assert.deepEqual(size, [320, 180]);
  const file = pathToFileURL(await maker.takeFile()).href;

  const { page, requests } = await demo.visit(file);
  await winBoard(page, [
    ['قطة', 'picture of cat'],
    ['كلب', 'dog'],
  ]);
  assert.deepEqual(fetched(requests), [file]);
});

test('a daily list starts today, and its file plays the next word tomorrow', async () => {
  const on = (time) => ({ timezoneId: 'UTC', prepare: (page) => page.clock.setFixedTime(time) });
  const maker = await demo.openMaker(undefined, on('2027-03-01T12:00Z'));
  await maker.paste('otter\nbadger');
  await maker.only('Jordle');
  await maker.choose('Play the words', 'One word a day');
  assert.equal(await maker.field('Day of the first puzzle').inputValue(), '2027-03-01');
  await maker.page.getByText(/Last word: Tue,? (2 Mar|Mar 2,) 2027. Then the list starts again/).waitFor();
  const file = pathToFileURL(await maker.takeFile()).href;

  const { page, requests } = await demo.visit(file, on('2027-03-02T12:00Z'));
  await button(page, 'Play').click();
  await reachPhase(page, 'playing');
  await enter(page, 'planet', 'badger');
  await reachPhase(page, 'won');
  assert.deepEqual(fetched(requests), [file]);
});
