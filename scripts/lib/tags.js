import { readFileSync } from 'node:fs';
import { fromRoot } from './paths.js';

const { exports } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));

/** Every element's tag, in the order of the package's exports. */
export const TAGS = Object.keys(exports).flatMap((path) => /^\.\/(.+)\.js$/.exec(path)?.[1] ?? []);

/** These come inside the games' files, and have none of their own in dist/. */
const PARTS = ['jordle-grid', 'instructions-dialog'];

export const GAME_TAGS = TAGS.filter((tag) => !PARTS.includes(tag));
