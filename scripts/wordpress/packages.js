// Debian's WordPress, PHP and MariaDB, with no service left running on the machine.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { installPackages } from '../lib/browsers.js';
import { fromRoot } from '../lib/paths.js';

const CACHE = fromRoot('.cache/wordpress');

export const WORDPRESS = `${CACHE}/usr/share/wordpress`;
export const THEME = 'twentytwentythree';

/** Each with a file that shows it to be there. */
const INSTALLED = {
  'mariadb-server-core': '/usr/sbin/mariadbd',
  'mariadb-client-core': '/usr/bin/mariadb',
  'php-cli': '/usr/bin/php',
  'php-mysql': '/usr/share/doc/php-mysql',
  'php-xml': '/usr/share/doc/php-xml',
  'php-codesniffer': '/usr/bin/phpcs',
  gettext: '/usr/bin/xgettext',
};

/** Installing WordPress would start Apache on every address. It links to the files of the last three. */
const UNPACKED = [
  ...['wordpress', 'wordpress-l10n', `wordpress-theme-${THEME}`],
  ...['libjs-underscore', 'libjs-cropper', 'php-getid3'],
];

function unpack() {
  const cwd = `${CACHE}-partial`;
  rmSync(cwd, { recursive: true, force: true });
  mkdirSync(cwd, { recursive: true });
  execFileSync('apt-get', ['download', '-qq', ...UNPACKED], { cwd });
  for (const file of readdirSync(cwd)) execFileSync('dpkg-deb', ['--extract', file, '.'], { cwd });
  renameSync(cwd, CACHE);
}

export async function ensureWordPress() {
  const names = Object.keys(INSTALLED);
  const isUnpacked = existsSync(CACHE);
  // Installing also brings the lists of packages up to date, for the download.
  if (names.some((name) => !existsSync(INSTALLED[name])) || (!isUnpacked && process.getuid() === 0))
    await installPackages(
      ['--no-install-recommends', ...names],
      `This needs Debian, with: sudo apt install --no-install-recommends ${names.join(' ')}`,
    );
  if (!isUnpacked) unpack();
}
