// Runs every test in Chromium and Node. Words on the command line choose the files whose paths contain them.
// With --slow, it runs the tests that install the package instead.
import { ensureChrome } from './lib/browsers.js';
import { attempt } from './lib/run.js';
import { openTally } from './lib/tally.js';
import { COMPONENT_TESTS, findTests, TIME_ZONE } from './lib/test-files.js';

const words = process.argv.slice(2).filter((word) => word !== '--slow');
const ending = process.argv.includes('--slow') ? '.slow.ts' : '.test.ts';
let files;
try {
  files = findTests(words, { ending });
  await ensureChrome();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
const inBrowser = files.filter((file) => file.startsWith(COMPONENT_TESTS));
const inNode = files.filter((file) => !inBrowser.includes(file));

const printTotal = openTally();
process.env.TZ = TIME_ZONE;

const reporters = ['spec', './scripts/lib/tally.js'].flatMap((name) => [
  `--test-reporter=${name}`,
  '--test-reporter-destination=stdout',
]);
const results = await Promise.all([
  !inNode.length || attempt(process.execPath, ['--import', 'tsx', '--test', ...reporters, ...inNode]),
  !inBrowser.length || attempt('wtr', inBrowser),
]);

printTotal();
process.exitCode = results.every(Boolean) ? 0 : 1;
