// Loading, typing and idling: this checkout beside another commit, in the same run.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { chromeArguments, findChrome } from '../lib/browsers.js';
import { fromRoot } from '../lib/paths.js';
import { serve } from '../lib/serve.js';
import { buildCommit } from './other-commit.js';
import { watchLoad } from './watch-load.js';
import { median } from './median.js';

/** The most that this checkout may take, as a multiple of the other commit's time. */
const TARGET = 1.1;
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const CPU_SLOWDOWN = 4;
/** Long enough for a new window, or a game that has just loaded, to settle. */
const QUIET_MS = 700;
/** A quick typist, and slow enough for each key to get frames of its own. */
const KEY_GAP_MS = 130;
const IDLE_SECONDS = 3;

const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
<script type="module" src="/jordle-game.js"></script>
<body style="margin:0;font-family:sans-serif"><jordle-game skip-welcome></jordle-game>`;

/** A phone-sized page with an empty cache and empty storage. */
async function newPage(browser) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  return { page, devtools: await page.context().newCDPSession(page) };
}

async function timeLoad(browser, url) {
  const { page, devtools } = await newPage(browser);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(watchLoad);
  await sleep(QUIET_MS);
  // The page reports by itself, since asking it would take time from the thread that is being timed.
  const logged = page
    .waitForEvent('console', (message) => message.type() === 'info')
    .catch((cause) => {
      throw new Error('A game did not show its grid and keys, or did not score a guess.', { cause });
    });
  const [message] = await Promise.all([logged, page.goto(url)]);
  await page.close();
  return JSON.parse(message.text());
}

/** A page that is ready for keys, with ways to time its main thread. */
async function openForTyping(browser, url) {
  const { page, devtools } = await newPage(browser);
  await page.goto(url);
  const game = page.locator('jordle-game:state(playing)');
  await game.evaluate((element) => element.focus());
  await sleep(QUIET_MS);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')
      .value * 1000;
  const time = async (action) => {
    const before = await busy();
    await action();
    return (await busy()) - before;
  };
  const press = async (keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await sleep(KEY_GAP_MS);
    }
  };
  const letters = [...'crane'];
  const erasers = letters.map(() => 'Backspace');

  // This warms the code up. A game that ignored its keys would look fast.
  await press(letters);
  const draft = await game.evaluate(({ state }) => state.draft);
  if (draft !== letters.join('')) throw new Error(`A game took "${draft}" for "${letters.join('')}".`);
  await press(erasers);

  const keys = [...letters, ...erasers];
  return {
    perKey: async () => (await time(() => press(keys))) / keys.length,
    idle: async () => (await time(() => sleep(IDLE_SECONDS * 1000))) / IDLE_SECONDS,
  };
}

/** Measures two subjects in turn, each going first as often, so that a busy spell of the machine falls on both. */
async function takeTurns(subjects, rounds, measure) {
  const results = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const index of round % 2 ? [1, 0] : [0, 1]) results[index].push(await measure(subjects[index]));
  }
  return results;
}

function printRow(name, there, here, verdict = '') {
  console.log(`${name.padEnd(32)}${there.padStart(12)}${here.padStart(16)}  ${verdict}`.trimEnd());
}

function printTimes(name, results, { digits = 0, target } = {}) {
  const [there, here] = results.map(median);
  const ratio = here / there;
  const verdict =
    target && `${ratio.toFixed(3)} times  ${ratio <= target ? 'ok    ' : 'MISSED'} at most ${target}`;
  printRow(name, `${there.toFixed(digits)} ms`, `${here.toFixed(digits)} ms`, verdict);
}

async function benchLoading(browser, urls, loads) {
  const results = await takeTurns(urls, loads, (url) => timeLoad(browser, url));
  const times = (moment) => results.map((all) => all.map((load) => load[moment]));
  printTimes('The whole game on screen', times('wholeGame'), { target: TARGET });
  printTimes('The first scored guess', times('firstGuess'), { target: TARGET });
}

async function benchTyping(browser, urls, rounds) {
  const pages = [];
  for (const url of urls) pages.push(await openForTyping(browser, url));
  const perKey = await takeTurns(pages, rounds, (page) => page.perKey());
  printTimes('Main thread for a key', perKey, { digits: 2, target: TARGET });
  printTimes('Main thread for an idle second', await takeTurns(pages, 1, (page) => page.idle()), {
    digits: 2,
  });
}

/** `parts` holds `paint`, `keys` or both. `against` is a Git revision. */
export async function benchPage({ parts, against, loads, rounds }) {
  const other = buildCommit(against);
  const browser = await chromium.launch({ executablePath: findChrome(), args: chromeArguments });
  const pages = new Map([['/bench.html', { body: PAGE }]]);
  const servers = await Promise.all(
    [other.dist, fromRoot('dist')].map((dist) => serve(dist, { pages, gzip: true })),
  );
  const urls = servers.map(({ url }) => `${url}/bench.html`);
  try {
    printRow(`Chromium ${browser.version()}`, other.name, 'this checkout');
    if (parts.includes('paint')) await benchLoading(browser, urls, loads);
    if (parts.includes('keys')) await benchTyping(browser, urls, rounds);
  } finally {
    await browser.close();
    servers.forEach((server) => server.close());
  }
}
