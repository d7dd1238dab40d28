// Builds site/: the demo pages with the bundles beside them, ready for any static host.
import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { fromRoot } from '../lib/paths.js';
import { bundle, bundleReadably } from './bundle.js';

// Classic scripts, so that the maker and the player also work from file://.
const SCRIPTS = {
  maker: 'src/maker/index.ts',
  spreadsheet: 'src/maker/spreadsheet.ts',
  // Before offline-parts, which holds their text.
  'full-screen': 'src/site/full-screen.ts',
  menu: 'src/site/menu/menu.ts',
  projector: 'src/site/projector/projector.ts',
  'offline-parts': 'src/site/offline-parts.ts',
  player: 'src/site/player.ts',
  challenge: 'src/site/challenge.ts',
};

/** What the site's scripts bundle beyond dist/, which has its own notices. */
const LIBRARIES = ['fflate', 'numfmt', 'saxen', 'uqr'];

async function collectLicences() {
  const names = new Set(LIBRARIES);
  let text =
    '# Third-party licences\n\nFor the scripts in this folder. See also ../dist/THIRD-PARTY-LICENSES.md.\n';
  for (const name of names) {
    const read = (file) => readFile(fromRoot('node_modules', name, file), 'utf8');
    const { license, dependencies = {} } = JSON.parse(await read('package.json'));
    const file = (await readdir(fromRoot('node_modules', name))).find((file) => /^licen[cs]e/i.test(file));
    text += `\n## ${name}\n\n${file ? (await read(file)).trim() : license}\n`;
    Object.keys(dependencies).forEach((other) => names.add(other));
  }
  return text;
}

export async function buildSite({ readable = false } = {}) {
  await rm(fromRoot('site'), { recursive: true, force: true });
  await cp(fromRoot('demo'), fromRoot('site'), { recursive: true });
  await cp(fromRoot('dist'), fromRoot('site/dist'), { recursive: true });
  await mkdir(fromRoot('site/scripts'));
  await writeFile(fromRoot('site/scripts/THIRD-PARTY-LICENSES.md'), await collectLicences());
  for (const [name, entry] of Object.entries(SCRIPTS)) {
    const code = await (readable ? bundleReadably : bundle)(fromRoot(entry), {
      format: 'iife',
      name: `jordle_${name.replace('-', '_')}`,
    });
    await writeFile(fromRoot('site/scripts', `${name}.js`), code);
  }
}
