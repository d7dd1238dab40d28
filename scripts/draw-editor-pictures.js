// Takes the maker's pictures in docs/editors.md from the built site. Run `npm run build` first.
import { addDays } from '../lib/core/calendar.js';
import { openSite } from './lib/pictures.js';

const WORDS =
  'ferry pilot wharf cargo buoy tidal chart berth depth otter mayor vote ballot - canal fery river - - bridge cargo storm flood relief market'.split(
    ' ',
  );
const STORY = 'Otters are back in the harbour after 40 years,https://news.example/otters';
const rows = WORDS.flatMap((word, day) =>
  word === '-' ? [] : `${addDays('2027-03-01', day)},${word},${word === 'otter' ? STORY : ','}`,
);
const drawing = (box, shapes) => ({
  name: 'drawing.svg',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${box}">${shapes}</svg>`),
});
const wave = (y, color) => `<path d="M0 ${y}q15-9 30 0t30 0 30 0V120H0z" fill="${color}"/>`;
const SEA = drawing(
  '90 120',
  `<path d="M0 0h90v120H0z" fill="#fde3b8"/><circle cx="64" cy="24" r="11" fill="#f59e42"/>${wave(74, '#7cc4d6')}${wave(90, '#3a8fb0')}${wave(106, '#1d5c85')}`,
);
const BOAT = drawing(
  '40 40',
  '<rect width="40" height="40" rx="9" fill="#1d5c85"/><path d="M21 7v18H10zM23 12l7 13h-7zM8 27h24l-4 6H12z" fill="#fff"/>',
);

const { page, take, scrollTo, close } = await openSite('https://news.example');
await page.clock.setFixedTime('2027-03-10T12:00Z');
await page.goto('https://news.example/maker.html');
await page.locator('#list').fill(['date,word,note,link', ...rows].join('\n'));
await page.locator('#name').fill('Harbour Word');
await page.locator('.calendar[aria-busy=false]').waitFor();
await page.locator('jordle-game:state(playing)').getByText('Harbour Word').waitFor();
await page.setViewportSize({ width: 1280, height: 980 });
await scrollTo('.calendar');
await take('calendar');

await page.getByText('Logo, welcome picture').click();
await page.locator('#logo input').setInputFiles(BOAT);
await page.locator('#welcomeImage input').setInputFiles(SEA);
await page.locator('#shareLink').fill('https://news.example/word');
await page.locator('#welcomeImage img').waitFor();
await page.locator('.take-away[aria-busy=false]').waitFor();
await page.setViewportSize({ width: 1280, height: 770 });
await scrollTo('section:has(#games-title)');
await take('branding');

await page.getByRole('radio', { name: 'Iframe' }).check();
const [, link] = /src="(.*?)"/.exec(await page.locator('#output').inputValue());
await page.setViewportSize({ width: 360, height: 720 });
await page.goto(link);
await page.getByRole('button', { name: 'Play', exact: true }).click();
await page.locator('jordle-game:state(playing)').evaluate(async (game) => {
  for (const word of ['crane', 'tower', 'otter']) await game.guess(word);
});
await page.getByRole('link', { name: /news\.example/ }).waitFor();
await take('story');
await close();
