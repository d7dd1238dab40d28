import { spawnSync } from 'node:child_process';
import { MAX_SIZE, MIN_SIZE } from '../../core/concentration/deal.js';
import { boardPage } from './page.js';
import { serveBoard } from './server.js';

type Check = readonly [name: string, passes: () => boolean | Promise<boolean>];

const BAD_ARGUMENTS: readonly (readonly [args: string, fault: string])[] = [
  ['', 'Too few'],
  ['-t', 'Too few'],
  ['-t 4 4', 'Too many'],
  ['-a 4', 'Unknown flag'],
  ['-tag 4', 'Unknown flag'],
  ['-t four', 'not a whole number'],
  ['-t 1', 'out of range'],
  ['-g 8', 'out of range'],
];

/** Runs this very command again, as a user would. */
const run = (args: string, input = ''): { status: number | null; stdout: string; stderr: string } =>
  spawnSync(process.execPath, [...process.execArgv, process.argv[1], ...args.split(' ').filter(Boolean)], {
    input,
    encoding: 'utf8',
    timeout: 30_000,
  });

function refuses(args: string, fault: string): boolean {
  const { status, stderr } = run(args);
  return status === 1 && stderr.includes(fault) && stderr.includes('Usage:');
}

/** Reads a seeded board from its preview, then plays it with one invalid entry and one miss. */
function playsToTheEnd(size: number): boolean {
  const args = `-t ${size} --preview 0 --seed self-test`;
  const cells: string[] = run(args, 'q\n').stdout.split('Memorize')[0].match(/\S/g) ?? [];
  const pairs = cells.flatMap((letter, index) => {
    const first = cells.indexOf(letter);
    return first < index ? [[first + 1, index + 1]] : [];
  });
  if (pairs.length !== Math.floor(size ** 2 / 2)) return false;
  const moves = [[1, 1], [pairs[0][0], pairs[1][0]], ...pairs];
  const { status, stdout } = run(args, moves.map((move) => `${move.join(' ')}\n`).join(''));
  const expected = ['please reenter', 'Sorry...', `in ${pairs.length + 1} moves`, 'Game Over'];
  return status === 0 && expected.every((text) => stdout.includes(text));
}

async function servesTheBoard(): Promise<boolean> {
  const stop = new AbortController();
  const { url } = await serveBoard(boardPage({ size: MIN_SIZE, previewSeconds: 0 }), stop.signal);
  try {
    const bundle = await (await fetch(`${url}concentration-board.js`)).text();
    return bundle.includes('concentration-board') && (await fetch(`${url}quit`, { method: 'POST' })).ok;
  } finally {
    stop.abort();
  }
}

/** `-TEST_MODE`: checks the installed copy, a line for each check. Resolves to whether all passed. */
export async function selfTest(): Promise<boolean> {
  const sizes = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, index) => MIN_SIZE + index);
  const checks: Check[] = [
    ...BAD_ARGUMENTS.map(([args, fault]): Check => [
      `"${args}" is refused: ${fault}`,
      () => refuses(args, fault),
    ]),
    ...sizes.map((size): Check => [
      `a text game of size ${size} plays to the end`,
      () => playsToTheEnd(size),
    ]),
    ['the graphic game is served, and quits', servesTheBoard],
  ];
  let allPassed = true;
  for (const [name, passes] of checks) {
    const passed = await (async (): Promise<boolean> => passes())().catch(() => false);
    console.log(`${passed ? 'PASS' : 'FAIL'} ${name}`);
    allPassed &&= passed;
  }
  console.log(allPassed ? 'All tests passed' : 'Some tests failed');
  return allPassed;
}
