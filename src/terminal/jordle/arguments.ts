import { parseArgs, type ParseArgsConfig } from 'node:util';
import type { Setting } from '../../core/settings.js';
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

export function choose<Choice extends string>(
  flag: string,
  value: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  const chosen = choices.find((choice) => choice === value);
  if (chosen || value === undefined) return chosen;
  const allowed = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices);
  throw new UsageError(`--${flag} must be ${allowed}, not "${value}".`);
}

/** A flag's value, read as the element's setting is. */
export function readFlag<T>(flag: string, value: string | undefined, setting: Setting<T>): T | undefined {
  const read = value === undefined ? undefined : setting.read(value);
  if (read === undefined && value !== undefined)
    throw new UsageError(`--${flag} needs ${setting.expects}, not "${value}".`);
  return read;
}
