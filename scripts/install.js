// Installs the dependencies when they are missing or older than the lock file, so that one command is enough.
import { statSync } from 'node:fs';
import { fromRoot } from './lib/paths.js';
import { run } from './lib/run.js';

const modified = (path) => statSync(fromRoot(path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

// One install writes both files, moments apart.
const SLACK_MS = 5000;

if (modified('node_modules/.package-lock.json') + SLACK_MS < modified('package-lock.json')) {
  await run('npm', ['ci', '--include=dev', '--ignore-scripts']);
}
