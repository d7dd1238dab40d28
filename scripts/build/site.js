// Builds site/: the demo pages with the bundles beside them, ready for any static host.
import { cp, rm } from 'node:fs/promises';
import { fromRoot } from '../lib/paths.js';

export async function buildSite() {
  await rm(fromRoot('site'), { recursive: true, force: true });
  await cp(fromRoot('demo'), fromRoot('site'), { recursive: true });
  await cp(fromRoot('dist'), fromRoot('site/dist'), { recursive: true });
}
