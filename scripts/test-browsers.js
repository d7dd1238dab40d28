// Runs the component tests in Firefox, then WebKit. Words on the command line choose an engine,
// or the files whose paths contain them.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureFirefox } from './engines/firefox.js';
import { ensureWebKit } from './engines/webkit.js';
import { attemptWithin } from './lib/run.js';
import { openTally } from './lib/tally.js';
import { COMPONENT_TESTS, findTests, TIME_ZONE } from './lib/test-files.js';

const LIMIT_MINUTES = 20;

const ENGINES = {
  firefox: { ensure: ensureFirefox, wrapper: [] },
  // WebKitGTK has no headless mode.
  webkit: { ensure: ensureWebKit, wrapper: ['xvfb-run', '-a', '-s', '-screen 0 1280x1024x24 -nolisten tcp'] },
};

const words = process.argv.slice(2);
const named = Object.keys(ENGINES).filter((name) => words.includes(name));
const engines = named.length ? named : Object.keys(ENGINES);
let files;

try {
  files = findTests(
    words.filter((word) => !named.includes(word)),
    { folder: COMPONENT_TESTS },
  );
  for (const name of engines) await ENGINES[name].ensure();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

// Profiles go here, so that a run that is cut short leaves none behind.
const TMPDIR = mkdtempSync(join(tmpdir(), 'jordle-'));
process.on('exit', () => rmSync(TMPDIR, { recursive: true, force: true, maxRetries: 3 }));

const printTotal = openTally();
const deadline = Date.now() + LIMIT_MINUTES * 60_000;
for (const name of engines) {
  const [command, ...args] = [...ENGINES[name].wrapper, 'wtr', '--config', 'scripts/engines/config.js'];
  console.log(`Component tests in ${name}`);
  const env = { JORDLE_ENGINE: name, TZ: TIME_ZONE, TMPDIR };
  if (!(await attemptWithin(deadline, command, [...args, ...files], env))) process.exitCode = 1;
}
printTotal();
