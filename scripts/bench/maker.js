// How the maker's table keeps up with a long list.
import { chromium } from 'playwright-core';
import { chromeArguments, findChrome } from '../lib/browsers.js';
import { fromRoot } from '../lib/paths.js';
import { serve } from '../lib/serve.js';
import { listOf } from './long-list.js';
import { median } from './median.js';

const SIZES = [25, 10_000, 40_000];

const settled = (page) => page.locator('#maker:has(.table) .take-away[aria-busy=false]').waitFor();

async function timeUntilSettled(page, act) {
  const start = performance.now();
  await act();
  await settled(page);
  return performance.now() - start;
}

/** From a key in a cell to the frame that shows it. */
const timeKey = (page) =>
  page.getByLabel('Clue, row 2', { exact: true }).evaluate(async (cell) => {
    const start = performance.now();
    cell.focus();
    document.execCommand('insertText', false, 'x');
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  });

async function measure(browser, url, size) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(url);
  const file = { name: 'list.csv', mimeType: 'text/csv', buffer: Buffer.from(listOf(size)) };
  const input = page.getByLabel('Open .txt');
  await input.waitFor({ state: 'attached' });
  const open = await timeUntilSettled(page, () => input.setInputFiles(file));
  const key = await timeKey(page);
  const check = await timeUntilSettled(page, () => null);
  const reload = await timeUntilSettled(page, () => page.reload());
  await page.close();
  return { open, key, check, reload };
}

export async function benchMaker({ rounds }) {
  const server = await serve(fromRoot('site'));
  const browser = await chromium.launch({ executablePath: findChrome(), args: chromeArguments });
  try {
    for (const size of SIZES) {
      const runs = [];
      for (let round = 0; round < rounds; round++)
        runs.push(await measure(browser, `${server.url}/maker.html`, size));
      const each = Object.keys(runs[0]).map(
        (name) => `${name} ${median(runs.map((run) => run[name])).toFixed(0)} ms`,
      );
      console.log(`The maker with ${size} rows: ${each.join(', ')}`);
    }
  } finally {
    await browser.close();
    server.close();
  }
}
