// The plug-in's files, with no site.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot, root } from '../../scripts/lib/paths.js';
import { extractTexts, POT } from '../../scripts/wordpress/pot.js';
import { GAME_NAMES, GAMES } from '../../src/core/games.js';
import { LANGUAGES } from '../../src/maker/language/translate.js';
import { examples } from '../embedding/support/manual.js';

const read = (file) => readFileSync(fromRoot(file), 'utf8');

function passes(command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd: root, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
}

test('the PHP passes its lint', () => passes('phpcs', '-s', '--standard=scripts/wordpress/phpcs.xml'));

test('the template has every text, and each of the maker’s languages translates them all', () => {
  assert.equal(readFileSync(POT, 'utf8'), extractTexts(), 'Run node scripts/wordpress/pot.js');
  for (const language of LANGUAGES.filter((tag) => tag !== 'en')) {
    const file = `wordpress/languages/jordle-${language}.po`;
    passes('msgcmp', file, POT);
    passes('msgfmt', '--check-format', '--output-file=-', file);
  }
});

test('the plug-in has the package’s version, its games and the manual’s rules for their space', () => {
  const { version } = JSON.parse(read('package.json'));
  assert.equal(/Version: +(.*)/.exec(read('wordpress/jordle.php'))[1], version);
  assert.equal(/Stable tag: (.*)/.exec(read('wordpress/readme.txt'))[1], version);
  const [tags] = /const TAGS.*?;/s.exec(read('wordpress/includes/puzzles.php'));
  assert.deepEqual(
    Object.fromEntries([...tags.matchAll(/'(.+)' +=> '(.+)'/g)].map(([, game, tag]) => [game, tag])),
    Object.fromEntries(GAME_NAMES.map((game) => [game, GAMES[game].tag])),
  );
  const rules = examples('docs/embedding.md', 'css').find((text) => text.includes(':defined'));
  assert.ok(read('wordpress/assets/page.css').includes(rules));
});

test('the zip is not among the files of the offline app', () =>
  assert.doesNotMatch(read('site/service-worker.js'), /jordle-wordpress/));
