import { readFileSync } from 'node:fs';
import { printable } from './console.js';

/** A fault in what the user asked for. It is shown with the usage, and without a stack. */
export class UsageError extends Error {}

export const packageRoot: URL = new URL('../../', import.meta.url);

export interface Command {
  readonly name: string;
  readonly usage: string;
  readonly help: string;
  /** Resolves to the exit status. */
  run(args: string[], signal: AbortSignal): Promise<number>;
}

const INTERRUPTED = 130;

/** Runs a command as this process: help, version, Ctrl+C, errors and the exit status. */
export async function runCommand(command: Command): Promise<void> {
  const { name, usage, help } = command;
  const args = process.argv.slice(2);
  if (args.includes('--help') || args.includes('-h')) return console.log(`${usage}\n\n${help}`);
  if (args.includes('--version')) {
    const manifest = readFileSync(new URL('package.json', packageRoot), 'utf8');
    return console.log((JSON.parse(manifest) as { version: string }).version);
  }

  const interrupt = new AbortController();
  process.once('SIGINT', () => interrupt.abort());
  // A reader that has seen enough, such as `head`, is no error.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  try {
    const status = await command.run(args, interrupt.signal);
    process.exitCode = interrupt.signal.aborted ? INTERRUPTED : status;
  } catch (error) {
    console.error(`${name}: error: ${printable((error as Error).message)}`);
    if (error instanceof UsageError) console.error(usage);
    process.exitCode = 1;
  }
}
