// Runs test/wordpress. Words on the command line choose the files whose paths contain them.
import { ensureChrome } from '../lib/browsers.js';
import { attemptWithin } from '../lib/run.js';
import { openTally, REPORTERS } from '../lib/tally.js';
import { findTests } from '../lib/test-files.js';
import { ensureWordPress } from './packages.js';

const LIMIT_MS = 600_000;

try {
  const files = findTests(process.argv.slice(2), { folder: 'test/wordpress/', ending: '.wp.ts' });
  await ensureChrome();
  await ensureWordPress();
  const printTotal = openTally();
  const args = ['--import', 'tsx', '--test', ...REPORTERS, ...files];
  process.exitCode = (await attemptWithin(Date.now() + LIMIT_MS, process.execPath, args)) ? 0 : 1;
  printTotal();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
