import { parseArgs, type ParseArgsConfig } from 'node:util';
import { UsageError } from '../command.js';

/** Node's parser, with its errors as usage errors. */
export function parseArguments<Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    // The later sentences are advice for programmers.
    throw new UsageError(`${(error as Error).message.split(/\.\s|\.$/)[0]}.`);
  }
}
