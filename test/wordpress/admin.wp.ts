// Saving, revisions, rights, languages and uninstalling.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot, PLUGIN_ZIP } from '../../scripts/lib/paths.js';
import { serve } from '../../scripts/lib/serve.js';
import { press } from '../../scripts/wordpress/visits.js';
import { encodePuzzle } from '../../src/core/codes/puzzle-code.js';
import { day, schedule, useWordPress } from './support/site.js';

const site = useWordPress();

const BIRDS = 'heron - Fishes\nrobin - Red breast';
const stored = (id) => site.php("return get_post_meta( $given, '_jordle_puzzle', true );", id);
const failure = (screen, text) => screen.fault.getByText(text).waitFor();

/** Posts to the route that saves, as a signed-in page would. Gives the status. */
async function postAs(user, id, data, hasNonce = true) {
  const { request } = await site.visit(user);
  const nonce =
    user && hasNonce && (await (await request.get('/wp-admin/admin-ajax.php?action=rest-nonce')).text());
  const headers = nonce ? { 'X-WP-Nonce': nonce } : {};
  return (await request.post(`/?rest_route=/jordle/v1/puzzles/${id}`, { data, headers })).status();
}

test('a revision shows what changed, and can be restored', async () => {
  const screen = await site.make('Birds', BIRDS);
  const { page, id } = screen;
  await screen.word(2).fill('swift');
  await screen.save('Update');
  await page.getByRole('link', { name: 'Revisions' }).click();
  await page.locator('.diff-addedline', { hasText: 'swift · Red breast' }).waitFor();
  assert.doesNotMatch(await page.innerText('.revisions-diff'), /heron/);
  await press(page, 'Previous');
  await press(page, 'Restore This Revision');
  await screen.ready();
  assert.equal(await screen.word(2).inputValue(), 'robin');
  assert.deepEqual(await site.servedWords(id), ['heron', 'robin']);
  // The version that gave way is still there.
  const kept = await site.php(
    'return array_values( array_map( fn( $one ) => json_decode( $one->_jordle_puzzle )->list->rows[1]->word, wp_get_post_revisions( $given ) ) );',
    id,
  );
  assert.deepEqual(kept, ['robin', 'swift', 'robin']);
});

test('leaving with unsaved edits warns, and a save that fails says so and loses nothing', async () => {
  const screen = await site.make('Birds', BIRDS);
  const { page, id } = screen;
  await screen.word(1).click();
  await screen.word(1).fill('egret');
  await screen.state.getByText('Unsaved changes').waitFor();
  const asked = [];
  page.on('dialog', (dialog) => (asked.push(dialog.type()), dialog.dismiss()));
  await page.locator('#menu-posts > a').click({ noWaitAfter: true });
  for (const fail of [
    (route) => route.abort(),
    (route) => route.fulfill({ status: 413, body: '<h1>Too large</h1>' }),
  ]) {
    await page.route(/jordle(\/|%2F)v1/, fail, { times: 1 });
    await press(page, 'Update');
    await failure(screen, 'Not saved. Your changes are still here.');
    assert.equal(await screen.state.innerText(), 'Unsaved changes');
  }
  assert.deepEqual(await site.servedWords(id), ['heron', 'robin']);

  const other = await site.edit('administrator', id);
  await other.word(2).fill('swift');
  await other.save('Update');
  await press(page, 'Update');
  await failure(screen, 'changed elsewhere');
  assert.deepEqual(await site.servedWords(id), ['heron', 'swift']);
  await screen.save('Save over it');
  assert.deepEqual(await site.servedWords(id), ['egret', 'robin']);
  await screen.open(id);
  assert.deepEqual(asked, ['beforeunload']);
});

test('a file or a code that is opened takes over on its first day, and keeps the series and its numbers', async () => {
  const screen = await site.make('Birds', schedule(-3, ['heron', 'robin']));
  const identity = async () => [
    (await site.served(screen.id)).series,
    (await site.servedDaily(screen.id)).startDate,
  ];
  const [series] = await identity();
  const code = await encodePuzzle({
    game: 'jordle',
    mode: 'daily',
    series: 'other',
    words: [{ word: 'crane', date: day(0) }],
  });
  for (const [text, words] of [
    [schedule(-2, ['egret']), ['heron', 'egret']],
    [code, ['heron', 'egret', 'crane']],
  ]) {
    const file = { name: 'list.txt', mimeType: 'text/plain', buffer: Buffer.from(text) };
    await screen.maker.getByLabel('Open .txt, .csv or .xlsx').setInputFiles(file);
    await screen.state.getByText('Unsaved changes').waitFor();
    await screen.save('Update');
    assert.deepEqual(await site.servedWords(screen.id), words);
    assert.deepEqual(await identity(), [series, day(-3)]);
  }
  await screen.maker.locator('#numberedFrom').fill(day(0));
  await screen.save('Update');
  assert.deepEqual(await identity(), [series, day(0)]);
  assert.deepEqual(await screen.page.evaluate(() => indexedDB.databases()), []);
});

