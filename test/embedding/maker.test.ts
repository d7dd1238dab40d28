// From a list to a puzzle in pupils' hands.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import jsQR from 'jsqr';
import { decodePuzzle } from '../../src/core/index.js';
import { seededRandom } from '../../src/core/random.js';
import { button, reachPhase } from './support/jordle.js';
import { LINK, NAME, textFile, useDemo } from './support/maker.js';
import { axeFaults, PHONE } from './support/site.js';

const demo = useDemo();
const ADDRESS = 'The public address of this site';
const WEEK = "le chien - dog\nl'eau (f) - water\nun élève - a pupil\nla pomme de terre - potato";

/** Words that do not pack well. */
function noise(count) {
  const random = seededRandom('noise');
  const letter = () => String.fromCharCode(97 + Math.floor(random() * 26));
  return Array.from({ length: count }, () => Array.from({ length: 12 }, letter).join('')).join('\n');
}

const puzzleIn = (link) => decodePuzzle(new URL(link).hash.slice(1));
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Serves the built site at a public address too. */
const PUBLIC = 'https://school.example/';
const published = {
  prepare: (page) =>
    page.route(`${PUBLIC}**`, async (route) =>
      route.fulfill({
        response: await route.fetch({ url: route.request().url().replace(PUBLIC, demo.url()) }),
      }),
    ),
};

test('from an empty profile, a paste and three clicks put five games in a pupil’s hands', async () => {
  const teacher = await demo.openMaker(`${PUBLIC}maker.html`, published);
  await teacher.page.locator('#list').click();
  await teacher.pasteWithKeys(WEEK);
  await teacher.field(NAME).click();
  await teacher.page.keyboard.type('Week 3');
  await button(teacher.page, 'Copy').click();
  await teacher.page.getByText('Copied.').waitFor();

  const { page } = await demo.visit(await clipboard(teacher.page), { ...PHONE, ...published });
  await page.getByRole('heading', { name: 'Week 3' }).waitFor();
  assert.equal(await page.getByRole('listitem').count(), 5);
  await page.getByRole('button', { name: 'Jordle' }).click();
  for (const [place, word] of ['lechien', 'leau', 'uneleve', 'lapommedeterre'].entries()) {
    if (place) await button(page, 'Next word').press('Enter');
    await reachPhase(page, 'playing');
    if (word === 'leau') assert.equal(await page.locator('[part=clue]').innerText(), 'water (f)');
    await page.keyboard.type(`${word}\n`);
    await reachPhase(page, 'won');
  }
  await page.goBack();
  await page.getByText('Done: 1 of 5').waitFor();
});

