import { parseArgs } from 'node:util';
import { fromRoot } from './lib/paths.js';
import { serve } from './lib/serve.js';

const { values } = parseArgs({ options: { port: { type: 'string', default: process.env.PORT } } });
const site = fromRoot('site');
const { url } = await serve(site, { port: Number(values.port ?? 8000) }).catch((error) => {
  if (error.code !== 'EADDRINUSE' || values.port) throw error;
  return serve(site);
});
console.log(`Jordle is at ${url}/ (Ctrl+C stops it)`);
