// Builds lib/: the unbundled modules and their types, for bundlers and Node.
import { copyFile, rm } from 'node:fs/promises';
import { fromRoot } from '../lib/paths.js';
import { run } from '../lib/run.js';

export async function buildLibrary() {
  await rm(fromRoot('lib'), { recursive: true, force: true });
  await run('tsc');
  await copyFile(fromRoot('src/assets/jordleImage.jpg'), fromRoot('lib/assets/jordleImage.jpg'));
}
