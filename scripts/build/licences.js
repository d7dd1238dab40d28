// The licence notices for what the site's scripts bundle.
import { readdir, readFile } from 'node:fs/promises';
import { fromRoot } from '../lib/paths.js';

/** A plug-in that adds each bundled package to `names`, so that no notice can be forgotten. */
export const notePackages = (names) => ({
  name: 'note-packages',
  renderChunk(_, { moduleIds }) {
    for (const id of moduleIds) {
      const [, name] = /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id.replaceAll('\\', '/')) ?? [];
      if (name) names.add(name);
    }
  },
});

export async function collectLicences(names) {
  let text =
    '# Third-party licences\n\nFor the scripts in this folder and the service worker. See also ../dist/THIRD-PARTY-LICENSES.md.\n';
  for (const name of [...names].sort()) {
    const read = (file) => readFile(fromRoot('node_modules', name, file), 'utf8');
    const file = (await readdir(fromRoot('node_modules', name))).find((file) => /^licen[cs]e/i.test(file));
    text += `\n## ${name}\n\n${file ? (await read(file)).trim() : JSON.parse(await read('package.json')).license}\n`;
  }
  return text;
}
