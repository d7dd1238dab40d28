// How soon the first flashcard shows, for a short list and a long one.
import { chromium } from 'playwright-core';
import { chromeArguments, findChrome } from '../lib/browsers.js';
import { fromRoot } from '../lib/paths.js';
import { serve } from '../lib/serve.js';
import { listOf, wordAt } from './long-list.js';
import { median } from './median.js';

const SIZES = [25, 5000];

const pageFor = (
  size,
) => `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
<script type="module" src="/jordle-flashcards.js"></script>
<script>addEventListener('flashcards-start', () => requestAnimationFrame(() => (window.shown = performance.now())))</script>
<jordle-flashcards skip-welcome word-lang="fr" src="/${size}.csv"></jordle-flashcards>`;

/** A pupil who has met every word, three times. */
function historyOf(size) {
  const days = (index) =>
    [0, 2, 13].map((day) => [
      new Date(Date.UTC(2026, 0, 1 + day + index / 20)).toJSON().slice(0, 10),
      index % 7 || day ? 3 : 1,
    ]);
  const results = Array.from({ length: size }, (_, index) => [
    `w:${wordAt(index)}`,
    Object.fromEntries(days(index)),
  ]);
  return JSON.stringify({ version: 1, results: Object.fromEntries(results), games: {} });
}

async function timeLoad(browser, url, history) {
  const page = await browser.newPage();
  if (history) await page.addInitScript((text) => (localStorage['flashcards::fr'] = text), history);
  await page.goto(url);
  const time = await (await page.waitForFunction(() => window.shown)).jsonValue();
  await page.close();
  return time;
}

export async function benchFlashcards({ rounds }) {
  const files = SIZES.flatMap((size) => [
    [`/${size}.html`, { body: pageFor(size) }],
    [`/${size}.csv`, { body: listOf(size) }],
  ]);
  const server = await serve(fromRoot('dist'), { pages: new Map(files) });
  const browser = await chromium.launch({ executablePath: findChrome(), args: chromeArguments });
  try {
    for (const hasHistory of [false, true]) {
      const times = SIZES.map(() => []);
      for (let round = 0; round < rounds; round++)
        for (const [index, size] of SIZES.entries())
          times[index].push(
            await timeLoad(browser, `${server.url}/${size}.html`, hasHistory && historyOf(size)),
          );
      const each = times.map((all, index) => `${median(all).toFixed(0)} ms with ${SIZES[index]} rows`);
      console.log(
        `The first card, ${hasHistory ? 'with' : 'without'} a history of every word: ${each.join(', ')}`,
      );
    }
  } finally {
    await browser.close();
    server.close();
  }
}
