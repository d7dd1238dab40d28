import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { weeks } from '../core/support/workbook.js';
import { run } from './support/command.js';

const folder = mkdtempSync(join(tmpdir(), 'jordle-'));
after(() => rmSync(folder, { recursive: true }));

function play(list, input = '', flags = '') {
  const file = join(folder, 'list.csv');
  writeFileSync(file, list);
  return run(`jordle play --words ${file} ${flags}`.trim(), input);
}

test('a list plays with its clue, past a row that cannot be played', async () => {
  const { status, stdout, stderr } = await play('word,clue\nr2d2,A robot\nice cream,Cold', 'ice cream\n');
  assert.equal(status, 0);
  assert.match(stdout, /Clue: Cold\nEnter your 8 letter guess[^]*#1: ICECREAM\n[^]*in 1 try!/);
  assert.match(stderr, /list\.csv, line 2: "r2d2" cannot be played/);
});

test('a workbook plays from the sheet that was open, and names it', async () => {
  const { stdout, stderr } = await play(weeks(), 'vole\n');
  assert.match(stdout, /Clue: Small and shy\n[^]*in 1 try!/);
  assert.match(stderr, /Read the sheet "Week 3"/);
});

test('--lang decides which letters are the same', async () => {
  const { stdout } = await play(Buffer.from('AÑO', 'latin1'), 'ano\naño\n', '--lang es');
  assert.match(stdout, /#1: A-O\n[^]*#2: AÑO\n/);
});

test('--daily plays the word of a date, or says that there is none', async () => {
  const schedule = '2027-05-01,vole\n2027-05-02,mink';
  const { stdout } = await play(schedule, 'mink\n', '--daily --date 2027-05-02');
  assert.match(stdout, /^Jordle #2, 2027-05-02\n[^]*in 1 try!/);
  const { status, stderr } = await play(schedule, '', '--daily --date 2027-05-03');
  assert.equal(status, 1);
  assert.match(stderr, /There is no puzzle for 2027-05-03/);
});

test('a list without a word, or without a file, is an error', async () => {
  const empty = await play('<!doctype html><p>Sign in');
  const missing = await run(`jordle play --words ${join(folder, 'none.csv')}`);
  assert.deepEqual([empty.status, empty.stdout, missing.status], [1, '', 1]);
  assert.match(empty.stderr, /web page[^]*has no word that can be played/);
  assert.match(missing.stderr, /there is no such file/);
});

test('--digraphs makes a two-letter letter one, and --accents makes an accent count', async () => {
  const welsh = await play('llong', 'llath\nllong\n', '--lang cy --digraphs on');
  assert.match(welsh.stdout, /Enter your 3 letter guess[^]*#1: LL - -\n[^]*#2: LL O NG\n/);
  const french = await play('été', 'ete\nété\n', '--lang fr --accents required');
  assert.match(french.stdout, /#1: -T-\n[^]*#2: ÉTÉ\n/);
});

test('a guess in another script costs no try, and says why', async () => {
  const { stdout } = await play('crane', 'скфту\ncrane\n');
  assert.match(stdout, /set to another language[^]*in 1 try!/);
});

test('--lang plays that language’s built-in words', async () => {
  const [spanish, welsh] = await Promise.all(
    ['es', 'cy'].map((lang) => run(`jordle play --lang ${lang} --seed a`, '')),
  );
  assert.deepEqual([spanish.status, /5 letter guess/.test(spanish.stdout)], [0, true]);
  assert.match(welsh.stderr, /no built-in words for --lang cy/);
});
