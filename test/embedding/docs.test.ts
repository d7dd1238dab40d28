// Runs the examples in the README and the docs, and follows their links.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { it } from 'node:test';
import { promisify } from 'node:util';
import { fromRoot, root } from '../../scripts/lib/paths.js';
import { GAME_TAGS } from '../../scripts/lib/tags.js';
import { examples, read } from './support/manual.js';
import { useSite } from './support/site.js';

const site = useSite();
const pages = [
  'README.md',
  ...readdirSync(fromRoot('docs'))
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
];

it('links only to files that exist, and the README lists every page', () => {
  for (const page of pages) {
    for (const [, target] of read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)) {
      assert.ok(existsSync(fromRoot(dirname(page), target)), `${page} links to ${target}`);
    }
    assert.ok(page === 'README.md' || read('README.md').includes(`(${page})`), `README.md lacks ${page}`);
  }
});

const needsPage = (code) => /document\.|^game\.store/m.test(code);

it('runs each example for Node, and it prints what its comments say', async () => {
  const run = async (code) => {
    const running = promisify(execFile)(process.execPath, ['--input-type=module', '-e', code], { cwd: root });
    running.child.stdin.end();
    const { stdout } = await running;
    const promised = [...code.matchAll(/^console\.log\(.*\); \/\/ (.+)$/gm)].map(([, output]) => output);
    if (promised.length) assert.deepEqual(stdout.trim().split('\n'), promised);
  };
  const all = pages.flatMap((page) => examples(page, 'js')).filter((code) => !needsPage(code));
  assert.ok(all.length > 4);
  await Promise.all(all.map(run));
});

for (const page of pages) {
  const markup = examples(page, 'html').join('').replaceAll('"dist/', '"/');
  const scripts = examples(page, 'js').filter(needsPage);
  if (!markup && !scripts.length) continue;

  it(`plays the examples of ${page}`, async () => {
    site.publish('/pages/week-3.csv', 'word,clue\nvole,Small and shy\nstoat,Turns white');
    site.publish('/pages/fox.png', readFileSync(fromRoot('docs/picture.png')));
    const modules = scripts.map((code) => {
      const source = code.replace("'jordle'", `'${site.distUrl('jordle.js')}'`);
      return `<script type="module">const game = document.querySelector('jordle-game');\n${source}</script>`;
    });
    const { page: tab, warnings } = await site.open(markup + modules.join(''));
    const games = await tab.locator(GAME_TAGS.join()).all();
    assert.ok(games.length);
    for (const game of games) {
      await game.evaluate((element) =>
        customElements.whenDefined(element.localName).then(() => element.play()),
      );
      await game.and(tab.locator(':state(playing), :state(preview)')).waitFor();
    }
    assert.deepEqual(warnings, []);
  });
}
