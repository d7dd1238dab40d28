// Presses Hint and Review in the built game. Every measurement gets a new page, so that nothing is warm.
import { chromium } from 'playwright-core';
import { createCoach } from '../../lib/coach/index.js';
import { scoreGuess } from '../../lib/core/jordle/score-guess.js';
import { rotate } from '../../lib/core/jordle/rotate.js';
import { pick, seededRandom } from '../../lib/core/random.js';
import { chromeArguments, findChrome } from '../lib/browsers.js';
import { fromRoot } from '../lib/paths.js';
import { serve } from '../lib/serve.js';
import { median } from './median.js';

const DIFFICULTIES = ['normal', 'hard', 'ultra'];
const COMMON_OPENERS = ['crane', 'adieu', 'stare', 'audio', 'house', 'raise', 'train'];
/** They tell the least, and so leave the most to search. */
const WASTED = ['immix', 'jujus', 'fuzzy', 'xylyl', 'mummy', 'phpht'];
const PAGE = '<!doctype html><html lang="en"><script type="module" src="/jordle-game.js"></script><body>';

/** Runs in the page: plays some guesses, then presses a button. Of two hints, the slower counts. */
async function press({ settings, guesses, button }) {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const game = Object.assign(globalThis.document.createElement('jordle-game'), settings);
  const find = (selector) => game.shadowRoot.querySelector(selector);
  globalThis.document.body.append(game);
  for (const guess of guesses) await game.guess(guess);
  while (!find(`[part~=${button}-button]`) || game.state.phase === 'loading') await pause(5);
  for (const root of [game.shadowRoot, find('jordle-grid').shadowRoot])
    root.getAnimations().forEach((animation) => animation.finish());
  await pause(100);

  // With its flag, this figure is exact and includes typed arrays.
  const megabytes = () => performance.memory.usedJSHeapSize / 1e6;
  globalThis.gc();
  const before = megabytes();
  const result = { time: 0, busy: 0, task: 0, peak: 0 };
  // The browser reports each task of over 50 ms, and no other.
  new PerformanceObserver((tasks) => {
    result.task = Math.max(result.task, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
  let hints = 0;
  game.addEventListener('jordle-hint', () => hints++);
  for (const wanted of button === 'hint' ? [1, 2] : [1]) {
    const busy = await globalThis.busyTime();
    const start = performance.now();
    find(`[part~=${button}-button]`).click();
    for (let last = start; hints < wanted && !find('.review'); last = performance.now()) {
      await pause(0);
      result.peak = Math.max(result.peak, megabytes() - before);
      if (last - start > 60_000) throw new Error(`No ${button} after ${guesses.join(', ')}.`);
    }
    result.time = Math.max(result.time, performance.now() - start);
    result.busy = Math.max(result.busy, (await globalThis.busyTime()) - busy);
  }
  globalThis.gc();
  await pause(20);
  globalThis.gc();
  return { ...result, kept: Math.max(0, megabytes() - before) };
}

function madeUpWords(count, length) {
  const random = seededRandom(`${count} ${length}`);
  const letters = [...'eeeeaaariiootttnnssllcudpmhgbfywkvxzjq'];
  const words = new Set();
  while (words.size < count) words.add(Array.from({ length }, () => pick(letters, random)).join(''));
  return [...words];
}

/** A seed whose first word passes a test. */
function seedFor({ frozen }, isWanted) {
  for (let seed = 1; ; seed++) if (isWanted(rotate(frozen, `${seed}`, 0))) return `${seed}`;
}

/** The positions of games that start with a common opener and then follow the coach. */
async function realPositions(list, difficulty) {
  const coach = createCoach(list);
  const positions = [];
  for (let game = 0; positions.length < 25; game++) {
    const seed = `${difficulty} ${game}`;
    const answer = rotate(list.frozen, seed, 0);
    const rows = [];
    let guess = pick(COMMON_OPENERS, seededRandom(seed));
    for (; guess !== answer && rows.length < 5; { guess } = await coach.suggest(rows, { difficulty })) {
      rows.push({ guess, marks: scoreGuess(guess, answer) });
      positions.push([{ seed, difficulty }, rows.map((row) => row.guess)]);
    }
  }
  return positions;
}

const worst = (results, figure) => Math.max(...results.map((result) => result[figure]));
const middle = (results, figure) => median(results.map((result) => result[figure]));

/** A figure of this checkout's, and its ratio to the other commit's. Busy time suffers less from other programs. */
function* beside(name, results, summarize, targets) {
  const others = results.map(({ other }) => other);
  const ratio = (figure) => summarize(results, figure) / summarize(others, figure);
  yield [name, summarize(results, 'time'), 'ms', { atMost: targets.ms }];
  yield ['  the other commit', summarize(others, 'time'), 'ms'];
  yield ['  ratio', ratio('time'), 'times', { atMost: targets.ratio }];
  yield ['  ratio of the time that the main thread was busy', ratio('busy'), 'times'];
}

async function* measureEnglish(measure, list) {
  const missing = (words) =>
    seedFor(list, (answer) => words.every((word) => scoreGuess(word, answer) === 'iiiii'));
  const all = [];
  for (const difficulty of DIFFICULTIES) {
    const real = await measure('hint', await realPositions(list, difficulty), true);
    const badly = ['immix', 'fuzzy', 'adieu'].map((word) => [{ seed: missing([word]), difficulty }, [word]]);
    const bad = await measure('hint', badly, true);
    all.push(...real, ...bad);
    yield* beside(`Cold hint, ${difficulty}: median of ${real.length} positions`, real, middle, {
      ms: 100,
      ratio: 0.6,
    });
    yield* beside(`Cold hint, ${difficulty}: worst, with the worst openers`, [...real, ...bad], worst, {
      ms: 1000,
      ratio: 0.5,
    });
  }
  const reviews = await measure('review', [
    [{ seed: seedFor(list, (answer) => answer === 'cloud') }, ['stare', 'doing', 'cloud']],
    [{ seed: missing(WASTED) }, WASTED],
    [{ seed: missing(WASTED), difficulty: 'hard' }, WASTED],
  ]);
  all.push(...reviews);
  yield ['Review of a usual game', reviews[0].time, 'ms', { atMost: 2000 }];
  yield ['Review of six wasted guesses', worst(reviews.slice(1), 'time'), 'ms', { atMost: 2000 }];
  yield ['Longest task over 50 ms in all of these, if any', worst(all, 'task'), 'ms', { atMost: 50 }];
  yield ['Peak memory', worst(all, 'peak'), 'MB', { atMost: 64 }];
  yield ['Memory kept afterwards, code included', worst(all, 'kept'), 'MB', { atMost: 2 }];
}

async function* measureLarge(measure) {
  // An own list gets letters for hints, so there it is the review that searches.
  const own = (words) => [{ words, seed: '1', maxGuesses: 2, dictionary: 'off' }, words.slice(0, 2)];
  for (const [name, button, game] of [
    ['Hint, 8 letters', 'hint', [{ wordLength: 8, seed: '1' }, ['pizzazzy']]],
    ['Review, 8 letters, own answer', 'review', [{ answer: 'jordlers' }, ['mumbling', 'jordlers']]],
    ['Review, 100,000 words of 5 letters', 'review', own(madeUpWords(100_000, 5))],
    ['Review, 100,000 words of 16 letters', 'review', own(madeUpWords(100_000, 16))],
  ]) {
    const [{ time, peak, task }] = await measure(button, [game]);
    yield [name, time, 'ms', { atMost: 3000 }];
    yield ['  peak memory', peak, 'MB', { atMost: 128 }];
    yield ['  longest task over 50 ms, if any', task, 'ms', { atMost: 50 }];
  }
}

async function pressOnNewPage(browser, { url }, game) {
  const page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.exposeFunction('busyTime', async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  });
  await page.goto(`${url}/bench.html`);
  // As text, since Playwright is slow to pass a long array.
  const result = await page.evaluate(`(${press})(${JSON.stringify(game)})`);
  await page.close();
  return result;
}

/** Gives lines of `[name, value, unit, target]`. */
export async function* measureInPage(list, otherDist) {
  const pages = new Map([['/bench.html', { body: PAGE }]]);
  const [ours, theirs] = [await serve(fromRoot('dist'), { pages }), await serve(otherDist, { pages })];
  const args = [...chromeArguments, '--enable-precise-memory-info', '--js-flags=--expose-gc'];
  const browser = await chromium.launch({ executablePath: findChrome(), args });
  async function measure(button, games, isCompared = false) {
    const results = [];
    for (const [own, guesses] of games) {
      const game = { settings: { skipWelcome: true, storage: 'none', hints: 2, ...own }, guesses, button };
      const result = await pressOnNewPage(browser, ours, game);
      results.push({ ...result, other: isCompared && (await pressOnNewPage(browser, theirs, game)) });
    }
    return results;
  }
  try {
    yield* measureEnglish(measure, list);
    yield* measureLarge(measure);
  } finally {
    await browser.close();
    ours.close();
    theirs.close();
  }
}
