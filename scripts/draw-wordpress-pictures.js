// Takes WordPress's pictures in docs/editors.md from the built plug-in. Run `npm run build` first.
import { addDays, dateAt } from '../lib/core/calendar.js';
import { fromRoot } from './lib/paths.js';
import { ensureWordPress } from './wordpress/packages.js';
import { startWordPress } from './wordpress/site.js';
import { launch, placeBlock, press, PuzzleScreen, visit } from './wordpress/visits.js';

const WORDS = `ferry pilot wharf cargo coast tidal chart berth depth otter mayor beach shore canal river storm
  flood yacht plank cabin crane hatch shoal swell whale coral pearl ocean inlet delta barge winch kayak shell
  spray float drift cliff trout squid prawn marsh heron north radar sonar`.split(/\s+/);
const NAME = 'Harbour Word';

// PHP's clock cannot be set, so the schedule starts with this month.
const today = dateAt(Date.now(), 'UTC');
const rows = WORDS.map((word, day) => `${addDays(`${today.slice(0, 8)}01`, day)},${word}`);

await ensureWordPress();
const site = await startWordPress();
const browser = await launch();
const page = await visit(browser, site, 'editor');
const take = (name) => page.screenshot({ path: fromRoot(`docs/guide/wordpress-${name}.png`) });

const screen = await new PuzzleScreen(page).open();
await screen.write(NAME, ['date,word', ...rows].join('\n'));
await screen.save('Publish');
await screen.maker.locator('.calendar[aria-busy=false]').waitFor();
await screen.maker.locator('jordle-game:state(playing)').getByText(NAME).waitFor();
await screen.maker
  .locator('.calendar')
  .evaluate((part) => scrollBy(0, part.getBoundingClientRect().top - 12));
await take('edit');

const preview = await placeBlock(page, 'Today’s word', NAME);
await press(preview, 'Play');
await preview.locator('jordle-game:state(playing)').evaluate(async (game) => {
  for (const word of ['slate', 'round']) await game.guess(word);
});
await take('block');
await browser.close();
site.stop();
