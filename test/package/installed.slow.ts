// Installs the package outside the checkout, as its users will. `npm run test:package` runs this.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { chromeArguments, findChrome } from '../../scripts/lib/browsers.js';
import { fromRoot, root } from '../../scripts/lib/paths.js';
import { serve } from '../../scripts/lib/serve.js';
import { examples } from '../embedding/support/manual.js';

const { exports, version } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'jordle-package-'));
const tarball = join(scratch, `jordle-${version}.tgz`);
let browser, server;

function run(cwd, command, input = '') {
  // What npm tells this project's scripts must not steer the consumer's npm.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|NODE_TEST)/.test(name)),
  );
  const { status, stdout, stderr } = spawnSync(command, { cwd, env, input, shell: true, encoding: 'utf8' });
  assert.equal(status, 0, `${command}\n${stdout}\n${stderr}`);
  return stdout;
}

const install = (app, source) => run(app, `npm install --prefer-offline --no-audit --no-fund "${source}"`);

async function visit(path, play) {
  const page = await browser.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('response', (response) => response.ok() || faults.push(response.url()));
  await page.goto(`${server.url}/${path}`);
  await play(page);
  await page.close();
  assert.deepEqual(faults, []);
}

/** Needs the picture, a translation, the words and the result panel to arrive. */
async function winInFrench(page) {
  await page.waitForFunction(
    () => document.querySelector('jordle-game').shadowRoot?.querySelector('img')?.naturalWidth,
  );
  await page.getByRole('button', { name: 'Jouer' }).click();
  await page.keyboard.type('torch\n');
  await page.getByRole('button', { name: 'Partager', exact: true }).waitFor();
}

/** Each framework's app has the same two games, and shows what it hears from them. */
async function playBoth(page) {
  const heard = (text) => page.locator('output', { hasText: text }).waitFor();
  await page.locator('jordle-game:state(playing)').click();
  assert.equal(await page.locator('[part~=tile]').count(), 15);
  await page.keyboard.type('other\n');
  await heard('ggigg');
  // The render that followed may have passed a new array, which must not have restarted the game.
  await page.keyboard.type('otter\n');
  await heard('ggggg');
  assert.equal(await page.locator('jordle-game').evaluate((game) => game.state.rows.length), 2);
  for (const card of ['Card 1', 'Card 2']) await page.getByRole('button', { name: card }).click();
  await heard('1 move');
}

before(async () => {
  run(root, `npm pack --ignore-scripts --pack-destination "${scratch}"`);
  browser = await chromium.launch({ executablePath: findChrome(), args: chromeArguments });
  server = await serve(scratch);
});

after(async () => {
  await browser?.close();
  server?.close();
  rmSync(scratch, { recursive: true });
});

it('passes publint', () => void run(root, `npx publint run --strict "${tarball}"`));

// The package is ES modules only, and declares that.
it('passes Are the Types Wrong', () => void run(root, `npx attw --profile esm-only "${tarball}"`));

for (const [name, source] of [
  ['tarball', tarball],
  ['git', `git+${pathToFileURL(root)}`],
]) {
  describe(`installed from its ${name}`, () => {
    const app = join(scratch, name);
    before(() => {
      mkdirSync(app);
      cpSync(fromRoot('test/package/consumer'), app, { recursive: true });
      // The examples in the docs are type-checked with the apps.
      writeFileSync(join(app, 'react/example.tsx'), examples('docs/frameworks.md', 'tsx')[0]);
      writeFileSync(join(app, 'vue/Example.vue'), examples('docs/frameworks.md', 'vue')[0]);
      writeFileSync(join(app, 'svelte/Example.svelte'), examples('docs/frameworks.md', 'svelte')[0]);
      install(app, source);
    });

    it('has every entry, each of which imports in Node', () => {
      const entries = Object.keys(exports).filter((entry) => exports[entry].types);
      writeFileSync(
        join(app, 'import.js'),
        entries.map((entry) => `await import('jordle${entry.slice(1)}');`).join('\n'),
      );
      run(app, 'node import.js');
      assert.deepEqual(
        readdirSync(join(app, 'node_modules/jordle/dist')).filter((file) => file.endsWith('.js')),
        [
          'concentration-board.js',
          'jordle-crossword.js',
          'jordle-flashcards.js',
          'jordle-game.js',
          'jordle-word-search.js',
          'jordle.js',
          'jordle.standalone.js',
        ],
      );
    });

    it('has types for every entry, and for React', () => void run(app, 'npx tsc'));

    it('has both commands', () => {
      assert.match(run(app, 'npx --no jordle play --answer bests', 'bests\n'), /in 1 try!/);
      assert.match(run(app, 'npx --no -- multi-concentration -TEST_MODE'), /All tests passed/);
    });

    it('plays through a script tag', async () => {
      writeFileSync(
        join(app, 'tag.html'),
        '<link rel="icon" href="data:,"><script type="module" src="node_modules/jordle/dist/jordle.js"></script><jordle-game seed="class-4" lang="fr"></jordle-game>',
      );
      await visit(`${name}/tag.html`, winInFrench);
    });

    it('plays through a bundler', async () => {
      run(app, 'npx vite build plain --base ./');
      await visit(`${name}/plain/dist/`, winInFrench);
    });

    if (name !== 'tarball') return;

    it('has types for Vue', () => void run(app, 'npx vue-tsc -p vue'));

    it('has types for Svelte', () => void run(join(app, 'svelte'), 'npx svelte-check --fail-on-warnings'));

    for (const framework of ['react', 'vue', 'svelte']) {
      it(`takes properties from ${framework}, and sends it events`, async () => {
        run(app, `npx vite build ${framework} --base ./`);
        await visit(`${name}/${framework}/dist/`, playBoth);
      });
    }
  });
}

// Angular needs its own version of TypeScript, and so its own package.
it('takes properties from Angular, sends it typed events, and finds its picture', async () => {
  const app = join(scratch, 'angular');
  cpSync(fromRoot('test/package/angular'), app, { recursive: true });
  writeFileSync(join(app, 'example.ts'), examples('docs/frameworks.md', 'ts')[0]);
  const workspace = JSON.parse(readFileSync(join(app, 'angular.json'), 'utf8'));
  workspace.projects.app.architect.build.options.assets = examples('docs/frameworks.md', 'json').map((text) =>
    JSON.parse(text),
  );
  writeFileSync(join(app, 'angular.json'), JSON.stringify(workspace));
  install(app, tarball);
  run(app, 'npx ng build');
  await visit('angular/dist/browser/', playBoth);
  await visit('angular/dist/browser/#example', (page) =>
    page.waitForFunction(
      () => document.querySelector('jordle-game')?.shadowRoot?.querySelector('img')?.naturalWidth,
    ),
  );
});
