import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';

const bin = fileURLToPath(new URL('../../lib/terminal/bin/jordle.js', import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'jordle-check-'));
after(() => rmSync(folder, { recursive: true }));

const run = (...args) =>
  spawnSync(process.execPath, [bin, 'check', ...args], { cwd: folder, encoding: 'utf8' });

function check(text, ...args) {
  writeFileSync(join(folder, 'list.csv'), text);
  return run('list.csv', ...args);
}

test('prints entries and problems without control characters, and fails on problems', () => {
  const { stdout, status } = check('Vole,Shy\x1b[2J\nx,Short');
  assert.equal(
    stdout,
    '1: vole - Shy [2J\nProblem on line 2: "x" cannot be played: a word needs 2 to 30 letters.\n1 entry, 1 problem.\n',
  );
  assert.equal(status, 1);
});

test('--json prints the result, under the options given', () => {
  const { stdout, status } = check(
    'word,date\nILIK,03/04/2027',
    '--json',
    '--lang',
    'tr',
    '--date-order',
    'day-first',
  );
  assert.deepEqual(JSON.parse(stdout), { entries: [{ word: 'ılık', date: '2027-04-03' }], problems: [] });
  assert.equal(status, 0);
  assert.match(check('3+4,7', '--game', 'concentration').stdout, /^1: 3\+4 - 7\n/);
});

test('says what is wrong with a file or an option', () => {
  for (const [{ stdout, stderr, status }, message] of [
    [run('missing.csv'), /"missing.csv": there is no such file/],
    [run(), /Name one file/],
    [check('a'.repeat(3e6)), /larger than 2 MB/],
    [check('vole', '--game', 'chess'), /jordle or concentration, not "chess"/],
    [check('vole', '--lang', '!'), /language tag/],
  ]) {
    assert.match(stdout + stderr, message);
    assert.equal(status, 1);
  }
});
