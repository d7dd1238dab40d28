import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
};

/**
 * Serves a folder on loopback, as a static host would. `pages` maps a path to `{ body, headers }` of its own.
 * Resolves to `{ url, close }`.
 */
export async function serve(folder, { port = 0, pages = new Map(), cors = false, gzip = false } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname);
      const file = path.endsWith('/') ? `${path}index.html` : path;
      const { body, headers } = pages.get(path) ?? { body: await readFile(join(folder, normalize(file))) };
      response.writeHead(200, {
        'content-type': TYPES[extname(file)] ?? 'text/plain',
        ...(cors && { 'access-control-allow-origin': '*' }),
        ...(gzip && { 'content-encoding': 'gzip' }),
        ...headers,
      });
      response.end(gzip ? gzipSync(body) : body);
    } catch {
      response.writeHead(404, cors ? { 'access-control-allow-origin': '*' } : {}).end('Not found');
    }
  });
  await new Promise((resolve, reject) => server.on('error', reject).listen(port, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
