import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot } from '../../scripts/lib/paths.js';
import { run, start } from './support/command.js';

test('a whole game, with all of its input at once', async () => {
  assert.deepEqual(await run('jordle play --answer bests', 'train\nbouts\nbests\n'), {
    status: 0,
    stderr: '',
    stdout: `Let's play the real game now!
Enter your 5 letter guess: train
#1: t----
Letters left:  bcdefgh jklm opq sTuvwxyz
Enter your 5 letter guess: bouts
#2: B--TS
Letters left:  Bcdefgh jklm  pq ST vwxyz
Enter your 5 letter guess: bests
#3: BESTS
Letters left:  BcdEfgh jklm  pq ST vwxyz
Congratulations! You guessed the word in 3 tries!
`,
  });
});

test('only five letters cost a try; case, outer spaces and line ends do not matter', async () => {
  const bad = ['', 'best', 'besets', 'b3sts', 'be ts', 'be sts'];
  const { stdout } = await run('jordle play --answer bests', [...bad, '  BeSTs '].join('\r\n'));
  assert.equal(stdout.match(/must be exactly 5 letters/g).length, bad.length);
  assert.match(stdout, /#1: BESTS\n.*\nCongratulations! You guessed the word in 1 try!\n$/);
});

test('six misses give the word', async () => {
  const { stdout, status } = await run('jordle play --answer bests', 'zzzzz\n'.repeat(7));
  assert.match(stdout, /#6: -----\n.*\nYou have used up all 6 tries. The word was BESTS.\n$/);
  assert.equal(status, 0);
});

test('repeats are counted only on request', async () => {
  assert.match((await run('jordle play --answer heavy', 'heave\n')).stdout, /#1: HEAVe\n/);
  assert.match((await run('jordle play --answer heavy --repeats counted', 'heave\n')).stdout, /#1: HEAV-\n/);
});

test('practice shows its word first, and the end of the input ends the game', async () => {
  const { stdout, status } = await run('jordle play --practice -1');
  assert.match(
    stdout,
    /^This is a practice version of the game\n#0: ABACK\nLetters left: abcdefghijklmnopqrstuvwxyz\nEnter.*\n$/,
  );
  assert.equal(status, 0);
});

test('a seed chooses the word', async () => {
  const word = async (seed) =>
    /was (\w+)/.exec((await run(`jordle play --seed ${seed}`, 'zzzzz\n'.repeat(6))).stdout)[1];
  const [first, again, other] = await Promise.all(['a', 'a', 'b'].map(word));
  assert.equal(again, first);
  assert.notEqual(other, first);
});

test('SIGINT ends the game without a stack', async () => {
  const { child, printed, ended } = start('jordle play');
  await printed(/guess: /);
  child.kill('SIGINT');
  const { status, stderr } = await ended;
  assert.deepEqual([status, stderr], [130, '']);
});

for (const [line, fault] of Object.entries({
  jordle: /Name a command/,
  'jordle dance': /no command "dance"/,
  'jordle play --fast': /Unknown option '--fast'/,
  'jordle play --answer cr4ne': /"cr4ne" cannot be played/,
  'jordle play --practice one': /--practice needs a whole number/,
  'jordle play --repeats twice': /--repeats needs simple or counted/,
  'jordle play --answer crane --seed a': /--answer and --seed both/,
})) {
  test(`"${line}" is refused`, async () => {
    const { status, stdout, stderr } = await run(line);
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, fault);
    assert.doesNotMatch(stderr, /^\s+at /m);
  });
}

test('both commands have --help and --version', async () => {
  const { version } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
  for (const [name, help] of Object.entries({
    jordle: /HEAVe.*HEAV-/s,
    'multi-concentration': /--no-open/,
  })) {
    const [helped, versioned] = await Promise.all([run(`${name} --help`), run(`${name} --version`)]);
    assert.match(helped.stdout, help);
    assert.deepEqual([helped.status, versioned.stdout], [0, `${version}\n`]);
  }
});