test('the maker offers the zip, and a list to open in it', async (t) => {
  const demo = await serve(fromRoot('site'));
  t.after(() => demo.close());
  const page = await site.visit(undefined, { serviceWorkers: 'block' });
  await page.goto(`${demo.url}/maker.html`);
  await page.locator('#list').fill(schedule(0, ['heron', 'robin']));
  await page.getByRole('radio', { name: 'WordPress' }).check();
  async function download(name) {
    const [file] = await Promise.all([page.waitForEvent('download'), page.getByText(name).click()]);
    return readFileSync(await file.path());
  }
  assert.ok((await download('Download the plug-in')).equals(readFileSync(PLUGIN_ZIP)));
  const file = { name: 'list.txt', mimeType: 'text/plain', buffer: await download('Download this list') };
  const screen = await site.edit('editor');
  await screen.maker.getByLabel('Open .txt, .csv or .xlsx').setInputFiles(file);
  await screen.state.getByText('Unsaved changes').waitFor();
  await screen.save('Publish');
  assert.equal(await screen.word(2).inputValue(), 'robin');
  assert.deepEqual(await site.servedWords(screen.id), ['heron']);
});

test('the calendar has its dictionaries, and the list of puzzles says when each runs out', async () => {
  const { page, maker, id } = await site.make('Harbour', schedule(0, ['pilot', 'fery']));
  await maker
    .locator('.calendar[aria-busy=false]')
    .getByRole('button', { name: /Unknown: fery/ })
    .waitFor();
  assert.equal(await page.locator('h1').innerText(), 'Edit puzzle');
  const over = await site.make('Over', schedule(-2, ['heron', 'robin']));
  await page.goto('/wp-admin/edit.php?post_type=jordle_puzzle');
  assert.doesNotMatch(await page.innerText(`#post-${id}`), /Ran out/);
  assert.match(await page.innerText(`#post-${over.id}`), /Ran out/);
});

test('an author’s text stays text, whatever it holds', async () => {
  const name = '</script><b>"A" & \\n é 🦉';
  const clue = "<img src=x onerror=alert(1)> C:\\0 &amp; it's 🦉";
  const screen = await site.make(name, BIRDS, 'author');
  const { page, id } = screen;
  await screen.maker.locator('[data-column=clue]').first().fill(clue);
  await screen.save('Update');
  await screen.open(id);
  assert.equal(await screen.maker.locator('#name').inputValue(), name);
  const { heading, words } = await site.served(id);
  assert.deepEqual([heading, words[0].clue], [name, clue]);
  await page.getByRole('link', { name: 'Revisions' }).click();
  await page.locator('.diff-addedline', { hasText: '<img src=x' }).waitFor();
  await page.goto('/wp-admin/edit.php?post_type=jordle_puzzle');
  assert.equal(await page.locator(`#post-${id} .row-title`).innerText(), name);
  assert.equal(await page.locator(`#post-${id} code`).innerText(), `[jordle id="${id}"]`);
});

test('only those who may edit a puzzle can save it, and only a puzzle is saved', async () => {
  const { id } = await site.make('Birds', BIRDS);
  const before = await stored(id);
  const kept = before.replaceAll('heron', 'egret');
  const subscriber = await site.visit('subscriber');
  for (const path of [`post.php?post=${id}&action=edit`, 'post-new.php?post_type=jordle_puzzle']) {
    assert.equal((await subscriber.goto(`/wp-admin/${path}`)).ok(), false);
    assert.match(await subscriber.innerText('body'), /not allowed/);
  }
  for (const user of ['subscriber', 'contributor', 'author'])
    assert.equal(await postAs(user, id, { kept }), 403, user);
  assert.equal(await postAs(undefined, id, { kept }), 401);
  assert.equal(await postAs('editor', id, { kept }, false), 401);
  assert.equal(await postAs('editor', 1, { kept }), 403);
  const changed = (part) => JSON.stringify({ ...JSON.parse(kept), ...part });
  for (const bad of [
    '',
    '[]',
    changed({ version: 2 }),
    changed({ game: 'script' }),
    changed({ schedule: { entries: [{ word: 'undated' }] } }),
  ])
    assert.equal(await postAs('editor', id, { kept: bad }), 400, bad);
  assert.equal(await stored(id), before);
  assert.equal(await postAs('editor', id, { kept }), 200);
});

