// What reaches a reader, and what does not.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { placeBlock, press } from '../../scripts/wordpress/visits.js';
import { dateAt } from '../../src/core/calendar.js';
import { decodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { GAME_NAMES, GAMES } from '../../src/core/games.js';
import { holdBack } from '../../src/core/jordle/embargo.js';
import { enter, reachPhase, stateOf } from '../embedding/support/jordle.js';
import { day, revealed, schedule, TODAY, useWordPress } from './support/site.js';

const site = useWordPress();

/** In no dictionary, so that no script has them. */
const LATER = /zorvik|quandle|blimwick/i;
const WEEK = ['heron', 'robin', 'swift', 'zorvik', 'quandle'];

/** Keeps the text of every response on its way to a page, since the browser may drop one that it has used. */
async function overhear(page) {
  const bodies = [];
  async function relay(route) {
    const url = route.request().url();
    if (!url.startsWith(site.url)) return route.abort().then(() => ({ url, text: '' }));
    const response = await route.fetch();
    const text = revealed(await response.text());
    await route.fulfill({ response });
    return { url, text };
  }
  await page.route('**', (route) => {
    const body = relay(route);
    // One that is under way when the test closes the page is no fault.
    body.catch(() => {});
    bodies.push(body);
  });
  return () => Promise.all(bodies);
}

async function start(page, address) {
  await page.goto(address);
  await press(page.locator('jordle-game'), 'Play');
}

const shown = (page, text) => page.locator('jordle-game').getByText(text).first().waitFor();

test('an editor makes a daily, places the block and corrects tomorrow; a reader plays today', async () => {
  const screen = await site.make('Daily bird', schedule(-2, WEEK));
  const { page, id } = screen;
  await screen.maker.getByText('3 of 5 so far').waitFor();

  const preview = await placeBlock(page, 'Today', 'Daily bird');
  await preview.locator('jordle-game').getByRole('heading', { name: 'Daily bird' }).waitFor();
  await page.getByLabel('Game', { exact: true }).selectOption('Word search');
  await preview.locator('jordle-word-search').getByRole('button', { name: 'Play', exact: true }).waitFor();
  await page.getByLabel('Game', { exact: true }).selectOption('As set in the puzzle');
  // Keys in the preview are the game's: in the editor, Backspace would remove the block.
  await press(preview, 'Play');
  await page.keyboard.type('x');
  await page.keyboard.press('Backspace');
  await enter(page, 'swift');
  await preview.locator('jordle-game:state(won)').waitFor();
  await press(page, 'Publish');
  await press(page.locator('.editor-post-publish-panel'), 'Publish');
  const address = await page
    .getByRole('link', { name: 'View Post', exact: true })
    .first()
    .getAttribute('href');

  await screen.open(id);
  await screen.maker.locator(`[data-date="${TODAY}"] input`).press('Enter');
  await screen.maker.locator(`[data-date="${day(1)}"] input`).fill('blimwick');
  await screen.save('Update');
  await screen.open(id);
  assert.equal(await screen.word(4).inputValue(), 'blimwick');

  // Far from the site, where it is another date for much of the day.
  const reader = await site.visit(undefined, { timezoneId: 'Pacific/Kiritimati' });
  const heard = await overhear(reader);
  await start(reader, address);
  await shown(reader, 'No. 3');
  await enter(reader, 'heron', 'swift');
  await reachPhase(reader, 'won');
  const responses = await heard();
  const holding = (pattern) => responses.filter(({ text }) => pattern.test(text)).map(({ url }) => url);
  assert.deepEqual(holding(LATER), []);
  assert.deepEqual(holding(/Clue of swift/), [
    `${site.url}/wp-admin/admin-ajax.php?action=jordle_puzzle&id=${id}`,
  ]);
  assert.deepEqual(
    responses.filter(({ url }) => !url.startsWith(site.url)),
    [],
  );
  assert.match((await site.fetchCode(id)).headers.get('cache-control'), /no-store/);

  // Neither another name nor the loss of the first row takes the reader's number or win.
  await screen.maker.locator('#name').fill('Bird of the day');
  await screen.maker.getByRole('button', { name: 'Delete row 1' }).click();
  await screen.save('Update');
  assert.deepEqual(await site.servedWords(id), ['robin', 'swift']);
  await start(reader, address);
  await reachPhase(reader, 'won');
  await shown(reader, 'No. 3');
});

test('no route gives a later day to those who may not edit the puzzle', async () => {
  const screen = await site.make('Routes', schedule(-2, WEEK));
  const { id } = screen;
  await screen.word(5).fill('blimwick');
  await screen.save('Update');
  const address = await site.post(
    `[jordle id="${id}"] <!-- wp:jordle/game {"id":${id},"game":"flashcards"} /-->`,
  );
  const { revision, own } = await site.php(
    `return array(
      'revision' => array_key_first( wp_get_post_revisions( $given ) ),
      'own' => wp_insert_post( array( 'post_title' => 'Own', 'post_author' => get_user_by( 'login', 'contributor' )->ID ) ),
    );`,
    id,
  );
  const rest = (route) => `/?rest_route=${route}`;
  const routes = [
    ...[address, `${address}&embed=true`, '/', '/?feed=rss2', '/?feed=atom', '/?s=Play'],
    ...[id, revision].flatMap((post) => [`/?p=${post}`, `/?p=${post}&post_type=jordle_puzzle&preview=true`]),
    ...[
      '/?post_type=jordle_puzzle&feed=rss2',
      '/?sitemap=index',
      '/?sitemap=posts&sitemap-subtype=jordle_puzzle',
    ],
    ...[
      `/wp/v2/posts`,
      `/wp/v2/posts/${id}`,
      `/wp/v2/jordle_puzzle/${id}`,
      '/wp/v2/search&search=Routes',
    ].map(rest),
    ...[id, own].map((parent) => rest(`/wp/v2/posts/${parent}/revisions/${revision}&context=edit`)),
    ...[address, `${site.url}/?p=${id}`].map((url) =>
      rest(`/oembed/1.0/embed&url=${encodeURIComponent(url)}`),
    ),
    ...['/jordle/v1/puzzles', `/jordle/v1/puzzles/${id}`].map(rest),
    rest(`/wp/v2/block-renderer/jordle/game&context=edit&post_id=${own}&attributes[id]=${id}`),
    ...[id, revision].map(
      (post) => `/wp-admin/admin-ajax.php?action=jordle_puzzle&id=${post}&date=${day(5)}`,
    ),
    `/wp-admin/admin-post.php?action=jordle_preview&id=${id}`,
    `/wp-admin/post.php?post=${id}&action=edit`,
    `/wp-admin/revision.php?revision=${revision}`,
    '/wp-admin/edit.php?post_type=jordle_puzzle&mode=excerpt',
    '/wp-admin/export.php?download=true&content=all',
  ];
  async function leaksTo(user, tried = routes) {
    const { request } = await site.visit(user);
    const nonce = user && (await (await request.get('/wp-admin/admin-ajax.php?action=rest-nonce')).text());
    const leaks = [];
    for (const route of tried) {
      const response = await request.get(route, { headers: nonce ? { 'X-WP-Nonce': nonce } : {} });
      if (LATER.test(revealed(await response.text()))) leaks.push(route);
    }
    // A search that found the puzzle would confirm a guess.
    for (const search of ['/?post_type=any&s=zorvik', '/wp-admin/edit.php?post_type=jordle_puzzle&s=zorvik'])
      assert.doesNotMatch(await (await request.get(search)).text(), />Routes</);
    return leaks;
  }
  for (const user of [undefined, 'subscriber', 'contributor', 'author'])
    assert.deepEqual(await leaksTo(user), [], user);
  const editing = routes.filter((route) => /\/(post|revision)\.php/.test(route));
  assert.deepEqual(await leaksTo('editor', editing), editing);
  assert.match(await (await fetch(`${site.url}/?feed=rss2`)).text(), /Play on the site/);
});

test('a shortcode places each game, with the days so far and no script elsewhere', async () => {
  // The last rows: one that only the cards can play, one with no date, and one whose date is none.
  const odd = `\n${day(3)},blimwick 2,Cards\n,zorvik,Undated\n2031-02-30,quandle,Never`;
  const { id, maker } = await site.make('Five', schedule(-2, WEEK) + odd);
  await maker.getByText('readers never get: 2').waitFor();
  const page = await site.visit();
  const heard = await overhear(page);
  await page.goto(
    await site.post(GAME_NAMES.map((game) => `[jordle id="${id}" game="${game}"]`).join('\n\n')),
  );
  for (const game of GAME_NAMES) {
    const element = page.locator(`.jordle > ${GAMES[game].tag}`);
    await press(element, 'Play');
    await element.locator(':scope:is(:state(playing), :state(preview))').waitFor();
  }
  assert.deepEqual(
    (await heard()).filter(({ text }) => LATER.test(text)),
    [],
  );
  const { words } = await decodePuzzle(await (await site.fetchCode(id)).text());
  assert.deepEqual(
    words.map(({ word }) => word),
    WEEK.slice(0, 3),
  );
  assert.doesNotMatch(await (await fetch(await site.post('No game'))).text(), /plugins\/jordle/);
});

test('before its first day a schedule has no puzzle, in every game', async () => {
  const { id } = await site.make('Soon', schedule(1, WEEK.slice(3)));
  assert.deepEqual(await site.servedWords(id), []);
  const page = await site.visit();
  await page.goto(
    await site.post(GAME_NAMES.map((game) => `[jordle id="${id}" game="${game}"]`).join('\n\n')),
  );
  for (const game of GAME_NAMES)
    await page
      .locator(GAMES[game].tag)
      .getByText(
        game === 'jordle'
          ? /^There is no puzzle today\. Next puzzle: /
          : /^\s*There is no puzzle today\.\s*$/,
      )
      .first()
      .waitFor();
});

test('a daily list without dates is held back too, until it wraps round', async () => {
  const screen = await site.edit('editor');
  await screen.write('Undated', 'heron\nrobin\nzorvik');
  await screen.save('Publish');
  assert.deepEqual(await site.servedWords(screen.id), ['heron', 'robin', 'zorvik']);
  await screen.maker.getByRole('button', { name: /^Jordle/ }).click();
  await screen.maker.locator('#mode').selectOption('daily');
  await screen.save('Update');
  assert.deepEqual((await site.served(screen.id)).words, [{ word: 'heron', date: TODAY }]);
  await screen.maker.getByText('More settings').click();
  await screen.maker.locator('#startDate').fill(day(-4));
  await screen.save('Update');
  const page = await site.visit();
  await start(page, await site.post(`[jordle id="${screen.id}" game="jordle"]`));
  await shown(page, 'No. 5');
  await enter(page, 'robin');
  await reachPhase(page, 'won');
});

test('PHP cuts a schedule as the core does', async () => {
  const entries = [-3, -1, 0, 4, 40].map((days) => ({ word: 'heron', date: day(days) }));
  const dates = [-4, -3, -2, 0, 1, 4, 39, 40, 41].map(day);
  const cuts = await site.php(
    `$schedule = json_decode( json_encode( $given['schedule'] ) );
    $cut = fn( $date ) => array( 'words' => Jordle\\entries_through( $schedule, $date ), 'embargo' => Jordle\\embargo( $schedule, $date ) );
    return array_map( $cut, $given['dates'] );`,
    { schedule: { entries }, dates },
  );
  for (const [place, date] of dates.entries()) {
    const { words, embargo } = holdBack(entries, undefined, date);
    assert.deepEqual(cuts[place], { words, embargo }, date);
  }
});

test('the day turns in the site’s zone, also in a page that a cache has kept', async (t) => {
  t.after(() => site.setZone());
  const { id } = await site.make('Zones', schedule(-2, WEEK));
  const address = await site.post(`[jordle id="${id}"]`);
  const cached = await (await fetch(address)).text();
  const page = await site.visit(undefined, { timezoneId: 'America/Chicago' });
  await page.route(address, (route) => route.fulfill({ contentType: 'text/html', body: cached }));
  // The first two are 26 hours apart, and so never have one date.
  for (const zone of [-12, 14, 0, 5.5, -3.5, 'Pacific/Auckland']) {
    await site.setZone(zone);
    const today = () =>
      typeof zone === 'string' ? dateAt(Date.now(), zone) : dateAt(Date.now() + zone * 3_600_000, 'UTC');
    const before = today();
    const { words } = await site.served(id);
    await start(page, address);
    await reachPhase(page, 'playing');
    const { date } = await stateOf(page);
    if (before === today()) assert.deepEqual([words.at(-1).date, date], [before, before], `${zone}`);
    if (typeof zone === 'string') continue;
    const midnight = Date.parse('2027-07-01') - zone * 3_600_000;
    const dates = await page.evaluate(
      ([timeZone, moments]) =>
        moments.map((moment) => new Date(moment).toLocaleDateString('sv', { timeZone })),
      [(await site.servedDaily(id)).timeZone, [midnight - 1, midnight]],
    );
    assert.deepEqual(dates, ['2027-06-30', '2027-07-01'], `${zone}`);
  }
});
