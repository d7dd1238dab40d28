import { parseArgs } from 'node:util';
import { fromRoot } from './lib/paths.js';
import { serve } from './lib/serve.js';

/** It keeps no files, so a reload shows the last build. It also displaces a real one that this address had. */
const IDLE_WORKER = { body: "addEventListener('install', () => skipWaiting());" };

const { values } = parseArgs({
  options: { port: { type: 'string', default: process.env.PORT }, offline: { type: 'boolean' } },
});
const pages = new Map(values.offline ? [] : [['/service-worker.js', IDLE_WORKER]]);
const site = fromRoot('site');
// With CORS, so that a snippet also works when it is tried in a page of one's own.
const { url } = await serve(site, { port: Number(values.port ?? 8000), cors: true, pages }).catch((error) => {
  if (error.code !== 'EADDRINUSE' || values.port) throw error;
  return serve(site, { cors: true, pages });
});
console.log(`Jordle is at ${url}/ (Ctrl+C stops it)`);
