// Makes site/ an app that installs and works offline.
import { readFile, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
// The package's index also loads Babel and Rollup, which take seconds and are not needed.
import { getManifest } from 'workbox-build/build/get-manifest.js';
import { fromRoot } from '../lib/paths.js';

/** Not play.html: a pupil's link must not download the whole site. */
const INSTALLING_PAGES = ['index.html', 'maker.html', 'report.html'];

const TAGS = [
  '<link rel="manifest" href="manifest.webmanifest" />',
  '<link rel="apple-touch-icon" href="icons/apple.png" />',
  '<script defer src="scripts/install.js"></script>',
];

/** What the service worker bundles. */
export const WORKER_LIBRARIES = [
  'workbox-core',
  'workbox-precaching',
  'workbox-routing',
  'workbox-strategies',
];

async function addTags(page) {
  const html = await readFile(fromRoot('site', page), 'utf8');
  if (!html.includes('</head>')) throw new Error(`${page} needs a </head>, for the app's tags.`);
  const lines = TAGS.map((tag) => `  ${tag}\n  `).join('');
  await writeFile(fromRoot('site', page), html.replace('</head>', `${lines}</head>`));
}

/** Every file of a site, each with a hash of its content. */
async function listFiles(folder) {
  const { manifestEntries, warnings } = await getManifest({
    globDirectory: folder,
    globPatterns: ['**/*'],
    // The plug-in is of no use without a network.
    globIgnores: ['service-worker.js', 'jordle-wordpress.zip'],
    maximumFileSizeToCacheInBytes: 20 * 2 ** 20,
  });
  // A warning means a file that would be missing offline.
  if (warnings.length) throw new Error(warnings.join('\n'));
  return manifestEntries.sort((a, b) => (a.url < b.url ? -1 : 1));
}

/** Writes the service worker for the site in `folder`, as its files are now. */
export async function writeServiceWorker(folder) {
  await build({
    entryPoints: [fromRoot('scripts/build/service-worker.js')],
    outfile: `${folder}/service-worker.js`,
    bundle: true,
    minify: true,
    banner: { js: '/*! Workbox, (c) 2018 Google LLC, MIT. See scripts/THIRD-PARTY-LICENSES.md */' },
    define: { FILES: JSON.stringify(await listFiles(folder)), 'process.env.NODE_ENV': '"production"' },
  });
}

/** The last step of a build, since the worker lists every file. */
export async function buildApp() {
  await Promise.all(INSTALLING_PAGES.map(addTags));
  await writeServiceWorker(fromRoot('site'));
}
