import { MAX_SIZE, MIN_SIZE } from '../../core/concentration/deal.js';
import { concentrationSchema, DEFAULT_PREVIEW_SECONDS } from '../../core/concentration/settings.js';
import { UsageError } from '../command.js';

export interface GameRequest {
  readonly mode: 'text' | 'graphic';
  readonly size: number;
  readonly previewSeconds: number;
  readonly seed?: string;
  readonly open: boolean;
}

const TEST_FLAG = '-TEST_MODE';

function readSize(text: string): number {
  if (!/^[-+]?\d+$/.test(text)) throw new UsageError(`The size "${text}" is not a whole number.`);
  const size = concentrationSchema.size.read(text);
  if (!size) throw new UsageError(`The size ${text} is out of range: it must be ${MIN_SIZE} to ${MAX_SIZE}.`);
  return size;
}

function readPreview(text: string): number {
  const { read, expects } = concentrationSchema.previewSeconds;
  const seconds = read(text);
  if (seconds === undefined) throw new UsageError(`--preview needs ${expects}, not "${text}".`);
  return seconds;
}

/** Node's parser will not do here: it reads `-tag` and `-TEST_MODE` as runs of one-letter flags. */
export function readArguments(args: readonly string[]): GameRequest | { readonly mode: 'test' } {
  if (args.includes(TEST_FLAG)) {
    if (args.length > 1) throw new UsageError(`Too many arguments: ${TEST_FLAG} stands alone.`);
    return { mode: 'test' };
  }
  const rest = [...args];
  const main: string[] = [];
  const options: Partial<Record<string, string>> = {};
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [, name, inline] = /^--(preview|seed)(?:=(.*))?$/s.exec(arg) ?? [];
    if (name) {
      options[name] = inline ?? rest.shift();
      if (!options[name]) throw new UsageError(`--${name} needs a value.`);
    } else if (/^-\D/.test(arg) && !['-t', '-g', '--no-open'].includes(arg)) {
      throw new UsageError(`Unknown flag "${arg}": use -t or -g.`);
    } else if (arg !== '--no-open') main.push(arg);
  }
  if (main.length < 2) throw new UsageError('Too few arguments: give -t or -g, and a size.');
  if (main.length > 2) throw new UsageError(`Too many arguments: "${main.slice(2).join(' ')}" is left over.`);
  const [flag, size] = main;
  if (flag !== '-t' && flag !== '-g') throw new UsageError(`The flag -t or -g comes first, not "${flag}".`);
  return {
    mode: flag === '-t' ? 'text' : 'graphic',
    size: readSize(size),
    previewSeconds: options.preview ? readPreview(options.preview) : DEFAULT_PREVIEW_SECONDS,
    seed: options.seed,
    open: !args.includes('--no-open'),
  };
}
