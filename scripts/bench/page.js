// Loading, typing and idling, beside a baseline page in the same run.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { bundle } from '../build/bundle.js';
import { chromeArguments, findChrome } from '../lib/browsers.js';
import { fromRoot } from '../lib/paths.js';
import { serve } from '../lib/serve.js';

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const CPU_SLOWDOWN = 4;
const LOADS = 41;
/** Long enough for a new window to settle, and for a page to paint before the benchmark runs code in it. */
const QUIET_MS = 700;
const TYPING_ROUNDS = 7;
/** A quick typist, and slow enough for each key to get frames of its own. */
const KEY_GAP_MS = 130;

const SUBJECTS = {
  baseline: { script: '/baseline.js', markup: '<typed-letters></typed-letters>' },
  game: { script: '/jordle-game.js', markup: '<jordle-game skip-welcome></jordle-game>' },
};

const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

async function open(browser, url, isThrottled) {
  const page = await (await browser.newContext({ viewport: { width: 360, height: 640 } })).newPage();
  const devtools = await page.context().newCDPSession(page);
  if (isThrottled) {
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  }
  await sleep(QUIET_MS);
  await page.goto(url);
  await sleep(QUIET_MS);
  return { page, devtools };
}

/**
 * The page holds nothing else, so its first contentful paint is the element's: for the game, its keyboard. The
 * largest is the game's status line, which comes with the grid and all the rest.
 */
async function paintTimes(browser, url) {
  const { page } = await open(browser, url, true);
  const times = await page.evaluate(async () => {
    const last = (type) =>
      new Promise((resolve) => {
        const observer = new PerformanceObserver((list) => resolve(list.getEntries().at(-1).startTime));
        observer.observe({ type, buffered: true });
      });
    const whole = await last('largest-contentful-paint');
    return [performance.getEntriesByName('first-contentful-paint')[0].startTime, whole];
  });
  await page.context().close();
  return times;
}

/** A page that is ready for keys, with a way to time its main thread over some action. */
async function openForTyping(browser, url) {
  const { page, devtools } = await open(browser, url, false);
  await page.waitForTimeout(1500);
  await page.evaluate(() => document.body.firstElementChild.focus());
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
      .value * 1000;
  const time = async (action) => {
    const before = await busy();
    await action();
    return (await busy()) - before;
  };
  const keys = [...'crane', ...Array(5).fill('Backspace')];
  const typeAndErase = async () => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await sleep(KEY_GAP_MS);
    }
  };
  await typeAndErase();
  return {
    perKey: async () => (await time(typeAndErase)) / keys.length,
    idle: async () => (await time(() => sleep(3000))) / 3,
  };
}

/** Takes turns between the two pages, so that a busy spell of the machine falls on both. */
async function compare(rounds, measure) {
  const results = { baseline: [], game: [] };
  for (let round = 0; round < rounds; round++) {
    for (const name of Object.keys(SUBJECTS)) results[name].push(await measure(name));
  }
  return results;
}

export async function benchPage({ only } = {}) {
  const pages = new Map([
    ['/baseline.js', { body: await bundle(fromRoot('scripts/bench/baseline-element.js'), {}) }],
  ]);
  for (const [name, { script, markup }] of Object.entries(SUBJECTS)) {
    const head = `<meta charset="utf-8"><link rel="icon" href="data:,"><script type="module" src="${script}"></script>`;
    pages.set(`/${name}.html`, {
      body: `<!doctype html><html lang="en">${head}<body style="margin:0;font-family:sans-serif">${markup}`,
    });
  }
  const server = await serve(fromRoot('dist'), { pages, gzip: true });
  const browser = await chromium.launch({ executablePath: findChrome(), args: chromeArguments });
  const url = (name) => `${server.url}/${name}.html`;
  const report = (what, results, target, figure = (result) => result) => {
    const [baseline, game] = [results.baseline, results.game].map((all) => median(all.map(figure)));
    const ratio = target ? `, ${(game / baseline).toFixed(2)} times (target ${target})` : '';
    console.log(`${what}: baseline ${baseline.toFixed(2)} ms, game ${game.toFixed(2)} ms${ratio}`);
  };
  try {
    if (only !== 'keys') {
      const loads = await compare(LOADS, (name) => paintTimes(browser, url(name)));
      report('First paint, with the keyboard, on slow 4G', loads, 1.25, ([first]) => first);
      report('The whole screen', loads, undefined, ([, whole]) => whole);
    }
    if (only === 'paint') return;
    const typing = {
      baseline: await openForTyping(browser, url('baseline')),
      game: await openForTyping(browser, url('game')),
    };
    report('Main thread for a key', await compare(TYPING_ROUNDS, (name) => typing[name].perKey()), 1.5);
    report('Main thread for an idle second', await compare(1, (name) => typing[name].idle()));
  } finally {
    await browser.close();
    server.close();
  }
}
