import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { weeks } from '../core/support/workbook.js';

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
  const { stdout, status } = check('word,clue\nVole,Shy\x1b[2J\nx,Short');
  assert.equal(
    stdout,
    '2: vole - Shy [2J\nProblem on line 3: "x" cannot be played: a word needs 2 to 30 letters.\n1 entry, 1 problem.\n',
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
    [check('vole', '--game', 'chess'), /--game must be (\S+, ){3}\S+ or \S+, not "chess"/],
    [check('vole', '--lang', '!'), /language tag/],
  ]) {
    assert.match(stdout + stderr, message);
    assert.equal(status, 1);
  }
});

test('prints every field and each guess, which a flag overrides', () => {
  const list = 'Country\tCapital\tSize\nami(e) (m)\tfriend\t3';
  assert.match(check(list).stdout, /^2: ami \(m\) - friend {2}\[also: amie\]$/m);
  assert.match(check(list).stdout, /^Guess: Column 3 \("Size"\) is ignored\. Change it with --columns\.$/m);
  assert.equal(
    check(list, '--header', 'yes', '--separator', 'tab', '--columns', 'clue,word,note').stdout,
    '2: friend - ami(e) (m)  [note: 3]\n1 entry, 0 problems.\n',
  );
});

test('reads the open sheet of a workbook, or the one that is named', () => {
  assert.match(
    check(weeks()).stdout,
    /^1: vole - Small and shy\nRead the sheet "Week 3"\. --sheet chooses another: "Week 1", "Week 2"\.\n/,
  );
  const { entries, sheet } = JSON.parse(check(weeks(), '--sheet', 'Week 2', '--json').stdout);
  assert.deepEqual([entries, sheet], [[{ word: 'mink', clue: 'Dark and sleek' }], 'Week 2']);
  assert.match(
    check(weeks(), '--sheet', 'Week 4').stderr,
    /one of "Week 1", "Week 2", "Week 3", not "Week 4"/,
  );
  assert.match(check(weeks().subarray(0, 200)).stdout, /not plain text/);
});
