import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { encodePuzzle } from '../../src/core/index.js';
import {
  closeDialog,
  documented,
  GAMES,
  modal,
  part,
  playThrough,
  reach,
  tour,
  useHosts,
} from './support/hosts.js';

const site = useHosts();

const POLICY = documented('http').replace('Content-Security-Policy: ', '');
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';

/** Opens a page under a policy, with the scripts on its own origin. The usual host page has inline styles. */
async function openStrict(scripts, body, policy = POLICY) {
  const { page } = await site.open('', { script: null });
  const violations = [];
  await page.exposeFunction('onViolation', (text) => violations.push(text));
  await page.addInitScript(() =>
    document.addEventListener(
      'securitypolicyviolation',
      (event) => window.onViolation(`${event.effectiveDirective} ${event.blockedURI} ${event.sample}`.trim()),
      true,
    ),
  );
  const tags = scripts.map(
    (file) => `<script ${file.includes('standalone') ? '' : 'type="module"'} src="/${file}"></script>`,
  );
  const markup = `<!doctype html><html lang="en"><meta charset="utf-8">${tags.join('')}${body}`;
  await page.goto(site.publish('/strict.html', markup, { 'content-security-policy': policy }));

  /** Violations arrive in order, so one made on purpose shows both that all are in and that the policy is on. */
  async function assertNoViolation() {
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          document.addEventListener('securitypolicyviolation', (event) => {
            if (event.effectiveDirective === 'style-src-attr') resolve(window.onViolation('end'));
          });
          document.body.setAttribute('style', 'color: red');
        }),
    );
    assert.deepEqual(violations, ['style-src-attr inline', 'end']);
  }
  return { page, assertNoViolation };
}

const surfaceOf = (game) => game.locator('.frame').evaluate((box) => getComputedStyle(box).backgroundColor);

describe('under the documented policy', () => {
  for (const player of GAMES) {
    for (const script of [`${player.tag}.js`, 'jordle.standalone.js']) {
      it(`<${player.tag}> from ${script} opens every panel, in Spanish`, async () => {
        const markup = player.markup('lang="es" word-lang="en"');
        const { page, assertNoViolation } = await openStrict([script], markup);
        await page.getByRole('button', { name: 'Instrucciones' }).waitFor();
        await tour(player, page.locator(player.tag));
        await assertNoViolation();
      });
    }
  }

  for (const script of ['jordle.js', 'jordle.standalone.js']) {
    it(`${script} shows the welcome picture, a hint, the archive and the colours of a code`, async () => {
      const colors = { surface: '#102030' };
      const daily = await encodePuzzle({
        game: 'jordle',
        mode: 'daily',
        date: '2026-03-03',
        hints: 1,
        colors,
      });
      const cards = await encodePuzzle({
        game: 'concentration',
        pairs: 'sol,sun\nmar,sea',
        players: 2,
        colors,
      });
      const { page, assertNoViolation } = await openStrict(
        [script],
        `<jordle-game puzzle="${daily}"></jordle-game><concentration-board puzzle="${cards}"></concentration-board>`,
      );
      const [game, board] = GAMES.map(({ tag }) => page.locator(tag));
      await game.locator('img').evaluate((picture) => picture.decode());
      await part(game, 'play-button').click();
      await part(game, 'hint-button').click();
      await game.getByText(/Try [A-Z]{5}/).waitFor();
      await part(game, 'archive-button').click();
      await part(modal(game), 'day').first().waitFor();
      await closeDialog(game);
      await part(board, 'play-button').click();
      await board.getByText('sol', { exact: true }).waitFor();
      await board.getByText('Player 2').waitFor();
      assert.deepEqual([await surfaceOf(game), await surfaceOf(board)], Array(2).fill('rgb(16, 32, 48)'));
      await assertNoViolation();
    });
  }
});

describe('with the documented additions', () => {
  it('reads `src`, own pictures and the pictures in a code', async () => {
    const image = `data:image/svg+xml;base64,${btoa(PICTURE)}`;
    const pairs = (image) => [
      [{ image, alt: 'Sun' }, 'sol'],
      ['sea', 'mar'],
    ];
    const code = await encodePuzzle({ game: 'concentration', pairs: pairs(image) });
    const { page, assertNoViolation } = await openStrict(
      ['jordle.js'],
      `<jordle-game src="${site.publish('/words.txt', 'crane')}" skip-welcome></jordle-game>
       <concentration-board id="own" skip-welcome></concentration-board>
       <concentration-board id="coded" puzzle="${code}" skip-welcome></concentration-board>`,
      `${POLICY.replace("img-src 'self'", "img-src 'self' data:")}; connect-src 'self'`,
    );
    await page.evaluate((pairs) => (window.own.pairs = pairs), pairs(site.publish('/sun.svg', PICTURE)));
    await playThrough(GAMES[0], page.locator('jordle-game'));
    for (const id of ['#own', '#coded']) await page.locator(`${id} img[alt=Sun]`).waitFor();
    await assertNoViolation();
  });

  it('runs two of the scripts together', async () => {
    const { page, assertNoViolation } = await openStrict(
      GAMES.map(({ tag }) => `${tag}.js`),
      GAMES.map((player) => player.markup()).join(''),
      `${POLICY} 'allow-duplicates'`,
    );
    for (const player of GAMES) await playThrough(player, page.locator(player.tag));
    await assertNoViolation();
  });
});

it('says that a list cannot be fetched where the policy has no connect-src', async () => {
  const { page } = await openStrict(['jordle.js'], '<jordle-game src="/words.txt"></jordle-game>');
  await reach(page.locator('jordle-game'), 'error');
  await page.getByRole('button', { name: 'Try again' }).waitFor();
});
