// Starts a WordPress with the plug-in, for a person to try.
import { ensureWordPress } from './packages.js';
import { ROLES, startWordPress } from './site.js';

try {
  await ensureWordPress();
  const { url, password } = await startWordPress();
  console.log(`WordPress is at ${url}/wp-admin/edit.php?post_type=jordle_puzzle
Users: ${ROLES.join(', ')}
Password: ${password}
Ctrl+C stops it, and deletes all that it holds.`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
