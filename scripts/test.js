// Runs tests in Chromium and Node. Words on the command line choose the files whose paths contain them.
// Without words it runs the quick tests; --pages runs the rest, and --slow those that install the package.
import { ensureChrome } from './lib/browsers.js';
import { fromRoot } from './lib/paths.js';
import { attempt } from './lib/run.js';
import { openTally, REPORTERS } from './lib/tally.js';
import { COMPONENT_TESTS, findTests, TIME_ZONE } from './lib/test-files.js';

/** Visits to pages with the built files, but for the word game's first steps, and the tables of screen sizes. They would take `npm test` past three minutes. */
const PAGE_TESTS = /^test\/embedding\/(?!jordle-game\.test)|^test\/package\/.*\.test\.ts$|-fit\.test\.ts$/;

const flags = process.argv.slice(2).filter((word) => word.startsWith('--'));
const words = process.argv.slice(2).filter((word) => !flags.includes(word));
const ending = flags.includes('--slow') ? '.slow.ts' : '.test.ts';
const isWanted = (file) => words.length || PAGE_TESTS.test(file) === flags.includes('--pages');
let files;
try {
  files = findTests(words, { ending }).filter(isWanted);
  await ensureChrome();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
const inBrowser = files.filter((file) => file.startsWith(COMPONENT_TESTS));
const inNode = files.filter((file) => !inBrowser.includes(file));

const printTotal = openTally();
process.env.TZ = TIME_ZONE;

const nodeEnv = process.env.JORDLE_COVERAGE ? { NODE_V8_COVERAGE: fromRoot('coverage/node') } : {};
const results = await Promise.all([
  !inNode.length ||
    attempt(process.execPath, ['--import', 'tsx', '--test', ...REPORTERS, ...inNode], nodeEnv),
  !inBrowser.length || attempt('wtr', inBrowser),
]);

printTotal();
process.exitCode = results.every(Boolean) ? 0 : 1;
