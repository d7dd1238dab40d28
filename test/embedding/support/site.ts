import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { chromeArguments, findChrome } from '../../../scripts/lib/browsers.js';
import { fromRoot } from '../../../scripts/lib/paths.js';
import { serve } from '../../../scripts/lib/serve.js';
import { saveCoverage, startCoverage } from './coverage.js';

export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

const hostPage = (body, head) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Host</title>
<link rel="icon" href="data:,">
${head}
<body style="margin: 0; font-family: sans-serif">
<main><h1 style="position: absolute; top: -9em">Host</h1>${body}</main>`;

/**
 * Call once at the top of a test file. It starts Chromium and two origins: one for host pages, and one that
 * serves dist/ as a CDN would. Pages close after each test, and an uncaught error on one fails the test.
 */
export function useSite() {
  const pages = new Map();
  const visits = [];
  let browser, host, cdn;

  before(async () => {
    [browser, host, cdn] = await Promise.all([
      chromium.launch({ executablePath: findChrome(), args: chromeArguments }),
      serve(fromRoot('dist'), { pages }),
      serve(fromRoot('dist'), { cors: true }),
    ]);
  });

  afterEach(async () => {
    const ended = visits.splice(0);
    await Promise.all(ended.map(({ page }) => saveCoverage(page).then(() => page.context().close())));
    assert.deepEqual(
      ended.flatMap(({ errors }) => errors),
      [],
    );
  });

  after(async () => {
    await browser?.close();
    host?.close();
    cdn?.close();
  });

  return {
    /** The address of a file of dist/ on the other origin. */
    distUrl: (file = '') => `${cdn.url}/${file}`,

    /** Serves a file on the host's origin, and gives its address. */
    publish(path, body, headers = {}) {
      pages.set(path, { body, headers });
      return host.url + path;
    },

    /**
     * Opens a host page that holds `body`. `script` is the file of dist/ that it loads, or null for none.
     * `prepare(page)` runs before the page loads. Other options go to Playwright's `newContext`.
     * There are no service workers, unless `serviceWorkers` is 'allow'.
     */
    async open(
      body,
      { script = 'jordle.js', head = '', headers = {}, prepare = undefined, ...options } = {},
    ) {
      const page = await (await browser.newContext({ serviceWorkers: 'block', ...options })).newPage();
      const visit = { page, requests: [], errors: [], warnings: [] };
      visits.push(visit);
      page.setDefaultTimeout(15_000);
      page.on('request', (request) => visit.requests.push(request.url()));
      page.on('pageerror', (error) => visit.errors.push(error.message));
      page.on('console', (message) => message.type() === 'warning' && visit.warnings.push(message.text()));
      // tsx wraps named functions in a call to this, also those sent to `page.evaluate`.
      await page.addInitScript('globalThis.__name = (value) => value');
      // Playwright's block warns of each attempt. A browser without them sees none.
      if (options.serviceWorkers !== 'allow')
        await page.addInitScript('delete Navigator.prototype.serviceWorker');
      await startCoverage(page);
      await prepare?.(page);
      const tag = script ? `<script type="module" src="${this.distUrl(script)}"></script>` : '';
      await page.goto(this.publish(`/pages/${pages.size}.html`, hostPage(tag + body, head), headers));
      return visit;
    },
  };
}

/** Keeps matching requests waiting until the returned function is called. */
export async function holdRequests(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

/** What axe finds on the page, one line a fault, with animations run to their end. */
export async function axeFaults(page, options = {}) {
  await page.evaluate(axe.source);
  return page.evaluate(async (options) => {
    const finish = (root) => {
      root.getAnimations().forEach((animation) => animation.finish());
      root.querySelectorAll('*').forEach(({ shadowRoot }) => shadowRoot && finish(shadowRoot));
    };
    finish(document);
    const { violations } = await window.axe.run(options);
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, options);
}
