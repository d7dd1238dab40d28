import { readdirSync } from 'node:fs';
import { fromRoot } from './paths.js';

export const COMPONENT_TESTS = 'test/components/';

/** A zone far from UTC, with summer time, shows up date arithmetic that only works in UTC. */
export const TIME_ZONE = 'Pacific/Auckland';

/** The test files in a folder whose paths contain one of the words; all of them for no words. */
export function findTests(words, { folder = 'test/', ending = '.test.ts' }) {
  const files = readdirSync(fromRoot(folder), { recursive: true })
    .map((file) => folder + file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith(ending) && (!words.length || words.some((word) => file.includes(word))));
  if (!files.length) throw new Error(`No test file matches: ${words.join(' ')}`);
  return files.sort();
}
