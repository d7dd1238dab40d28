// What a guess costs with one stored result, and with many.
import { chromium } from 'playwright-core';
import { chromeArguments, findChrome } from '../lib/browsers.js';
import { fromRoot } from '../lib/paths.js';
import { serve } from '../lib/serve.js';
import { median } from './median.js';

/** 500 results are just short of moving to the spare key, which makes them the dearest to write. */
const SIZES = [1, 500, 50_000];
const TARGET = 2;

const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
<script type="module" src="/jordle-game.js"></script>
<jordle-game skip-welcome answer="crane" storage-key="bench"></jordle-game>`;

function store(size) {
  const results = {};
  for (let index = 0; index < size; index++)
    results[index.toString(36)] = { at: 1.7e12 + index, won: index % 7 > 0, guesses: 1 + (index % 6) };
  localStorage['jordle:bench'] = JSON.stringify({ version: 1, results, games: {} });
}

/** Gives a function that plays one game, and gives the main thread's time for a miss and for the win. */
async function openGame(browser, url, size) {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  await page.addInitScript(store, size);
  await page.goto(url);
  const game = page.locator('jordle-game');
  await page.locator('jordle-game:state(playing)').waitFor();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
      .value * 1000;
  const handle = await game.elementHandle();
  const time = async (word) => {
    const before = await busy();
    await handle.evaluate((element, text) => element.guess(text), word);
    await page.waitForTimeout(100);
    return (await busy()) - before;
  };
  return async () => {
    const times = [await time('moist'), await time('crane')];
    const played = Number(await page.locator('.figures dd').first().textContent());
    if (played <= size) throw new Error(`The game counted ${played} results, after a win on top of ${size}.`);
    await handle.evaluate((element) => element.restart());
    await page.waitForTimeout(100);
    return times;
  };
}

export async function benchHistory({ rounds }) {
  const server = await serve(fromRoot('dist'), { pages: new Map([['/', { body: PAGE }]]) });
  const browser = await chromium.launch({ executablePath: findChrome(), args: chromeArguments });
  try {
    const games = await Promise.all(SIZES.map((size) => openGame(browser, server.url, size)));
    const times = SIZES.map(() => []);
    for (let round = 0; round < rounds; round++)
      for (const [index, play] of games.entries()) times[index].push(await play());
    for (const [column, what] of ['A miss', 'A win'].entries()) {
      const medians = times.map((all) => median(all.map((pair) => pair[column])));
      const ratio = medians.at(-1) / medians[0];
      const each = medians.map((time, index) => `${time.toFixed(1)} ms with ${SIZES[index]}`).join(', ');
      console.log(
        `${what}: ${each}; ${ratio.toFixed(2)} times, ${ratio > TARGET ? 'MISSED' : 'ok'} (at most ${TARGET})`,
      );
    }
  } finally {
    await browser.close();
    server.close();
  }
}
