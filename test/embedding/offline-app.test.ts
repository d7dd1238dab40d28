// The site as an installed app, and the maker as one file.
import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { writeServiceWorker } from '../../scripts/build/app.js';
import { fromRoot } from '../../scripts/lib/paths.js';
import { serve } from '../../scripts/lib/serve.js';
import { encodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { GAMES } from '../../src/core/games.js';
import { button } from './support/jordle.js';
import { useDemo, winWord } from './support/maker.js';

const demo = useDemo();
const WITH_WORKERS = { serviceWorkers: 'allow' };
// The harness's own first page must load before the network goes.
const NO_NETWORK = { prepare: (page) => page.route(/^https?:(?!.*\/pages\/)/, (route) => route.abort()) };
/** A dated list makes one game, and its word is known. */
const listForToday = () => `${new Date().toLocaleDateString('sv')}, otter, Swims`;

function makeFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'jordle-app-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A copy of the site under a sub-path, on a host that a test may change or stop. */
async function publish(t) {
  const top = makeFolder(t);
  const folder = join(top, 'class 4/games');
  cpSync(fromRoot('site'), folder, { recursive: true });
  const server = await serve(top);
  t.after(server.close);
  return { folder, stop: server.close, url: (page = '') => `${server.url}/class%204/games/${page}` };
}

/** Replaces a site with a release whose home page has a new title, and whose lazy files have new names. */
async function release(folder, title) {
  const edit = (file, change) =>
    writeFileSync(join(folder, file), change(readFileSync(join(folder, file), 'utf8')));
  const lazy = join(folder, 'dist/lazy');
  const spanish = readdirSync(lazy).find((name) => name.startsWith('messages-es-'));
  const renamed = `messages-es-${title}.js`;
  renameSync(join(lazy, spanish), join(lazy, renamed));
  edit('dist/jordle.js', (code) => code.replace(spanish, renamed));
  edit('index.html', (html) => html.replace(/<title>.*</, `<title>${title}<`));
  await writeServiceWorker(folder);
}

const installed = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
    timeout: 60_000,
  });

async function updateWaiting(page) {
  const registration = await page.evaluateHandle(async () => (await navigator.serviceWorker.ready).update());
  await page.waitForFunction(({ waiting }) => Boolean(waiting), registration, { polling: 100 });
}

const hasTitle = (page, title) => page.waitForFunction((title) => document.title === title, title);

const fetchText = (page, file) => page.evaluate(async (file) => (await fetch(file)).text(), file);

/** Opens a downloaded game with no network, and wins it. */
async function playDownload(path) {
  const { page } = await demo.visit(pathToFileURL(path).href, NO_NETWORK);
  await winWord(page, 'otter');
}

async function checkManifest(page, site) {
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest, data } = await devtools.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  assert.deepEqual([manifest.startUrl, manifest.scope], [site.url('maker.html'), site.url()]);
  const { icons } = JSON.parse(data);
  assert.ok(icons.some(({ purpose }) => purpose === 'maskable'));
  for (const { src, sizes } of icons) {
    const png = readFileSync(join(site.folder, src));
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
  }
}

test('the site installs under a sub-path, and works with its host gone', async (t) => {
  const site = await publish(t);
  const maker = await demo.openMaker(site.url('maker.html'), WITH_WORKERS);
  const { page } = maker;
  const asked = [];
  page.context().on('request', (request) => asked.push(request.url()));
  await installed(page);
  await checkManifest(page, site);

  // A list is the host's while it answers, and then the last one seen, or else the one that was built.
  writeFileSync(join(site.folder, 'animals.csv'), 'newt');
  assert.equal(await fetchText(page, 'animals.csv'), 'newt');
  site.stop();
  await assert.rejects(fetchText(page, 'never-built.csv'));
  assert.equal(await fetchText(page, 'animals.csv'), 'newt');
  assert.equal(
    await fetchText(page, 'animals.csv?unseen'),
    readFileSync(fromRoot('demo/animals.csv'), 'utf8'),
  );

  await page.reload();
  await maker.paste(listForToday());
  await playDownload(await maker.takeFile());
  assert.match(await fetchText(page, 'jordle-maker.html'), /<html data-one-file/);

  // In Spanish, which is a lazy file.
  for (const [game, { tag }] of Object.entries(GAMES)) {
    await page.goto(site.url(`play.html?from=${game}#${await encodePuzzle({ game, lang: 'es' })}`));
    await button(page, 'Jugar').click();
    await page.locator(`${tag}:is(:state(playing), :state(preview))`).waitFor();
  }

  assert.deepEqual(
    [...maker.requests, ...asked].filter((url) => /^http/.test(url) && !url.startsWith(site.url())),
    [],
  );
});

test('an open page keeps its version through an update, and the next visit has the new one', async (t) => {
  const site = await publish(t);
  const { page } = await demo.visit(site.url(), WITH_WORKERS);
  await installed(page);
  await release(site.folder, 'Second');

  const other = await page.context().newPage();
  await other.goto(site.url());
  await updateWaiting(other);
  await page
    .locator('jordle-game')
    .first()
    .evaluate((game) => (game.lang = 'es'));
  await button(page, 'Jugar').waitFor();
  assert.deepEqual([await page.title(), await other.title()], ['Jordle', 'Jordle']);

  await other.close();
  await page.reload({ waitUntil: 'commit' });
  await hasTitle(page, 'Second');

  // A release while no page is open.
  await page.goto('about:blank');
  await release(site.folder, 'Third');
  await page.goto(site.url(), { waitUntil: 'commit' });
  await hasTitle(page, 'Third');
});

test('a pupil’s link installs nothing, nor does an iframe', async () => {
  const link = demo.url(`play.html#${await encodePuzzle({ game: 'jordle', answer: 'crane' })}`);
  const { page, requests } = await demo.visit(link, WITH_WORKERS);
  await winWord(page, 'crane');
  await page.goto(
    demo.host.publish('/framed.html', `<iframe src="${link}"></iframe><iframe src="${demo.url()}"></iframe>`),
  );
  await page.goto(link);
  assert.equal(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length), 0);
  assert.deepEqual(await page.evaluate(() => caches.keys()), []);
  assert.ok(!requests.some((url) => url.includes('offline-parts')));
});

test('the maker as one file, alone and with no network, makes a game that plays', async (t) => {
  const file = join(makeFolder(t), 'from a colleague.html');
  cpSync(fromRoot('site/jordle-maker.html'), file);
  const address = pathToFileURL(file).href;
  const maker = await demo.openMaker(address, NO_NETWORK);
  const { page } = maker;
  assert.equal(await page.locator('html[data-one-file]').count(), 1);
  assert.equal(await page.locator('a[href$=".html"]').count(), 0);
  assert.match(await page.locator('#licences').textContent(), /## fflate[^]*## lit\n/);
  assert.ok(
    await page.evaluate(() => 'jordle_spreadsheet' in window && Boolean(customElements.get('jordle-game'))),
  );
  await maker.paste(listForToday());
  await playDownload(await maker.takeFile());
  assert.deepEqual(
    maker.requests.filter((url) => !/^(data|blob):/.test(url)),
    [address],
  );
});
