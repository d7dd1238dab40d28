import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { chromium } from 'playwright-core';
import { chromeArguments, findChrome } from '../../scripts/lib/browsers.js';
import { start } from './support/command.js';

let browser;
before(
  async () => (browser = await chromium.launch({ executablePath: findChrome(), args: chromeArguments })),
);
after(() => browser.close());

async function serve(args, options = {}) {
  const command = start(`multi-concentration -g ${args}`, options);
  return { ...command, url: await command.printed(/http:\/\/127\.0\.0\.1:\d+\//) };
}

async function visit(url) {
  const page = await browser.newPage();
  await page.goto(url);
  return { page, click: (name) => page.getByRole('button', { name, exact: true }).click() };
}

/** Sends the path as it is written, which `fetch` would not. */
async function statusOf(url, path, options = {}) {
  const [response] = await once(request(url, { path, ...options }).end(), 'response');
  return response.resume().statusCode;
}

test('the board opens in its preview, and Quit ends the process', async () => {
  const { url, ended } = await serve('3 --seed a --preview 600 --no-open');
  const { page, click } = await visit(url);
  await page.getByText('Memorize the above grid!').waitFor();
  assert.equal((await page.getByRole('gridcell').allInnerTexts()).join(''), 'BDAC★BACD');
  for (const name of ['Menu', 'Reset', 'I’m ready', 'Menu', 'Quit']) await click(name);
  const { status, stdout } = await ended;
  assert.match(stdout, /\nGame Over\n$/);
  assert.equal(status, 0);
  assert.equal(await page.getByRole('status').innerText(), 'Game Over');
});

test('a win keeps the server, and Quit still ends it', { timeout: 60_000 }, async () => {
  const { url, ended } = await serve('2 --seed a --preview 0 --no-open');
  const { page, click } = await visit(url);
  for (const card of [1, 4, 2, 3]) await click(`Card ${card}`);
  await page.getByText('Congratulations!').waitFor();
  await click('Menu');
  assert.equal(await statusOf(url, '/'), 200);
  await click('Quit');
  assert.equal((await ended).status, 0);
});

test('it serves the page, the bundle and Quit, and nothing else', async () => {
  const { url, child, ended } = await serve('2 --no-open --seed "><b>');
  assert.doesNotMatch(await (await fetch(url)).text(), /<b>/);
  for (const path of ['/?a', '/concentration-board.js']) assert.equal(await statusOf(url, path), 200, path);
  for (const path of [
    '/package.json',
    '/../package.json',
    '/%2e%2e/package.json',
    '/lazy/',
    '/jordle.js',
    '/%',
    '/quit',
  ])
    assert.equal(await statusOf(url, path), 404, path);
  assert.equal(await statusOf(url, '/', { method: 'POST' }), 404);
  assert.equal(await statusOf(url, '/', { headers: { host: 'other.example' } }), 403);
  const foreign = { method: 'POST', headers: { origin: 'http://other.example' } };
  assert.equal(await statusOf(url, '/quit', foreign), 403);
  child.kill('SIGINT');
  const { status, stderr } = await ended;
  assert.deepEqual([status, stderr], [130, '']);
});

test(
  'it opens the default browser, and having none is no error',
  { skip: process.platform === 'win32', timeout: 60_000 },
  async (t) => {
    const PATH = mkdtempSync(join(tmpdir(), 'jordle-'));
    t.after(() => rmSync(PATH, { recursive: true }));
    const alone = await serve('2', { env: { PATH } });
    assert.equal(await statusOf(alone.url, '/quit', { method: 'POST' }), 204);
    assert.equal((await alone.ended).status, 0);

    // This browser quits at once, so the command ends only if it was given the address.
    const opener = `#!${process.execPath}\nfetch(process.argv[2] + 'quit', { method: 'POST' });`;
    for (const name of ['xdg-open', 'open']) writeFileSync(join(PATH, name), opener, { mode: 0o755 });
    assert.equal((await (await serve('2', { env: { PATH } })).ended).status, 0);
  },
);
