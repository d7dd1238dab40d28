// Takes the pictures of docs/teachers.md from the built site. Run `npm run build` first.
import { encodeResult } from '../lib/core/index.js';
import { fromRoot } from './lib/paths.js';
import { openSite } from './lib/pictures.js';

const SITE = 'https://school.example';
const LISTS = {
  'Week 1: At school': 'le cahier - exercise book\nun élève - a pupil\nla règle - ruler\nle stylo - pen',
  'Week 2: Animals':
    'le chien - dog\nle chat - cat\nl’oiseau (m) - bird\nle lapin - rabbit\nle cheval - horse',
  'Week 3: Food':
    'le fromage - cheese\nl’eau (f) - water\nla pomme de terre - potato\nle gâteau - cake\nla fraise - strawberry\nle pain - bread\nle poulet - chicken\nla crème - cream',
};

const SLIPS = { 'le gâteau': 'le gato', 'la fraise': 'la frase', 'le poulet': 'le poulé' };

function madeUpHandIn(letter, pupil) {
  const [heading, text] = Object.entries(LISTS).at(-1);
  const items = text.split('\n').map((line, place) => {
    const [word, clue] = line.replace(' (f)', '').split(' - ');
    const wrong = SLIPS[word] && (pupil + 1) % place > 1 ? [SLIPS[word]] : [];
    return { word, clue, correct: !wrong.length, attempts: 1, hints: 0, wrong };
  });
  const score = items.filter(({ correct }) => correct).length;
  const result = {
    game: 'flashcards',
    heading,
    completed: true,
    score,
    total: items.length,
    milliseconds: 150_000 + pupil * 17_000,
    items,
  };
  return encodeResult({ name: `Pupil ${letter}`, result });
}

const { page, take, scrollTo, close } = await openSite(SITE);
const press = (name) => page.getByRole('button', { name }).first().click();

await page.goto(`${SITE}/maker.html`);
for (const [name, text] of Object.entries(LISTS)) {
  await press('New list');
  await page.locator('#list').fill(text);
  await page.locator('#name').fill(name);
  await page.getByLabel('Language of the words').selectOption('fr');
  await page.locator('[aria-busy=false]').waitFor();
}
await page.getByLabel('Pupils hand in').check();
await page.locator('jordle-flashcards:state(playing)').waitFor();
await scrollTo('section:has(#words-title)');
await take('words');

await page.setViewportSize({ width: 1280, height: 690 });
await press(/^Crossword/);
await page.locator('jordle-crossword:state(playing)').waitFor();
await scrollTo('section:has(#games-title)');
await take('games');
await take('link', page.locator('.take-away'));
const link = await page.locator('#output').inputValue();
await page.getByRole('radio', { name: 'Worksheets' }).check();
await page.locator('.crossword-grid').first().waitFor();
await page.setViewportSize({ width: 1280, height: 1800 });
await take('worksheet', page.locator('.sheet').first());
await page.setViewportSize({ width: 1280, height: 720 });
await press('My lists');
await take('library', page.locator('.library'));

await page.goto(link.replace('#', '?projector#'));
await press('Play');
await take('quiz');
await page.setViewportSize({ width: 360, height: 680 });
await page.goto(link);
await press(/^Jordle/);
await page.locator('jordle-game:state(playing)').evaluate((game) => game.guess('le fromage'));
await page.goBack();
await page.getByText('Started').waitFor();
await take('menu');
await press('Hand in');
await page.keyboard.type('Pupil A\n');
await page.getByRole('img', { name: 'QR code' }).waitFor();
await take('hand-in');

await page.setViewportSize({ width: 1280, height: 1100 });
await page.goto(`${SITE}/report.html`);
await page.getByLabel('Paste any text').fill((await Promise.all([...'ABCDEF'].map(madeUpHandIn))).join('\n'));
await page.getByRole('button', { name: 'Add', exact: true }).click();
await page.locator('.marks').waitFor();
await page.screenshot({ path: fromRoot('docs/guide/report.png'), fullPage: true });
await close();
