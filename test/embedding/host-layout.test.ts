import assert from 'node:assert/strict';
import { it } from 'node:test';
import { documented, GAMES, tour, useHosts } from './support/hosts.js';
import { holdRequests } from './support/site.js';

const site = useHosts();

const HOSTILE = {
  'a * reset':
    '*, ::before, ::after { margin: 0; padding: 0; border: 0; box-sizing: content-box; font: inherit }',
  'a 62.5% root': 'html { font-size: 62.5% }',
  'inherited text styles': `main { color: red; font: italic small-caps 900 40px/3 sans-serif; letter-spacing: 9px;
    word-spacing: 2em; text-align: right; text-indent: 3em; text-transform: uppercase; text-shadow: 0 0 2px red;
    white-space: pre; word-break: break-all }`,
  'rules for its inner elements': 'button, div, p, h2, input, svg { display: none !important }',
  'right to left': 'html { direction: rtl }',
  'a flex column': 'main { display: flex; flex-direction: column }',
  'a grid': 'main { display: grid }',
};

/** The place, size and type of everything that a game draws, measured from its frame. */
const drawingOf = (game) =>
  game.locator('.frame, .frame :is(h2, p, [part])').evaluateAll((nodes) => {
    const origin = nodes[0].getBoundingClientRect();
    return nodes.map((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      const { font, color, letterSpacing, textTransform, textShadow } = getComputedStyle(node);
      const box = width ? [x - origin.x, y - origin.y, width, height].map(Math.round) : [];
      return [node.localName, ...box, font, color, letterSpacing, textTransform, textShadow].join(' ');
    });
  });

const restyle = (page, css) =>
  page.locator('#css').evaluate((style, css) => void (style.textContent = css), css);

const sidewaysScroll = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

for (const player of GAMES) {
  const { tag } = player;

  it(`<${tag}> is drawn the same under hostile CSS`, async () => {
    const { page } = await site.open(player.markup(), {
      head: '<style id="css"></style>',
    });
    const game = page.locator(tag);
    await player.begin(game);
    const plain = await drawingOf(game);
    for (const [name, css] of Object.entries(HOSTILE)) {
      await restyle(page, css);
      assert.deepEqual(await drawingOf(game), plain, name);
    }

    for (const css of ['display: flex', 'display: grid; place-items: center', 'float: left']) {
      for (const width of [320, 1280]) {
        await page.setViewportSize({ width, height: 720 });
        await restyle(page, `main { ${css} }`);
        const box = await game.locator('.frame').boundingBox();
        assert.ok(box.width >= 320 && box.height >= 384, `${css} at ${width}: ${box.width} by ${box.height}`);
        assert.equal(await sidewaysScroll(page), 0, `${css} at ${width}`);
      }
    }

    await restyle(page, `${tag} { display: block }`);
    await game.evaluate((element) => (element.hidden = true));
    assert.equal(await game.boundingBox(), null);
    await game.evaluate((element) => (element.hidden = false));
    await player.win(game);
  });

  // Zooming to 400% leaves a window of 1280 by 1024 this many CSS pixels.
  for (const [name, viewport, deviceScaleFactor] of [
    ['320 px', { width: 320, height: 568 }, 1],
    ['400% zoom', { width: 320, height: 256 }, 4],
  ]) {
    it(`<${tag}> has no sideways scroll at ${name}, in any panel`, async () => {
      const markup = player.markup('lang="de" word-lang="en" hints="1"');
      const { page } = await site.open(markup, { viewport, deviceScaleFactor });
      const game = page.locator(tag);
      await game.getByRole('button', { name: 'Anleitung' }).waitFor();
      await tour(player, game, async (panel) => {
        assert.equal(await sidewaysScroll(page), 0, panel);
        const tooWide = await game
          .locator('.frame, .tray, dialog, .dialog-body')
          .evaluateAll((boxes) =>
            boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className),
          );
        assert.deepEqual(tooWide, [], panel);
      });
    });
  }
}

/** How far the page moves from its first paint until both games are in play. */
async function layoutShift(css, body, viewport) {
  const { page } = await site.open(body, {
    script: null,
    viewport,
    head: `<style>html { font-size: 62.5% } ${css}</style>`,
  });
  const paint = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  const heights = () =>
    Promise.all(GAMES.map(async ({ tag }) => (await page.locator(tag).boundingBox())?.height));
  await page.evaluate(() => {
    window.shift = 0;
    window.add = (entries) => entries.forEach(({ value }) => (window.shift += value));
    window.observer = new PerformanceObserver((list) => window.add(list.getEntries()));
    window.observer.observe({ type: 'layout-shift' });
  });
  await paint();
  const reserved = await heights();
  // The games are painted once without their lazy files, as on a real network.
  const release = await holdRequests(page, /\/lazy\//);
  await page.addScriptTag({ type: 'module', url: site.distUrl('jordle.js') });
  await paint();
  release();
  for (const { tag } of GAMES) {
    await page.locator(tag).evaluate((game) => game.play());
    await page.locator(`${tag}:is(:state(playing), :state(preview))`).waitFor();
  }
  await paint();
  const shift = await page.evaluate(() => (window.add(window.observer.takeRecords()), window.shift));
  return { shift, reserved, taken: await heights() };
}

const defaults = (more) =>
  GAMES.map(({ tag }) => `<${tag} ${more}><p slot="finish">Well done</p></${tag}><p>Text below</p>`).join('');

for (const [width, height, more] of [
  [320, 568, ''],
  [740, 360, 'skip-welcome'],
  [800, 1600, 'skip-welcome'],
  [1920, 1080, ''],
]) {
  it(`the documented rules leave no layout shift at ${width} by ${height}`, async () => {
    const { shift, reserved, taken } = await layoutShift(documented('css'), defaults(more), {
      width,
      height,
    });
    assert.deepEqual(reserved, taken);
    assert.equal(shift, 0);
  });
}

it('the page does shift without those rules', async () => {
  assert.ok((await layoutShift('', defaults(''), { width: 800, height: 1600 })).shift > 0);
});
