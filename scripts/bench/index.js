// Runs the parts of the benchmark that the command line names, or all of them.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { benchCoach } from './coach.js';
import { benchCrossword } from './crossword.js';
import { benchFlashcards } from './flashcards.js';
import { benchHistory } from './history.js';
import { benchMaker } from './maker.js';
import { benchPage } from './page.js';
import { benchReport } from './report.js';

const LATEST_RELEASE = '4c8d176';
const PARTS = ['paint', 'keys', 'history', 'coach', 'crossword', 'flashcards', 'maker', 'report'];
const USAGE = `npm run bench -- [${PARTS.join('] [')}] [--against REV] [--loads N] [--rounds N] [--lists FILE] [--answers FILE [--guesses FILE] [--opener WORD]]`;

function readOptions() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      against: { type: 'string', default: LATEST_RELEASE },
      loads: { type: 'string', default: '41' },
      lists: { type: 'string' },
      answers: { type: 'string' },
      guesses: { type: 'string' },
      opener: { type: 'string' },
      rounds: { type: 'string', default: '15' },
    },
  });
  const unknown = positionals.find((part) => !PARTS.includes(part));
  if (unknown) throw new Error(`The benchmark has no part "${unknown}". Usage: ${USAGE}`);
  const count = (name) => {
    if (!/^[1-9]\d*$/.test(values[name])) throw new Error(`--${name} takes a whole number from 1.`);
    return Number(values[name]);
  };
  const parts = positionals.length ? positionals : PARTS;
  return {
    ...values,
    parts,
    loads: count('loads'),
    rounds: count('rounds'),
  };
}

try {
  const options = readOptions();
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
  if (options.parts.some((part) => part === 'paint' || part === 'keys')) await benchPage(options);
  if (options.parts.includes('history')) await benchHistory(options);
  if (options.parts.includes('coach')) await benchCoach(options);
  if (options.parts.includes('crossword')) await benchCrossword(options.lists);
  if (options.parts.includes('flashcards')) await benchFlashcards(options);
  if (options.parts.includes('maker')) await benchMaker(options);
  if (options.parts.includes('report')) await benchReport(options);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