test('the keyboard alone makes a link, on a phone’s width', async () => {
  const maker = await demo.openMaker(undefined, { viewport: { width: 360, height: 640 } });
  const { page } = maker;
  const { keyboard } = page;
  async function tabTo(target) {
    for (let left = 60; !(await target.and(page.locator(':focus')).count()); left--) {
      assert.ok(left, `${target} cannot be reached`);
      await keyboard.press('Tab');
    }
  }
  await tabTo(page.locator('#list'));
  await maker.pasteWithKeys('otter - Swims\nheon - Wades');
  await tabTo(maker.field('Word, row 1'));
  await keyboard.type('\nheron\nnewt');
  await keyboard.press('Tab');
  await keyboard.type('Small');
  await maker.ready();
  await tabTo(page.getByRole('checkbox', { name: 'Crossword' }));
  await keyboard.press('Space');
  await tabTo(page.getByRole('radio', { name: 'One file' }));
  for (let step = 0; step < 4; step++) await keyboard.press('ArrowRight');
  await tabTo(button(page, 'Copy'));
  await keyboard.press('Enter');
  await page.getByText('Copied.').waitFor();
  const { words, games } = await puzzleIn(await clipboard(page));
  assert.deepEqual(
    words.map(({ word, clue }) => `${word} ${clue}`),
    ['otter Swims', 'heron Wades', 'newt Small'],
  );
  assert.equal(games.length, 4);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test('choosing a game shows it with the teacher’s words', async () => {
  const maker = await demo.openMaker();
  await maker.paste('otter - Swims\nheron - Wades');
  for (const [name, tag, text] of [
    ['Flashcards', 'jordle-flashcards', 'Swims'],
    ['Concentration', 'concentration-board', 'Swims'],
    ['Word search', 'jordle-word-search', 'otter'],
    ['Crossword', 'jordle-crossword', 'Swims'],
    ['Jordle', 'jordle-game', 'Swims'],
  ]) {
    await maker.show(name);
    await maker.page.locator(`.preview ${tag}`).getByText(text).first().waitFor({ state: 'attached' });
  }
});

test('the maker is in the teacher’s language, and fits a phone in each', async () => {
  const { page } = await demo.visit(demo.url('maker.html'), { ...PHONE, locale: 'ar-EG' });
  await page.locator('#words-title + * ~ .row button').click();
  await page.locator('.table').waitFor();
  assert.equal(await page.locator('html').getAttribute('dir'), 'rtl');
  assert.deepEqual(await axeFaults(page), []);
  await page.locator('details').evaluateAll((all) => all.forEach((details) => (details.open = true)));
  const headings = new Set();
  for (const lang of ['ar', 'en', 'es', 'fr', 'pt', 'de']) {
    await page.locator('.language select').selectOption(lang);
    headings.add(await page.locator('#take-title').innerText());
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, lang);
  }
  assert.equal(headings.size, 6);
  await page.reload();
  await page.locator('html[lang=de] .table').waitFor();
});

test('every output opens again as the same puzzle, in a list of its own', async () => {
  const maker = await demo.openMaker();
  const { page } = maker;
  await maker.fill(NAME, 'Week 3');
  await maker.paste('otter - Swims, "floats"\nsea lion');
  await maker.only('Jordle');
  await maker.fill('Right', '#fefefe');
  await page.getByText('on a light page: “Right” is hard to tell from “Background”').waitFor();
  await maker.choose('Tries', '4');
  const file = await maker.takeFile();
  const texts = [await maker.take('Web page'), await maker.take('Iframe'), await maker.take(LINK)];
  const link = texts[2];
  await page.reload();
  assert.equal(await maker.take(LINK), link);

  const reopens = async (open) => {
    await maker.press('New list');
    assert.notEqual(await maker.take(LINK), link);
    await page.locator('#list').focus();
    await open();
    await page.getByText('2 rows').waitFor();
    assert.equal(await maker.take(LINK), link);
  };
  for (const text of [...texts, `Play ${link} by Friday`]) await reopens(() => maker.pasteWithKeys(text));
  await reopens(() => maker.openFile(file));
  await reopens(() => page.goto(link.replace('play.html', 'maker.html')));

  await maker.field('Open .txt, .csv or .xlsx').setInputFiles(textFile('link.txt', link.slice(0, -20)));
  await page.getByText('cut off or damaged').waitFor();
  assert.equal(await maker.take(LINK), link);
  assert.equal((await maker.lists()).length, 7);
});

test('a language without built-in words does not outlast its list', async () => {
  const maker = await demo.openMaker();
  await maker.paste('koira\nkissa');
  await maker.choose('Language of the words', 'Finnish');
  await maker.paste('');
  assert.equal(await maker.field('Language of the words').locator(':checked').textContent(), 'English');
  await reachPhase(maker.page, 'playing');
});

test('links follow the public address, and say when they cannot be handed out', async () => {
  const maker = await demo.openMaker();
  const { page } = maker;
  const warnings = () => page.locator('.take-away .warning').allInnerTexts().then(String);
  assert.ok(await page.getByRole('radio', { name: 'One file' }).isChecked());
  assert.ok((await maker.take(LINK)).startsWith(demo.url('play.html#j1-')));
  assert.match(await warnings(), /on your computer only.*Download the games as one file/s);
  await maker.fill(ADDRESS, 'not an address');
  assert.match(await warnings(), /not a web address/);
  await maker.fill(ADDRESS, 'example.org/games/maker.html');
  assert.match(await maker.take(LINK), /^https:\/\/example\.org\/games\/play\.html#j1-/);
  assert.equal(await warnings(), '');

  await maker.paste(noise(400));
  assert.match(await warnings(), /too big for a QR code.*Download the games/s);
  assert.equal(await page.locator('.qr').count(), 0);
  await maker.paste(noise(900));
  assert.match(await warnings(), /too big for a link.*Download the games/s);
  assert.equal(await page.locator('#output').count(), 0);
});

test('the QR code scans from the screen, up to the most that one holds', async () => {
  // Nothing is left to chance, so that each run has the same codes.
  const prepare = (page) =>
    page.addInitScript('let last = 1; Math.random = () => (last = (last * 48271) % 2147483647) / 2147483647');
  const maker = await demo.openMaker(undefined, { viewport: { width: 1280, height: 900 }, prepare });
  await maker.pick(LINK);
  await maker.fill(ADDRESS, 'https://teacher.example.org/jordle/');
  for (const [count, least] of [
    [30, 400],
    [230, 2700],
  ]) {
    await maker.paste(noise(count));
    const link = await maker.take(LINK);
    assert.ok(link.length > least, `${link.length}`);
    const shot = await maker.page.locator('.qr').first().screenshot();
    const { pixels, width, height } = await maker.page.evaluate(async (base64) => {
      const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
      const { width, height } = picture;
      const pen = new OffscreenCanvas(width, height).getContext('2d');
      pen.drawImage(picture, 0, 0);
      return { pixels: pen.getImageData(0, 0, width, height).data.join(), width, height };
    }, shot.toString('base64'));
    assert.equal(jsQR(Uint8ClampedArray.from(pixels.split(',')), width, height)?.data, link);
  }
  await maker.paste('otter');
  await maker.fill(NAME, 'Week 3');
  await maker.page.emulateMedia({ media: 'print' });
  assert.equal((await maker.page.locator('body').innerText()).trim(), 'Week 3');
});

test('Copy straight after a key gives the link with that key in it', async () => {
  const maker = await demo.openMaker();
  await maker.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await maker.paste('otter');
  await maker.pick(LINK);
  await button(maker.page, 'Copy').evaluate((copy) => {
    Object.assign(document.querySelector('#list'), { value: 'otters' }).dispatchEvent(new Event('input'));
    copy.click();
  });
  await maker.page.getByText('Copied.').waitFor();
  assert.deepEqual((await puzzleIn(await clipboard(maker.page))).words, ['otters']);
});

test('two lists keep their players’ statistics apart, and an edit keeps them', async () => {
  const maker = await demo.openMaker();
  const links = [];
  for (const list of ['otter\nheron', 'stoat\nshrew']) {
    await maker.press('New list');
    await maker.paste(list);
    await maker.only('Jordle');
    await maker.choose('Play the words', 'One word a day');
    await maker.choose('Tries', '1');
    links.push(await maker.take(LINK));
  }
  await maker.fill('Word, row 3', 'mouse');
  links.push(await maker.take(LINK));
  const { page } = await demo.visit(links[0]);
  const figuresAfter = async (link, word) => {
    await page.goto('about:blank');
    await page.goto(link);
    await page.locator('jordle-game').evaluate((game, word) => (word ? game.guess(word) : game.play()), word);
    await page.locator('.figures').waitFor();
    return (await page.locator('.figures dd').allInnerTexts()).join(' ');
  };
  assert.equal(await figuresAfter(links[0], 'crane'), '1 0% 0 0');
  assert.equal(await figuresAfter(links[1], 'stoat'), '1 100% 1 1');
  assert.equal(await figuresAfter(links[2], ''), '1 100% 1 1');
});
