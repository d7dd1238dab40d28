import { spawn } from 'node:child_process';
import { delimiter } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fromRoot, root } from './paths.js';

const GRACE_MS = 5000;

function start(command, args, env, options) {
  const PATH = `${fromRoot('node_modules', '.bin')}${delimiter}${process.env.PATH}`;
  const shell = process.platform === 'win32' && command !== process.execPath;
  return spawn(command, args, {
    cwd: root,
    stdio: 'inherit',
    shell,
    env: { ...process.env, PATH, ...env },
    ...options,
  });
}

const success = (child) =>
  new Promise((resolve) => {
    child.on('error', () => resolve(false));
    child.on('exit', (code) => resolve(code === 0));
  });

/** Runs a command in the project, with its installed tools on the PATH. Resolves to whether it succeeded. */
export const attempt = (command, args = [], env = {}) => success(start(command, args, env));

/** Signals a child's process group. Gives whether anything was left in it. */
function signalGroup(child, signal) {
  try {
    return process.kill(-child.pid, signal);
  } catch {
    return false;
  }
}

async function endGroup(child) {
  // On SIGINT the test runner also ends Firefox, which has a group of its own.
  signalGroup(child, 'SIGINT');
  const end = Date.now() + GRACE_MS;
  while (signalGroup(child, 0) && Date.now() < end) await sleep(50);
  signalGroup(child, 'SIGKILL');
}

/** Like `attempt`, but fails at the deadline, and ends whatever the command has started. */
export async function attemptWithin(deadline, command, args, env) {
  const child = start(command, args, env, { detached: true, stdio: ['ignore', 'inherit', 'inherit'] });
  // A group of its own does not hear Ctrl+C.
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
  let isQuitting = false;
  const quit = () => {
    isQuitting = true;
    void endGroup(child);
  };
  for (const signal of signals) process.on(signal, quit);

  const result = await Promise.race([success(child), sleep(deadline - Date.now(), 'late', { ref: false })]);
  if (result === 'late') console.error(`Out of time: ${command}`);
  await endGroup(child);
  if (isQuitting) process.exit(1);
  for (const signal of signals) process.off(signal, quit);
  return result === true;
}

export async function run(command, args = [], env = {}) {
  if (!(await attempt(command, args, env))) throw new Error(`Failed: ${command} ${args.join(' ')}`);
}