test('readers get nothing of a puzzle that is not published', async () => {
  const screen = await site.edit('contributor');
  await screen.write('Offered', BIRDS);
  await screen.save('Submit for review', 'Not published');
  const { id } = screen;
  assert.equal(await postAs('contributor', id, { kept: await stored(id), status: 'publish' }), 403);
  const address = await site.post(`[jordle id="${id}"]`);
  const isHidden = async () =>
    (await site.fetchCode(id)).status === 404 &&
    !/plugins\/jordle\/dist/.test(await (await fetch(address)).text());
  assert.ok(await isHidden());

  const editor = await site.edit('editor', id);
  await editor.save('Publish');
  assert.ok(!(await isHidden()));
  await editor.save('Switch to draft', 'Not published');
  assert.ok(await isHidden());
  await editor.page.goto(address);
  await editor.page.getByText('Readers cannot see this puzzle').waitFor();
  await editor.page.getByRole('heading', { name: 'Offered' }).waitFor();
});

test('a puzzle that the maker cannot read is left as it is', async () => {
  const screen = await site.make('Birds', BIRDS);
  await site.php("update_post_meta( $given, '_jordle_puzzle', '{\"version\":2}' );", screen.id);
  await screen.page.reload();
  await failure(screen, 'newer version');
  assert.ok(await screen.page.locator('#jordle-save').isHidden());
});

test('the screen and the maker follow the user’s language', async (t) => {
  const speak = (locale) =>
    site.php("update_user_meta( get_user_by( 'login', 'author' )->ID, 'locale', $given );", locale);
  t.after(() => speak(''));
  for (const [locale, publish] of Object.entries({
    es_PE: 'Publicar',
    fr_FR: 'Publier',
    de_DE: 'Veröffentlichen',
    pt_BR: 'Publicar',
    ar: 'نشر',
  })) {
    await speak(locale);
    const { page, maker } = await site.edit('author');
    assert.equal(await page.locator('#jordle-save').innerText(), publish);
    assert.equal(await maker.locator('html').getAttribute('lang'), locale.slice(0, 2));
  }
});

test('deleting the plug-in deletes the puzzles only if the administrator says so', async () => {
  const { id } = await site.make('Birds', BIRDS);
  const page = await site.visit('administrator');
  page.on('dialog', (dialog) => dialog.accept());
  async function remove(answer) {
    await page.goto('/wp-admin/plugins.php');
    await page.getByRole('link', { name: 'Deactivate Jordle' }).click();
    if (answer) await page.getByLabel(answer).check();
    await press(page, 'Deactivate Jordle');
    await page.waitForURL(/plugins\.php/);
    await page.getByRole('link', { name: 'Delete Jordle' }).click();
    await page.getByText('was successfully deleted').first().waitFor();
  }
  await remove();
  // Through the form, where PHP's default limit on an upload holds.
  await page.goto('/wp-admin/plugin-install.php?tab=upload');
  await page.locator('#pluginzip').setInputFiles(PLUGIN_ZIP);
  await press(page, 'Install Now');
  await page.getByRole('link', { name: 'Activate Plugin' }).click();
  await page.getByText('Plugin activated').waitFor();
  assert.deepEqual(await site.servedWords(id), ['heron', 'robin']);
  await remove('Delete them');
  const left = await site.php(`global $wpdb; return $wpdb->get_col( "
    SELECT post_type FROM wp_posts WHERE post_type LIKE 'jordle%' OR post_parent = ${id}
    UNION SELECT meta_key FROM wp_postmeta WHERE meta_key LIKE '%jordle%'
    UNION SELECT option_name FROM wp_options WHERE option_name LIKE '%jordle%'" );`);
  assert.deepEqual(left, []);
});
