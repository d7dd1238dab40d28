import { spawn } from 'node:child_process';
import { delimiter } from 'node:path';
import { fromRoot, root } from './paths.js';

/** Runs a command in the project, with its installed tools on the PATH. Resolves to whether it succeeded. */
export function attempt(command, args = [], env = {}) {
  const PATH = `${fromRoot('node_modules', '.bin')}${delimiter}${process.env.PATH}`;
  const shell = process.platform === 'win32' && command !== process.execPath;
  const child = spawn(command, args, {
    cwd: root,
    stdio: 'inherit',
    shell,
    env: { ...process.env, PATH, ...env },
  });
  return new Promise((resolve) => {
    child.on('error', () => resolve(false));
    child.on('exit', (code) => resolve(code === 0));
  });
}

export async function run(command, args = [], env = {}) {
  if (!(await attempt(command, args, env))) throw new Error(`Failed: ${command} ${args.join(' ')}`);
}
