// Draws demo/icons/ from demo/icon.svg. They are committed, so that the build needs no browser.
import { readFile } from 'node:fs/promises';
import { chromium } from 'playwright-core';
import { chromeArguments, findChrome } from './lib/browsers.js';
import { fromRoot } from './lib/paths.js';

// A system cuts its own shape from the last two, so they fill the square and keep the mark to its middle.
const ICONS = [
  { name: '192', size: 192 },
  { name: '512', size: 512 },
  { name: 'maskable', size: 512, margin: 0.14 },
  { name: 'apple', size: 180, margin: 0.05 },
];

const svg = await readFile(fromRoot('demo/icon.svg'), 'utf8');
const [, colour] = /<rect[^>]* fill="([^"]+)"/.exec(svg);
const browser = await chromium.launch({ executablePath: findChrome(), args: chromeArguments });
const page = await browser.newPage();
for (const { name, size, margin = 0 } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(
    `<body style="display:grid;margin:${Math.round(size * margin)}px;background:${margin ? colour : 'none'}">${svg}`,
  );
  await page.screenshot({ path: fromRoot('demo/icons', `${name}.png`), omitBackground: true });
}
await browser.close();
