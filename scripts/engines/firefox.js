import { chromeLauncher, puppeteerCore } from '@web/test-runner-chrome';
import { installPackages, onPath } from '../lib/browsers.js';
import { keyValue } from './keys.js';

const findFirefox = () => onPath('firefox-esr') ?? onPath('firefox');

export async function ensureFirefox() {
  if (findFirefox()) return;
  await installPackages(
    ['firefox-esr'],
    'These tests need Firefox on the PATH. On Debian: sudo apt install firefox-esr',
  );
}

const OFFLINE = {
  // With no name look-ups and no proxy, a service that is missed below still reaches nobody.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'app.normandy.enabled': false,
  'app.update.auto': false,
  'browser.region.update.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
};

export const firefoxOptions = () => ({
  browser: 'firefox',
  executablePath: findFirefox(),
  extraPrefsFirefox: OFFLINE,
  timeout: 120_000,
});

/** For Firefox, Puppeteer lacks some names of keys, and sends the number pad's Enter for the main one. */
async function createPage({ context }) {
  const page = await context.newPage();
  const press = page.keyboard.press.bind(page.keyboard);
  page.keyboard.press = (key) => press(keyValue(key));
  return page;
}

export const firefoxLauncher = () =>
  chromeLauncher({ puppeteer: puppeteerCore, launchOptions: firefoxOptions(), createPage });
