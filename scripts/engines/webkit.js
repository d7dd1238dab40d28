import { installPackages, onPath } from '../lib/browsers.js';
import { openWebKit } from './webkit-driver.js';

export async function ensureWebKit() {
  if (['WebKitWebDriver', 'xvfb-run', 'xauth'].every(onPath)) return;
  await installPackages(
    ['webkit2gtk-driver', 'xvfb', 'xauth'],
    'These tests need WebKitGTK and a virtual display. On Debian: sudo apt install webkit2gtk-driver xvfb xauth',
  );
}

/** A launcher for Web Test Runner, with one window that shows one test file at a time. */
export function webkitLauncher() {
  let page;
  let activeSession;
  return {
    name: 'WebKit',
    // The runner's key and mouse commands then go to `getPage()`.
    type: 'puppeteer',
    concurrency: 1,
    getPage: () => page,
    isActive: (session) => session === activeSession,
    getBrowserUrl: () => page.send('GET', '/url'),
    async startSession(session, url) {
      if (!page) {
        page = await openWebKit();
        await page.setViewport({ width: 800, height: 600 });
      }
      activeSession = session;
      await page.goto(url);
    },
    async stopSession() {
      activeSession = undefined;
      await page.goto('about:blank');
      return {};
    },
    async stop() {
      const open = page;
      page = undefined;
      await open?.close();
    },
  };
}
