// Under `npm run coverage`, keeps what ran of the site's own scripts, in the form that c8 reads.
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../../scripts/lib/paths.js';

const folder = process.env.JORDLE_SITE_COVERAGE;

export const startCoverage = (page) => folder && page.coverage.startJSCoverage({ resetOnNavigation: false });

export async function saveCoverage(page) {
  if (!folder || page.isClosed()) return;
  const result = (await page.coverage.stopJSCoverage()).flatMap(({ url, scriptId, functions }) => {
    const [, script] = /\/(site\/scripts\/[\w-]+\.js)$/.exec(url) ?? [];
    return script ? [{ scriptId, functions, url: pathToFileURL(fromRoot(script)).href }] : [];
  });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `coverage-${randomUUID()}.json`), JSON.stringify({ result }));
}
