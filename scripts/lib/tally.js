// Each test runner appends its counts to the file that JORDLE_TALLY names, so that CI can end with one total.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fromRoot } from './paths.js';

export function record(passed, failed) {
  if (process.env.JORDLE_TALLY) appendFileSync(process.env.JORDLE_TALLY, `${passed} ${failed}\n`);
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

/** A reporter for Node's test runner. */
// eslint-disable-next-line require-yield -- it counts, and prints nothing
export default async function* countNodeTests(events) {
  const counts = { 'test:pass': 0, 'test:fail': 0 };
  for await (const { type, data } of events) {
    if (type in counts && data.details.type !== 'suite' && !data.skip && !data.todo) counts[type]++;
  }
  record(counts['test:pass'], counts['test:fail']);
}

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

/** A reporter for Web Test Runner. A file that could not run counts as one failure. */
export const countBrowserTests = {
  stop({ sessions }) {
    const tests = sessions.flatMap((session) => testsOf(session.testResults)).filter((test) => !test.skipped);
    const passed = tests.filter((test) => test.passed).length;
    record(passed, tests.length - passed + sessions.filter((session) => session.errors.length).length);
  },
};
