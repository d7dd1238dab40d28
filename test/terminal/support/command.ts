import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { afterEach } from 'node:test';
import { fromRoot } from '../../../scripts/lib/paths.js';

const running = new Set<ReturnType<typeof spawn>>();
afterEach(() => running.forEach((child) => child.kill()));

/** Starts a built command line, with its input left open. */
export function start(line, { root = fromRoot(), env = process.env } = {}) {
  const [name, ...args] = line.split(' ');
  const child = spawn(process.execPath, [join(root, `lib/terminal/bin/${name}.js`), ...args], { env });
  const seen = { stdout: '', stderr: '' };
  running.add(child);
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (seen[stream] += text));
  // A command that is refused never reads its input.
  child.stdin.on('error', () => null);
  const ended = once(child, 'close').then(([status]) => {
    running.delete(child);
    return { status, ...seen };
  });
  return {
    child,
    ended,
    /** Waits for a pattern in the output, and gives the text that matched. */
    async printed(pattern) {
      while (!pattern.test(seen.stdout)) {
        if (!running.has(child)) throw new Error(`Ended without ${pattern}: ${seen.stdout}${seen.stderr}`);
        await Promise.race([once(child.stdout, 'data'), ended]);
      }
      return pattern.exec(seen.stdout)[0];
    },
  };
}

/** Runs a command line with all of its input piped in at once. */
export function run(line, input = '', options = {}) {
  const { child, ended } = start(line, options);
  child.stdin.end(input);
  return ended;
}
