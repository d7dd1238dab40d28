import { chromium } from 'playwright-core';
import { chromeArguments, findChrome } from './browsers.js';
import { fromRoot } from './paths.js';
import { serve } from './serve.js';

/** A browser that finds the built site at a made-up address, to take the guides' pictures in. */
export async function openSite(address) {
  const server = await serve(fromRoot('site'));
  const browser = await chromium.launch({ executablePath: findChrome(), args: chromeArguments });
  const context = await browser.newContext({
    viewport: { width: 1280, height: 900 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  await context.route(`${address}/**`, async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace(address, server.url) }),
    }),
  );
  const page = await context.newPage();
  return {
    page,
    take: (name, target = page) => target.screenshot({ path: fromRoot(`docs/guide/${name}.png`) }),
    scrollTo: (selector) =>
      page.locator(selector).evaluate((part) => scrollBy(0, part.getBoundingClientRect().top - 12)),
    async close() {
      await browser.close();
      server.close();
    },
  };
}
