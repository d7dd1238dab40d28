// A WordPress with the plug-in's zip installed, on loopback and in a temporary folder.
import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { cp } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { fromRoot, PLUGIN_ZIP } from '../lib/paths.js';
import { THEME, WORDPRESS } from './packages.js';

/** Each is also a user's name. */
export const ROLES = ['administrator', 'editor', 'author', 'contributor', 'subscriber'];

const PATIENCE_MS = 60_000;
const execute = promisify(execFile);
const secret = () => randomBytes(9).toString('hex');

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

const config = (constants) => `<?php
${Object.entries(constants)
  .map(([name, value]) => `define( '${name}', ${JSON.stringify(value)} );`)
  .join('\n')}
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';
`;

/** Gives the site's `url`, its users' `password`, `php` to run code in it, its `log` of PHP's faults, and `stop`. */
export async function startWordPress() {
  const folder = mkdtempSync(join(tmpdir(), 'jordle-wordpress-'));
  const [root, data, socket, log] = ['site', 'data', 'socket', 'php.log'].map((name) => join(folder, name));
  const servers = [];

  /** In a group of its own, since PHP's server has workers. */
  async function serve(command, args, isUp, env) {
    const child = spawn(command, args, { detached: true, stdio: 'ignore', env: { ...process.env, ...env } });
    await once(child, 'spawn');
    servers.push(child);
    const end = Date.now() + PATIENCE_MS;
    while (!(await isUp().then(Boolean, () => false))) {
      if (child.exitCode !== null || Date.now() > end) throw new Error(`${command} did not start.`);
      await sleep(100);
    }
  }

  /** Nothing in the folder is worth a clean shutdown. */
  function stop() {
    for (const child of servers.splice(0))
      if (child.exitCode === null && !child.signalCode) process.kill(-child.pid, 'SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  process.on('exit', stop);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

  const [databasePort, databasePassword, password] = [await freePort(), secret(), secret()];
  const { username } = userInfo();
  const common = ['--no-defaults', `--datadir=${data}`, `--user=${username}`, '--innodb-log-file-size=8M'];
  // Debian links some files to those of other packages, and has a configuration of its own.
  const filter = (file) => !/\/(\.htaccess|akismet|ca-bundle\.crt|wp-config\.php)$/.test(file);
  await Promise.all([
    execute('mariadb-install-db', [...common, '--skip-test-db', `--auth-root-socket-user=${username}`]),
    cp(WORDPRESS, root, { recursive: true, dereference: true, filter }),
  ]);
  const sql = (text) =>
    execute('mariadb', ['--no-defaults', `--socket=${socket}`, `--user=${username}`, '-e', text]);
  await serve(
    '/usr/sbin/mariadbd',
    [
      ...common,
      ...[`--socket=${socket}`, '--bind-address=127.0.0.1', `--port=${databasePort}`],
      ...['--skip-name-resolve', '--innodb-flush-log-at-trx-commit=0'],
    ],
    () => sql('SELECT 1'),
  );
  await sql(`CREATE DATABASE wp; GRANT ALL ON wp.* TO wp@'127.0.0.1' IDENTIFIED BY '${databasePassword}'`);

  const host = `127.0.0.1:${await freePort()}`;
  const url = `http://${host}`;
  writeFileSync(
    join(root, 'wp-config.php'),
    config({
      ...{ DB_NAME: 'wp', DB_USER: 'wp', DB_PASSWORD: databasePassword, DB_CHARSET: 'utf8mb4' },
      ...{ DB_HOST: `127.0.0.1:${databasePort}`, WP_HOME: url, WP_SITEURL: url, WP_DEFAULT_THEME: THEME },
      ...{
        WP_DEBUG: true,
        WP_DEBUG_DISPLAY: false,
        WP_DEBUG_LOG: log,
        DISABLE_WP_CRON: true,
        FS_METHOD: 'direct',
      },
    }),
  );
  mkdirSync(join(root, 'wp-content/mu-plugins'));
  copyFileSync(fromRoot('scripts/wordpress/offline.php'), join(root, 'wp-content/mu-plugins/offline.php'));

  /** Runs PHP inside the site, and gives what it returns. It has `given` as `$given`. */
  async function php(code, given = null, before = '') {
    const script = `$_SERVER['HTTP_HOST'] = '${host}'; ${before}
      require '${root}/wp-load.php';
      require_once ABSPATH . 'wp-admin/includes/admin.php';
      echo json_encode( ( function ( $given ) { ${code} } )( json_decode( $argv[1], true ) ) );`;
    const { stdout } = await execute('php', ['-r', script, '--', JSON.stringify(given)]);
    return JSON.parse(stdout);
  }

  /** As Upload Plugin does. */
  const installPlugin = () =>
    php(
      `require_once ABSPATH . 'wp-admin/includes/class-wp-upgrader.php';
      $skin = new WP_Ajax_Upgrader_Skin();
      if ( ! ( new Plugin_Upgrader( $skin ) )->install( $given ) ) return $skin->get_error_messages();
      return activate_plugin( 'jordle/jordle.php' );`,
      PLUGIN_ZIP,
    ).then((fault) => {
      if (fault !== null) throw new Error(`The plug-in did not install: ${JSON.stringify(fault)}`);
    });

  await php(
    `require_once ABSPATH . 'wp-admin/includes/upgrade.php';
    wp_install( 'The Daily Example', 'administrator', 'administrator@example.org', true, '', $given['password'] );
    foreach ( array_slice( $given['roles'], 1 ) as $role )
      wp_insert_user( array( 'user_login' => $role, 'user_pass' => $given['password'], 'role' => $role ) );
    update_option( 'show_avatars', 0 );`,
    { password, roles: ROLES },
    "define( 'WP_INSTALLING', true );",
  );
  await installPlugin();
  await serve(
    'php',
    ['-d', 'opcache.enable_cli=1', '-S', host, '-t', root],
    async () => (await fetch(`${url}/readme.html`)).text(),
    { PHP_CLI_SERVER_WORKERS: '4' },
  );
  return { url, password, php, stop, log: () => (existsSync(log) ? readFileSync(log, 'utf8') : '') };
}
