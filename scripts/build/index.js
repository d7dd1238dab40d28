import { run } from '../lib/run.js';
import { packWords } from '../words/pack.js';
import { buildBundles } from './bundles.js';
import { writeLanguageManifest } from './languages.js';
import { buildLibrary } from './library.js';
import { writeReference } from './reference.js';
import { buildSite } from './site.js';

try {
  await packWords();
  await writeLanguageManifest();
  await Promise.all([buildLibrary(), buildBundles().then(buildSite)]);
  await run('cem', ['analyze', '--quiet', '--config', 'scripts/build/manifest.config.js']);
  await writeReference();
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
