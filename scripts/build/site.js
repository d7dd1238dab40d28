// Builds site/: the demo pages with the bundles beside them, ready for any static host.
import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { fromRoot } from '../lib/paths.js';
import { buildApp, WORKER_LIBRARIES } from './app.js';
import { bundle, bundleReadably } from './bundle.js';
import { collectLicences, notePackages } from './licences.js';
import { buildOneFileMaker } from './one-file-maker.js';
import { buildPlugin } from './wordpress.js';

// Classic scripts, so that the maker and the player also work from file://.
const SCRIPTS = {
  install: 'src/site/install.ts',
  maker: 'src/maker/index.ts',
  report: 'src/report/index.ts',
  spreadsheet: 'src/maker/spreadsheet.ts',
  // Before offline-parts, which holds their text.
  'full-screen': 'src/site/full-screen.ts',
  menu: 'src/site/menu/menu.ts',
  projector: 'src/site/projector/projector.ts',
  scorm: 'src/site/scorm/scorm.ts',
  'offline-parts': 'src/site/offline-parts.ts',
  player: 'src/site/player.ts',
  challenge: 'src/site/challenge.ts',
};

export async function buildSite({ readable = false } = {}) {
  await rm(fromRoot('site'), { recursive: true, force: true });
  await cp(fromRoot('demo'), fromRoot('site'), { recursive: true });
  await cp(fromRoot('dist'), fromRoot('site/dist'), { recursive: true });
  await mkdir(fromRoot('site/scripts'));
  const libraries = new Set(WORKER_LIBRARIES);
  for (const [name, entry] of Object.entries(SCRIPTS)) {
    const code = await (readable ? bundleReadably : bundle)(fromRoot(entry), {
      format: 'iife',
      plugins: [notePackages(libraries)],
      name: `jordle_${name.replace('-', '_')}`,
    });
    await writeFile(fromRoot('site/scripts', `${name}.js`), code);
  }
  await writeFile(fromRoot('site/scripts/THIRD-PARTY-LICENSES.md'), await collectLicences(libraries));
  buildOneFileMaker();
  await buildPlugin();
  await buildApp();
}
