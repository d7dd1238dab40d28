// Runs every test in Chromium and Node. Words on the command line choose the files whose paths contain them.
// With --slow, it runs the tests that install the package instead.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { ensureChrome } from './lib/browsers.js';
import { fromRoot } from './lib/paths.js';
import { attempt } from './lib/run.js';
import { total } from './lib/tally.js';

const filters = process.argv.slice(2).filter((word) => word !== '--slow');
const ending = process.argv.includes('--slow') ? '.slow.ts' : '.test.ts';
const files = readdirSync(fromRoot('test'), { recursive: true })
  .map((file) => `test/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith(ending) && (!filters.length || filters.some((part) => file.includes(part))))
  .sort();
const inBrowser = files.filter((file) => file.startsWith('test/components/'));
const inNode = files.filter((file) => !inBrowser.includes(file));

try {
  if (!files.length) throw new Error(`No test file matches: ${filters.join(' ')}`);
  await ensureChrome();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

const ownsTally = !process.env.JORDLE_TALLY;
if (ownsTally) {
  mkdirSync(fromRoot('.cache'), { recursive: true });
  writeFileSync((process.env.JORDLE_TALLY = fromRoot('.cache', 'tally')), '');
}
// A zone far from UTC, with summer time, shows up date arithmetic that only works in UTC.
process.env.TZ = 'Pacific/Auckland';

const reporters = ['spec', './scripts/lib/tally.js'].flatMap((name) => [
  `--test-reporter=${name}`,
  '--test-reporter-destination=stdout',
]);
const results = await Promise.all([
  !inNode.length || attempt(process.execPath, ['--import', 'tsx', '--test', ...reporters, ...inNode]),
  !inBrowser.length || attempt('wtr', inBrowser),
]);

if (ownsTally) console.log(total(process.env.JORDLE_TALLY));
process.exitCode = results.every(Boolean) ? 0 : 1;
