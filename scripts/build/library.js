// Builds lib/: the unbundled modules and their types, for bundlers and Node.
import { chmod, copyFile, readdir, rm } from 'node:fs/promises';
import { fromRoot } from '../lib/paths.js';
import { run } from '../lib/run.js';

export async function buildLibrary() {
  await rm(fromRoot('lib'), { recursive: true, force: true });
  await run('tsc', [
    '-p',
    'tsconfig.build.json',
    ...(process.env.JORDLE_COVERAGE ? ['--inlineSourceMap'] : []),
  ]);
  const bin = fromRoot('lib/terminal/bin');
  for (const file of await readdir(bin)) if (file.endsWith('.js')) await chmod(`${bin}/${file}`, 0o755);
  await copyFile(fromRoot('src/assets/jordleImage.jpg'), fromRoot('lib/assets/jordleImage.jpg'));
}
