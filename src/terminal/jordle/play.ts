import { dealRandom } from '../../core/jordle/puzzle.js';
import englishWords from '../../words/generated/en-5.js';
import { UsageError } from '../command.js';
import { parseArguments } from './arguments.js';
import { Wordle } from './wordle.js';

const OPTIONS = {
  answer: { type: 'string' },
  practice: { type: 'string' },
  seed: { type: 'string' },
  repeats: { type: 'string', default: 'simple' },
} as const;

/** `jordle play`. */
export async function play(args: string[], signal: AbortSignal): Promise<number> {
  // Node's parser would take a negative index for a flag.
  const joined = args.join('\0').replace(/--practice\0(?=-\d)/, '--practice=');
  const { values } = parseArguments({ args: joined ? joined.split('\0') : [], options: OPTIONS });
  const { repeats, practice, seed } = values;
  if (repeats !== 'simple' && repeats !== 'counted') {
    throw new UsageError(`--repeats must be simple or counted, not "${repeats}".`);
  }
  if (practice !== undefined && !/^-?\d+$/.test(practice)) {
    throw new UsageError(`--practice needs a whole number, not "${practice}".`);
  }
  const [first, second] = (['answer', 'practice', 'seed'] as const).filter((name) => name in values);
  if (second) throw new UsageError(`--${first} and --${second} both choose the word. Use one of them.`);

  const entries = (): { word: string }[] => englishWords().frozen.map((word) => ({ word }));
  const answer = seed ? dealRandom(entries(), seed).word : values.answer;
  const index = practice === undefined ? undefined : Number(practice);
  await new Wordle(index, { answer, repeats, practice: index !== undefined, signal }).play();
  return 0;
}
