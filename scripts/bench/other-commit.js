// Builds another commit's dist/, for the benchmark to compare this checkout with.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { fromRoot, root } from '../lib/paths.js';

const CACHE = fromRoot('.cache/bench');

const git = (...args) => execFileSync('git', args, { cwd: root, encoding: 'utf8', stdio: 'pipe' }).trim();

function findCommit(revision) {
  try {
    return git('rev-parse', '--verify', '--short', '--end-of-options', `${revision}^{commit}`);
  } catch {
    throw new Error(
      `Git has no commit "${revision}" here. Fetch it (in a shallow clone: git fetch --unshallow), or name another with --against.`,
    );
  }
}

/** Only the steps that dist/ needs: a commit's site may use packages that this checkout has dropped. */
const BUILD_DIST = `
  import { existsSync } from 'node:fs';
  await (await import('./scripts/words/pack.js')).packWords();
  if (existsSync('scripts/build/languages.js'))
    await (await import('./scripts/build/languages.js')).writeLanguageManifest();
  await (await import('./scripts/build/bundles.js')).buildBundles();
`;

/** Uses the commit's own build scripts, and this checkout's packages. Only a finished dist/ is kept. */
function build(commit, dist) {
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(join(CACHE, 'building-'));
  const runThere = (command, ...args) => execFileSync(command, args, { cwd: folder, stdio: 'inherit' });
  try {
    git('archive', '--output', join(folder, 'source.tar'), commit);
    runThere('tar', '-xf', 'source.tar');
    symlinkSync(fromRoot('node_modules'), join(folder, 'node_modules'), 'junction');
    writeFileSync(join(folder, 'build-dist.mjs'), BUILD_DIST);
    runThere(process.execPath, 'build-dist.mjs');
    renameSync(join(folder, 'dist'), dist);
  } catch (cause) {
    throw new Error(`Could not build ${commit} with this checkout's packages. ${cause.message}`, { cause });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Gives `{ name, dist }`: the commit's short hash, and the folder of its browser files. */
export function buildCommit(revision) {
  const name = findCommit(revision);
  // Other packages give other files, so they get another folder.
  const packages = createHash('sha256')
    .update(readFileSync(fromRoot('package-lock.json')))
    .digest('hex');
  const dist = join(CACHE, `${name}-${packages.slice(0, 8)}`);
  if (!existsSync(dist)) {
    console.log(`Building ${name}, which later runs will reuse`);
    build(name, dist);
  }
  return { name, dist };
}
