// Each test runner appends its counts to the file that JORDLE_TALLY names, so that CI can end with one total.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fromRoot } from './paths.js';

const MAX_FAILURE = 300;

/** A line a run: how many tests passed, how many failed, and their names. */
export function record(passed, failures) {
  const line = `${passed} ${failures.length} ${failures.join('; ').replace(/\s+/g, ' ')}`.trim();
  if (process.env.JORDLE_TALLY) appendFileSync(process.env.JORDLE_TALLY, `${line}\n`);
}

function total(file) {
  const lines = readFileSync(file, 'utf8').split('\n').filter(Boolean);
  const sum = (column) => lines.reduce((count, line) => count + Number(line.split(' ')[column]), 0);
  return `${sum(0)} passed, ${sum(1)} failed`;
}

/** Starts a tally, unless CI keeps one. Gives a function that prints the total of a tally that it started. */
export function openTally() {
  if (process.env.JORDLE_TALLY) return () => {};
  const file = (process.env.JORDLE_TALLY = fromRoot('.cache', 'tally'));
  mkdirSync(fromRoot('.cache'), { recursive: true });
  writeFileSync(file, '');
  return () => console.log(total(file));
}

/** The flags that have Node's test runner print its results and count them. */
export const REPORTERS = ['spec', './scripts/lib/tally.js'].flatMap((name) => [
  `--test-reporter=${name}`,
  '--test-reporter-destination=stdout',
]);

/** A reporter for Node's test runner. */
// eslint-disable-next-line require-yield -- it counts, and prints nothing
export default async function* countNodeTests(events) {
  let passed = 0;
  const failures = [];
  for await (const { type, data } of events) {
    if (!/^test:(pass|fail)$/.test(type) || data.details.type === 'suite' || data.skip || data.todo) continue;
    if (type === 'test:pass') passed++;
    else failures.push(`${data.name}: ${data.details.error?.message}`.slice(0, MAX_FAILURE));
  }
  record(passed, failures);
}

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

/** A reporter for Web Test Runner. A file that could not run counts as one failure. */
export const countBrowserTests = {
  stop({ sessions }) {
    const tests = sessions.flatMap((session) => testsOf(session.testResults)).filter((test) => !test.skipped);
    const failed = tests.filter((test) => !test.passed);
    const broken = sessions.filter(({ errors }) => errors.length);
    record(tests.length - failed.length, [
      ...failed.map(({ name, error }) => `${name}: ${error?.message}`.slice(0, MAX_FAILURE)),
      ...broken.map(({ testFile, errors }) => `${testFile}: ${errors[0].message}`.slice(0, MAX_FAILURE)),
    ]);
  },
};
