import { existsSync } from 'node:fs';
import { installPackages } from '../lib/browsers.js';

export const WORDPRESS = '/usr/share/wordpress';
export const THEME = 'twentytwentythree';

/** Debian's packages, each with a file that shows it to be there. */
const PACKAGES = {
  wordpress: `${WORDPRESS}/wp-load.php`,
  'wordpress-l10n': `${WORDPRESS}/wp-content/languages/es_ES.mo`,
  [`wordpress-theme-${THEME}`]: `${WORDPRESS}/wp-content/themes/${THEME}`,
  'mariadb-server': '/usr/bin/mariadb-install-db',
  rsync: '/usr/bin/rsync',
  'php-cli': '/usr/bin/php',
  'php-mysql': '/usr/share/doc/php-mysql',
  'php-xml': '/usr/share/doc/php-xml',
  'php-codesniffer': '/usr/bin/phpcs',
  gettext: '/usr/bin/xgettext',
};

export async function ensureWordPress() {
  const missing = Object.keys(PACKAGES).filter((name) => !existsSync(PACKAGES[name]));
  if (!missing.length) return;
  await installPackages(
    ['--no-install-recommends', ...missing],
    `This needs Debian's WordPress: sudo apt install --no-install-recommends ${missing.join(' ')}`,
  );
}
