import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { builtIn, daysOf } from '../core/support/variants.js';
import { run } from './support/command.js';

const folder = mkdtempSync(join(tmpdir(), 'jordle-'));
after(() => rmSync(folder, { recursive: true }));

function listFile(text) {
  const file = join(folder, 'list.csv');
  writeFileSync(file, text);
  return file;
}

test('--boards plays the browser’s words for a seed, and a solved board takes no more guesses', async () => {
  const { status, stdout } = await run(
    'jordle play --boards 4 --seed a',
    'belly\ncat\nchimp\nbaker\nscout\n',
  );
  assert.equal(status, 0);
  assert.match(
    stdout,
    /Board 1: CHIMP, solved in 2 tries\nBoard 2: BELLY, solved in 1 try\nBoard 3: Be--- \| -----\n/,
  );
  assert.match(stdout, /exactly 5 letters[^]*Tries left: 7\n[^]*You solved every board in 4 tries!/);
});

test('--boards --daily plays the browser’s words for the date, and names those that were missed', async () => {
  const [first, ...others] = daysOf(builtIn, 3).series.on('2026-03-10').answers;
  const { stdout } = await run('jordle play --boards 3 --daily --date 2026-03-10', `${first}\n`.repeat(8));
  assert.ok(stdout.endsWith(`all 8 tries. Not found: ${others.join(', ').toUpperCase()}.\n`), stdout);
});

test('--boards plays an own list with its clues, notes and two-letter tiles', async () => {
  const file = listFile('word,clue,note\nllaw,Hand,Feminine\ncath,Cat,');
  const { stdout } = await run(
    `jordle play --boards 2 --lang cy --digraphs on --words ${file}`,
    'llaw\ncath\n',
  );
  assert.match(
    stdout,
    /Clue \d: Hand\n[^]*your 3 letter guess[^]*Board \d: - A -\n[^]*2 tries!\nLLAW: Feminine\n$/,
  );
});

test('--adversary says how many words are left, and dodges while it can', async () => {
  const { stdout } = await run(`jordle play --adversary --words ${listFile('cat\ncot\ndog')}`, 'dog\ncat\n');
  assert.match(stdout, /Words left: 3\n[^]*#1: ---\n.*\nWords left: 1\n[^]*#2: CAT\n.*\nCongratulations/);
});

test('words that would never be dealt are named', async () => {
  for (const flags of ['--boards 2', '--adversary']) {
    const { stderr } = await run(`jordle play ${flags} --words ${listFile('cat\ncot\notter')}`, 'cat\ncot\n');
    assert.match(stderr, /left out.*: otter\n/, flags);
  }
});

test('options that contradict each other are refused with a reason', async () => {
  for (const [flags, reason] of [
    ['--boards 9', /--boards needs a whole number from 1 to 8/],
    ['--boards 2 --adversary', /plays one board/],
    ['--boards 2 --answer crane', /needs several/],
    ['--adversary --daily', /chooses no word/],
  ]) {
    const { status, stderr } = await run(`jordle play ${flags}`);
    assert.equal(status, 1);
    assert.match(stderr, reason);
  }
});
