import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './run.js';

const isRoot = process.getuid?.() === 0;

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(isProgram);

const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/snap/bin/chromium',
  '/opt/google/chrome/chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((folder) =>
    join(process.env[folder] ?? '', 'Google/Chrome/Application/chrome.exe'),
  ),
];

export function findChrome() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !isProgram(CHROME_PATH)) throw new Error(`CHROME_PATH is not a program: ${CHROME_PATH}`);
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
  return CHROME_PATH || (names.map(onPath).find(Boolean) ?? USUAL_PLACES.find(isProgram));
}

/** Installs Debian's packages where it may; elsewhere it throws `advice`. */
export async function installPackages(packages, advice) {
  if (!isRoot || !onPath('apt-get')) throw new Error(advice);
  await run('apt-get', ['update', '-qq']);
  await run('apt-get', ['install', '-y', '-qq', ...packages], { DEBIAN_FRONTEND: 'noninteractive' });
}

export async function ensureChrome() {
  if (findChrome()) return;
  await installPackages(
    ['chromium'],
    'The tests need Chrome or Chromium. Install one (on Debian: sudo apt install chromium), or set CHROME_PATH.',
  );
}

export const chromeArguments = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
  // Chromium will not start as root with its sandbox on.
  ...(isRoot ? ['--no-sandbox'] : []),
];
