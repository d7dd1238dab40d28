import { join } from 'node:path';

export const root = join(import.meta.dirname, '..', '..');

export const fromRoot = (...parts) => join(root, ...parts);

export const PLUGIN_ZIP = fromRoot('site/jordle-wordpress.zip');
