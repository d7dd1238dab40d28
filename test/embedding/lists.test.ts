import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button, reachPhase, stateOf } from './support/jordle.js';
import { holdRequests, PHONE, useSite } from './support/site.js';

const site = useSite();
const game = (attributes) => `<jordle-game skip-welcome ${attributes}></jordle-game>`;
const guess = (page, word) => page.locator('jordle-game').evaluate((game, word) => game.guess(word), word);
const clue = (page) => page.locator('[part=clue]').innerText();
const lazyFiles = (requests) =>
  requests.flatMap((url) => /\/lazy\/((?:read-list|words|messages).*)-\w+\.js/.exec(url)?.[1] ?? []).sort();

const SAVED = {
  'UTF-8 CSV with a mark': '\ufeffword,clue\r\nPurée,"Soft, smooth"\r\nvole,Shy\r\n',
  'Windows-1252 with a title': Buffer.from(
    'Week 3;\r\n;\r\nClue;Word\r\nSoft, smooth;Purée\r\nShy;vole',
    'latin1',
  ),
  'UTF-16 with tabs': Buffer.from('\ufeffPurée\tSoft, smooth\r\nvole\tShy\r\n', 'utf16le'),
  'a typed list': '1. Purée – Soft, smooth\n\n2. vole - Shy\n',
  JSON: '[{ "word": "Purée", "clue": "Soft, smooth" }, ["vole", "Shy"]]',
};

describe('a list through src', () => {
  for (const [index, [name, body]] of Object.entries(SAVED).entries()) {
    it(`plays in both games from ${name}`, async () => {
      const src = site.publish(`/saved-${index}.csv`, body);
      const { page, warnings } = await site.open(
        `${game(`mode="list" src="${src}"`)}
        <concentration-board skip-welcome preview-seconds="600" src="${src}"></concentration-board>`,
      );
      assert.equal(await clue(page), 'Soft, smooth');
      assert.equal(await guess(page, 'puree'), 'ggggg');
      await page.getByText('Word 1 of 2').waitFor();
      await page.locator('concentration-board:state(preview)').waitFor();
      const { cards } = await page.locator('concentration-board').evaluate((board) => board.state);
      assert.deepEqual(cards.map(({ face }) => face).sort(), ['Purée', 'Shy', 'Soft, smooth', 'vole']);
      assert.deepEqual(warnings, []);
    });
  }

  it('asks for UTF-8 when a file is in the old code page of its language', async () => {
    const src = site.publish('/czech.csv', Buffer.from('ko\xe8ka;cat', 'latin1'));
    const { page } = await site.open(game(`word-lang="cs" src="${src}"`));
    await reachPhase(page, 'error');
    assert.match(await page.getByText('cannot be read').first().innerText(), /save it as CSV UTF-8/);
  });

  for (const [name, body, message] of [
    ['missing', undefined, /error 404/],
    ['page', '<!DOCTYPE html><title>Sign in</title>', /leads to a web page/],
    ['huge', 'vole\n'.repeat(500_000), /the limit is 2 MB/],
    ['unclear', 'date,word\n03/04/2027,vole', /Line 2: Day and month cannot be told apart.*YYYY-MM-DD/],
  ] as const) {
    it(`says why it cannot play a file that is ${name}`, async () => {
      if (body) site.publish(`/${name}.csv`, body);
      const { page, warnings } = await site.open(game(`src="/${name}.csv"`));
      await page.getByText(message).waitFor();
      assert.equal((await stateOf(page)).phase, 'error');
      assert.deepEqual(
        warnings.map((warning) => warning.split(':')[0]),
        ['<jordle-game src>'],
      );
    });
  }

  it('can be fetched again after a failure', async () => {
    const { page } = await site.open(game(`src="${site.publish('/flaky.csv', 'vole - Shy')}"`), {
      prepare: (page) => page.route('**/flaky.csv', (route) => route.abort(), { times: 1 }),
    });
    await page.getByText('The list could not be fetched.').waitFor();
    await button(page, 'Try again').click();
    assert.equal(await clue(page), 'Shy');
  });

  it('is the last one asked for', async () => {
    const [slow, quick] = [
      site.publish('/slow.csv', 'vole - Slow'),
      site.publish('/quick.csv', 'ox - Quick'),
    ];
    const { page } = await site.open(game('answer="crane"'));
    const release = await holdRequests(page, slow);
    const load = (src) =>
      page
        .locator('jordle-game')
        .evaluate((game, src) => void Object.assign(game, { answer: undefined, src }), src);
    await Promise.all([page.waitForRequest(slow), load(slow)]);
    await load(quick);
    assert.equal(await clue(page), 'Quick');
    await Promise.all([page.waitForResponse(slow).then((response) => response.finished()), release()]);
    assert.equal(await guess(page, 'ox'), 'gg');
  });
});

describe('lazy files', () => {
  for (const [attributes, word, files] of [
    ['', 'crane', ['words-en-5']],
    ['word-length="6"', 'stream', ['words-en-6']],
    ['answer="λόγος"', 'λογος', []],
    ['words="vole"', 'vole', ['read-list']],
    ['lang="fr" word-lang="es"', 'arbol', ['messages-fr', 'words-es-5']],
  ] as const) {
    it(`for <jordle-game ${attributes}> are ${files.join(' and ') || 'no list and no parser'}`, async () => {
      const { page, requests } = await site.open(game(attributes));
      await reachPhase(page, 'playing');
      await guess(page, word);
      assert.deepEqual(lazyFiles(requests), files);
    });
  }
});

describe('languages on a page', () => {
  it('stay with their own game', async () => {
    const { page } = await site.open(game('lang="es" words="año"') + game('lang="ar" words="باب"'));
    const [spanish, arabic] = await page.locator('jordle-game').all();
    for (const [element, word] of [
      [spanish, 'año'],
      [arabic, 'باب'],
    ] as const) {
      for (const value of [...word, 'Enter']) await element.locator(`[part~=key][value="${value}"]`).click();
    }
    await spanish.getByText('¡Felicidades!').waitFor();
    await arabic.getByText('أحسنت!').waitFor();
  });

  it('take a word from an input method', async () => {
    const { page } = await site.open(game('answer="学校"'));
    await reachPhase(page, 'playing');
    await page.locator('jordle-game').evaluate((game) => game.focus());
    const input = await page.context().newCDPSession(page);
    await input.send('Input.imeSetComposition', { text: 'xuexiao', selectionStart: 7, selectionEnd: 7 });
    assert.equal((await stateOf(page)).draft, '');
    await input.send('Input.insertText', { text: '学校' });
    await page.keyboard.press('Enter');
    await reachPhase(page, 'won');
  });

  it('each fit the narrowest phone, with the longest word', async () => {
    const games = ['es', 'fr', 'de', 'pt', 'ar'].map((lang) =>
      game(`lang="${lang}" words="responsabilidade"`),
    );
    const { page } = await site.open(games.join(''), PHONE);
    await page.locator('jordle-game:state(playing)').nth(4).waitFor();
    const outside = await page.locator('[part~=key], [part~=tile], [part~=status]').evaluateAll(
      (parts) =>
        parts.filter((part) => {
          const { left, right } = part.getBoundingClientRect();
          return left < 0 || right > 320;
        }).length,
    );
    assert.equal(outside, 0);
  });
});
