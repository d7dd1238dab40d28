// The few WebDriver calls that the tests need. A client library would add some 300 packages, and cannot hold a key down.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { keyValue } from './keys.js';

const HOST = '127.0.0.1';
const START_MS = 60_000;

const ENVIRONMENT = {
  // Stay on the virtual display, and away from the desktop's settings.
  GDK_BACKEND: 'x11',
  GSETTINGS_BACKEND: 'memory',
  NO_AT_BRIDGE: '1',
  // Software OpenGL is slow, and now and then crashes the page.
  WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  WEBKIT_DISABLE_DMABUF_RENDERER: '1',
  WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
};

const keyAction = (type, key) => ({ type, value: keyValue(key) });
const stroke = (key) => [keyAction('keyDown', key), keyAction('keyUp', key)];

async function freePort() {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function request(method, url, body) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKitWebDriver: ${value.error} at ${url}. ${value.message}`);
  return value;
}

async function startDriver() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--host=${HOST}`, `--port=${port}`], {
    stdio: 'ignore',
    env: { ...process.env, ...ENVIRONMENT },
  });
  await once(driver, 'spawn');
  const url = `http://${HOST}:${port}`;
  const deadline = Date.now() + START_MS;
  while (!(await request('GET', `${url}/status`).catch(() => false))) {
    if (driver.exitCode !== null || Date.now() > deadline) {
      driver.kill();
      throw new Error('WebKitWebDriver did not start.');
    }
    await sleep(50);
  }
  return { driver, url };
}

/** Opens WebKit on the X display. `keyboard` and `mouse` have the shape of Puppeteer's. */
export async function openWebKit() {
  const { driver, url } = await startDriver();
  const capabilities = { alwaysMatch: { browserName: 'MiniBrowser' } };
  const { sessionId } = await request('POST', `${url}/session`, { capabilities }).catch((error) => {
    driver.kill();
    throw error;
  });
  const send = (method, path, body) => request(method, `${url}/session/${sessionId}${path}`, body);
  const act = (type, actions) => send('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const touch = (...actions) =>
    send('POST', '/actions', {
      actions: [{ type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' }, actions }],
    });
  const evaluate = (script) => send('POST', '/execute/sync', { script: `return ${script}`, args: [] });

  return {
    send,
    evaluate,
    goto: (address) => send('POST', '/url', { url: address }),
    async setViewport({ width, height }) {
      const [frameWidth, frameHeight] = await evaluate(
        '[outerWidth - innerWidth, outerHeight - innerHeight]',
      );
      await send('POST', '/window/rect', { width: width + frameWidth, height: height + frameHeight });
    },
    keyboard: {
      type: (text) => act('key', [...text].flatMap(stroke)),
      press: (key) => act('key', stroke(key)),
      down: (key) => act('key', [keyAction('keyDown', key)]),
      up: (key) => act('key', [keyAction('keyUp', key)]),
    },
    mouse: {
      click: (x, y) =>
        act('pointer', [
          { type: 'pointerMove', x, y, duration: 0 },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ]),
      move: (x, y) => act('pointer', [{ type: 'pointerMove', x, y, duration: 0 }]),
      down: () => act('pointer', [{ type: 'pointerDown', button: 0 }]),
      up: () => act('pointer', [{ type: 'pointerUp', button: 0 }]),
    },
    // WebKitGTK delivers these as a mouse's, so they show nothing of scrolling.
    touchscreen: {
      touchStart: (x, y) =>
        touch({ type: 'pointerMove', x, y, duration: 0 }, { type: 'pointerDown', button: 0 }),
      touchMove: (x, y) => touch({ type: 'pointerMove', x, y, duration: 0 }),
      touchEnd: () => touch({ type: 'pointerUp', button: 0 }),
    },
    close: () => send('DELETE', '').finally(() => driver.kill()),
  };
}
