import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { packageRoot } from '../command.js';

export interface BoardServer {
  readonly url: string;
  /** Resolves when the player quits, or the signal aborts. */
  readonly closed: Promise<unknown>;
}

/** The bundle's files by path. Requests are looked up here, and never become file names. */
async function readBundle(): Promise<Map<string, Buffer>> {
  const dist = new URL('dist/', packageRoot);
  const lazy = (await readdir(new URL('lazy/', dist))).map((name) => `lazy/${name}`);
  const read = async (name: string): Promise<[string, Buffer]> => [
    `/${name}`,
    await readFile(new URL(name, dist)),
  ];
  return new Map(await Promise.all(['concentration-board.js', 'jordleImage.jpg', ...lazy].map(read)));
}

const typeOf = (path: string): string =>
  path === '/' ? 'text/html; charset=utf-8' : path.endsWith('.js') ? 'text/javascript' : 'image/jpeg';

/** Serves a page, the bundle and `POST /quit` on a free loopback port. */
export async function serveBoard(page: string, signal?: AbortSignal): Promise<BoardServer> {
  const files = (await readBundle()).set('/', Buffer.from(page));
  const server = createServer(({ method, url = '', headers }, response) => {
    const [path] = url.split('?');
    const file = files.get(path);
    // Other sites that the player has open can reach loopback too.
    const isOurs =
      /^(127\.0\.0\.1|localhost):\d+$/.test(headers.host ?? '') &&
      (headers.origin ?? `http://${headers.host}`) === `http://${headers.host}`;
    if (!isOurs) response.writeHead(403).end();
    else if (method === 'POST' && path === '/quit') response.writeHead(204).end(close);
    else if (file && (method === 'GET' || method === 'HEAD'))
      response.writeHead(200, { 'content-type': typeOf(path) }).end(file);
    else response.writeHead(404).end();
  });
  const close = (): void => {
    server.close();
    server.closeAllConnections();
  };
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const closed = once(server, 'close');
  if (signal?.aborted) close();
  signal?.addEventListener('abort', close);
  return { url, closed };
}
