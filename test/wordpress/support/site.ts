import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { inflateSync } from 'node:zlib';
import { startWordPress } from '../../../scripts/wordpress/site.js';
import { launch, PuzzleScreen, visit } from '../../../scripts/wordpress/visits.js';
import { addDays, dateAt } from '../../../src/core/calendar.js';

/** A zone in which it is now about noon, so that no day turns during a test. */
const OFFSET = 12 - new Date().getUTCHours();
export const TODAY = dateAt(Date.now() + OFFSET * 3_600_000, 'UTC');

export const day = (days) => addDays(TODAY, days);

/** A list with a word a day, the first of them `start` days from today. */
export const schedule = (start, words) =>
  ['date,word,clue', ...words.map((word, place) => `${day(start + place)},${word},Clue of ${word}`)].join(
    '\n',
  );

const CODE = /j1-([\w-]+)-\w+/g;
const unpack = (payload) => `${inflateSync(Buffer.from(payload, 'base64url'))}`;

/** A text, and what its codes hold. */
export const revealed = (text) =>
  text +
  [...text.matchAll(CODE)].map(([, payload]) => (payload.startsWith('eJ') ? unpack(payload) : '')).join();

/** A WordPress of this file's own. A test fails if PHP or a page complains of the plug-in. */
export function useWordPress() {
  let browser;
  const faults = [];
  const site = {
    async visit(user, options) {
      const page = await visit(browser, site, user, options);
      page.on('pageerror', (error) => /jordle/.test(error.stack) && faults.push(error.stack));
      return page;
    },

    edit: async (user, id) => new PuzzleScreen(await site.visit(user)).open(id),

    /** Makes and publishes a puzzle in the admin. */
    async make(name, text, user = 'editor') {
      const screen = await site.edit(user);
      await screen.write(name, text);
      await screen.save('Publish');
      return screen;
    },

    /** Publishes a post, and gives its address. */
    post: (content) =>
      site.php(
        "return get_permalink( wp_insert_post( array( 'post_title' => 'Play', 'post_content' => $given, 'post_status' => 'publish', 'post_author' => 1 ) ) );",
        content,
      ),

    fetchCode: (id) => fetch(`${site.url}/wp-admin/admin-ajax.php?action=jordle_puzzle&id=${id}`),

    /** The fields of the code that a reader gets. */
    async served(id) {
      const [[, payload]] = (await (await site.fetchCode(id)).text()).matchAll(CODE);
      return JSON.parse(unpack(payload));
    },

    servedDaily: async (id) => (await site.served(id)).games.find(({ game }) => game === 'jordle'),

    servedWords: async (id) => (await site.served(id)).words.map((entry) => entry.word ?? entry),

    /** A name, or hours from UTC. */
    setZone: (zone = OFFSET) =>
      site.php(
        "update_option( 'timezone_string', is_string( $given ) ? $given : '' ); update_option( 'gmt_offset', is_string( $given ) ? '' : $given );",
        zone,
      ),
  };
  before(async () => {
    Object.assign(site, await startWordPress());
    browser = await launch();
    await site.setZone();
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    // WordPress 6.1 has deprecations of its own under PHP 8.2, and says that it cannot look for updates.
    const logged = site
      .log()
      .split('\n')
      .filter((line) => /plugins\/jordle|Fatal|incorrectly|database error/.test(line));
    assert.deepEqual([...faults.splice(0), ...logged], []);
  });
  after(async () => {
    await browser?.close();
    site.stop?.();
  });
  return site;
}
