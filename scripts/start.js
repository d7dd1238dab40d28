import { parseArgs } from 'node:util';
import { fromRoot } from './lib/paths.js';
import { serve } from './lib/serve.js';

const { values } = parseArgs({ options: { port: { type: 'string', default: process.env.PORT } } });
const site = fromRoot('site');
// With CORS, so that a snippet also works when it is tried in a page of one's own.
const { url } = await serve(site, { port: Number(values.port ?? 8000), cors: true }).catch((error) => {
  if (error.code !== 'EADDRINUSE' || values.port) throw error;
  return serve(site, { cors: true });
});
console.log(`Jordle is at ${url}/ (Ctrl+C stops it)`);
