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
  // The manifest reads the table of games from lib/.
  await Promise.all([
    buildLibrary().then(writeManifest).then(writeReference),
    buildBundles().then(buildSite),
  ]);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
