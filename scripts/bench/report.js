// How long the class report takes to read a file of links, and to open again.
import { chromium } from 'playwright-core';
import { encodeResult } from '../../lib/core/results/result-code.js';
import { chromeArguments, findChrome } from '../lib/browsers.js';
import { fromRoot } from '../lib/paths.js';
import { serve } from '../lib/serve.js';
import { median } from './median.js';

const CLASS_SIZES = [150, 1500];
const WORDS = 50;

async function linkOf(pupil) {
  const items = Array.from({ length: WORDS }, (_, place) => {
    const luck = (pupil * 31 + place * 17 + pupil * place) % 10;
    const wrong = luck < 3 ? [`le mot ${place}${'aes'[luck]}`] : [];
    return {
      word: `le mot ${place}`,
      clue: `word ${place}`,
      correct: luck > 1,
      attempts: 1,
      hints: 0,
      wrong,
    };
  });
  const score = items.filter(({ correct }) => correct).length;
  const result = {
    game: 'crossword',
    heading: 'Week 3',
    completed: true,
    score,
    total: WORDS,
    milliseconds: 1e5,
    items,
  };
  return `https://school.example/report.html#${await encodeResult({ name: `Pupil ${pupil}`, result })}`;
}

/** Until the frame that shows the table. */
async function time(page, act) {
  const start = performance.now();
  await act();
  await page.waitForFunction(() => document.querySelector('#report[aria-busy=false] .marks'));
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  return performance.now() - start;
}

async function measure(browser, url, buffer) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(url);
  const input = page.getByLabel('Open files');
  await input.waitFor({ state: 'attached' });
  const open = await time(page, () =>
    input.setInputFiles({ name: 'links.txt', mimeType: 'text/plain', buffer }),
  );
  const reload = await time(page, () => page.reload());
  await page.close();
  return { open, reload };
}

export async function benchReport({ rounds }) {
  const server = await serve(fromRoot('site'));
  const browser = await chromium.launch({ executablePath: findChrome(), args: chromeArguments });
  try {
    for (const size of CLASS_SIZES) {
      const links = [];
      for (let pupil = 0; pupil < size; pupil++) links.push(await linkOf(pupil));
      const runs = [];
      for (let round = 0; round < rounds; round++)
        runs.push(await measure(browser, `${server.url}/report.html`, Buffer.from(links.join('\n'))));
      const each = ['open', 'reload'].map(
        (name) => `${name} ${median(runs.map((run) => run[name])).toFixed(0)} ms`,
      );
      console.log(`The report with ${size} pupils by ${WORDS} words: ${each.join(', ')}`);
    }
  } finally {
    await browser.close();
    server.close();
  }
}
