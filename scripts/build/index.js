import { run } from '../lib/run.js';
import { packWords } from '../words/pack.js';
import { buildBundles } from './bundles.js';
import { writeLanguageManifest } from './languages.js';
import { buildLibrary } from './library.js';
import { writeReference } from './reference.js';
import { buildSite } from './site.js';

const writeManifest = () =>
  run('cem', ['analyze', '--quiet', '--config', 'scripts/build/manifest.config.js']);

try {
  await packWords();
  await writeLanguageManifest();
  // These three read the source and not each other's output.
  await Promise.all([buildLibrary(), buildBundles().then(buildSite), writeManifest().then(writeReference)]);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
