import assert from 'node:assert/strict';
import { test } from 'node:test';
import { run, start } from './support/command.js';

const PROMPT = 'Enter a pair of numbers, or "R" to reset, or "Q" to quit: ';
/** Deals BDA C*B ACD. */
const SEEDED = 'multi-concentration -t 3 --seed a --preview 0';

test('a whole game, with all of its input at once', async () => {
  const game = await run('multi-concentration -t 2 --seed a --preview=0', '1 2\n1 4\n 3   2 ');
  assert.deepEqual(game, {
    status: 0,
    stderr: '',
    stdout: `B  A
A  B
Memorize the above grid!
${'\n'.repeat(25)}1  2
3  4
${PROMPT}1 2
Sorry...
1  2
3  4
${PROMPT}1 4
B  2
3  B
${PROMPT} 3   2 
B  A
A  B
Congratulations! You found every pair in 3 moves.
Game Over
`,
  });
});

for (const size of [2, 3, 4, 5, 6, 7]) {
  test(`size ${size} is played to the end from its preview, in aligned columns`, async () => {
    const { child, printed, ended } = start(`multi-concentration -t ${size} --preview 0`);
    const cells = (await printed(/^.*(?=Memorize)/s)).match(/\S/g);
    cells.forEach((letter, index) => {
      if (cells.indexOf(letter) < index) child.stdin.write(`${cells.indexOf(letter) + 1} ${index + 1}\n`);
    });
    const { status, stdout } = await ended;
    assert.match(stdout, new RegExp(`in ${Math.floor(size ** 2 / 2)} moves.\nGame Over\n$`));
    assert.equal(new Set(stdout.match(/^[A-Z\d* ]+$/gm).map((row) => row.length)).size, 1);
    assert.equal(status, 0);
  });
}

test('an invalid entry gets its reason and the same grid, and is no move', async () => {
  const reasons = [
    ['0 2', '0 is out of range (1 to 9)'],
    ['2 10', '10 is out of range (1 to 9)'],
    ['2 6', '6 is already matched'],
    ['5 2', '5 is the free cell'],
    ['3 3', 'That is the same number, 3, twice'],
    ...['29', '2,9', '2 9 3', 'a b', ''].map((entry) => [
      entry,
      'A pair is two numbers with a space between them',
    ]),
  ];
  const entries = ['1 6', ...reasons.map(([entry]) => entry), '2 9', '3 7', '4 8'];
  const { stdout } = await run(SEEDED, entries.join('\n'));
  assert.deepEqual(
    stdout.split(PROMPT).slice(2, -3),
    reasons.map(([entry, reason]) => `${entry}\n${reason}: please reenter.\nB  2  3\n4  *  B\n7  8  9\n`),
  );
  assert.match(stdout, /in 4 moves/);
});

for (const [reset, quit] of ['rq', 'RQ']) {
  test(`${reset} deals and previews anew, and ${quit} quits`, async () => {
    const { stdout, status } = await run(SEEDED, `1 6\n${reset}\n${quit}\n1 2\n`);
    const [first, second] = stdout.match(/(.*\n){3}Memorize/g);
    assert.notEqual(first, second);
    assert.ok(stdout.endsWith(`1  2  3\n4  *  6\n7  8  9\n${PROMPT}${quit}\nGame Over\n`));
    assert.equal(status, 0);
  });
}

test('the end of the input ends the game', async () => {
  const { stdout, status } = await run(SEEDED, '1 6\n');
  assert.ok(stdout.endsWith(`${PROMPT}\nGame Over\n`));
  assert.equal(status, 0);
});

for (const [place, seconds, cue] of [
  ['in the preview', 3600, /Memorize/],
  ['at the prompt', 0, /to quit: /],
]) {
  test(`SIGINT ${place} ends the game`, async () => {
    const { child, printed, ended } = start(`multi-concentration -t 2 --preview ${seconds}`);
    await printed(cue);
    child.kill('SIGINT');
    const { status, stdout, stderr } = await ended;
    assert.deepEqual([status, stderr], [130, '']);
    assert.match(stdout, /\nGame Over\n$/);
  });
}

for (const [args, fault] of Object.entries({
  '': /Too few/,
  '-t': /Too few/,
  '-t 4 4': /Too many/,
  '-TEST_MODE 4': /Too many/,
  '-a 4': /Unknown flag "-a"/,
  '-tag 4': /Unknown flag "-tag"/,
  '4 -t': /comes first/,
  '-t four': /"four" is not a whole number/,
  '-t 2.5': /"2.5" is not a whole number/,
  '-t -3': /-3 is out of range/,
  '-t 1': /1 is out of range/,
  '-g 8 --no-open': /8 is out of range/,
  '-t 4 --preview soon': /--preview needs a number/,
  '-t 4 --seed': /--seed needs a value/,
})) {
  test(`the arguments "${args}" are refused, with the usage`, async () => {
    const { status, stdout, stderr } = await run(`multi-concentration ${args}`.trim());
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, fault);
    assert.match(stderr, /\nUsage: multi-concentration/);
  });
}
