// Builds site/: the demo pages with the bundles beside them, ready for any static host.
import { cp, mkdir, rm, writeFile } from 'node:fs/promises';
import { fromRoot } from '../lib/paths.js';
import { bundle } from './bundle.js';

// Classic scripts, so that the maker and the player also work from file://.
const SCRIPTS = {
  maker: 'src/maker/index.ts',
  spreadsheet: 'src/maker/spreadsheet.ts',
  'offline-parts': 'src/maker/offline-parts.ts',
  player: 'src/site/player.ts',
  challenge: 'src/site/challenge.ts',
};

export async function buildSite() {
  await rm(fromRoot('site'), { recursive: true, force: true });
  await cp(fromRoot('demo'), fromRoot('site'), { recursive: true });
  await cp(fromRoot('dist'), fromRoot('site/dist'), { recursive: true });
  await mkdir(fromRoot('site/scripts'));
  for (const [name, entry] of Object.entries(SCRIPTS)) {
    const code = await bundle(fromRoot(entry), { format: 'iife', name: `jordle_${name.replace('-', '_')}` });
    await writeFile(fromRoot('site/scripts', `${name}.js`), code);
  }
}
