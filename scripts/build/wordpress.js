// Builds site/jordle-wordpress.zip: wordpress/, with the games and the maker inside.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { mo, po } from 'gettext-parser';
import { fromRoot, PLUGIN_ZIP } from '../lib/paths.js';
import { bundle } from './bundle.js';

/** A page loads one game's own file, so the bundle of all is left out. */
const FROM_SITE = /^dist\/(?!jordle\.js$)|^scripts\/((maker|spreadsheet)\.js|THIRD-PARTY-LICENSES\.md)$/;

const read = (...path) => readFileSync(fromRoot(...path));

const filesIn = (folder) =>
  readdirSync(fromRoot(folder), { recursive: true })
    .filter((file) => statSync(fromRoot(folder, file)).isFile())
    .map((file) => file.replaceAll('\\', '/'))
    .sort();

/** Every style sheet of the maker's page, as one. */
function makerStyles() {
  const links = `${read('demo/maker.html')}`.matchAll(/rel="stylesheet" href="([^"]+)"/g);
  return Buffer.concat([...links].map(([, file]) => read('demo', file)));
}

/** With the site's own offline-parts, the zip would be over the 2 MB that PHP takes in an upload by default. */
const bundleParts = () =>
  bundle(fromRoot('src/maker/hosted/parts.ts'), { format: 'iife', name: 'jordle_offline_parts' });

export async function buildPlugin() {
  const files = { 'scripts/offline-parts.js': Buffer.from(await bundleParts()) };
  for (const file of filesIn('wordpress')) {
    files[file] = read('wordpress', file);
    if (file.endsWith('.po')) files[file.replace(/po$/, 'mo')] = mo.compile(po.parse(files[file]));
  }
  for (const file of filesIn('site')) if (FROM_SITE.test(file)) files[file] = read('site', file);
  Object.assign(files, { 'maker.css': makerStyles(), LICENSE: read('LICENSE') });
  writeFileSync(PLUGIN_ZIP, zipSync({ jordle: files }));
}
