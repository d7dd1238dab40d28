import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { encodePuzzle } from '../../src/core/index.js';
import { closeDialog, GAMES, modal, part, playThrough, reach, tour, useHosts } from './support/hosts.js';

const site = useHosts();

const BOTH = GAMES.map((player) => player.markup()).join('');
const script = () => `<script type="module" src="${site.distUrl('jordle.js')}"></script>`;

it('never submits a form round it, nor adds a field to it', async () => {
  const { page } = await site.open(
    `<form onsubmit="window.submitted = true; return false"><input name="mine">${BOTH}<button>Send</button></form>`,
  );
  for (const player of GAMES) await tour(player, page.locator(player.tag));
  assert.equal(await page.evaluate(() => window.submitted), undefined);
  assert.deepEqual(await page.evaluate(() => [...new FormData(document.forms[0]).keys()]), ['mine']);
});

it("plays in a shadow root, in its host's language, and its events reach the page", async () => {
  const { page } = await site.open(`<div lang="fr"><template shadowrootmode="open">${BOTH}</template></div>`);
  await page.evaluate(() => {
    window.ends = [];
    for (const name of ['jordle-end', 'concentration-end'])
      document.addEventListener(name, ({ detail }) => window.ends.push(detail.won));
  });
  for (const player of GAMES) {
    const game = page.locator(player.tag);
    await game.getByRole('button', { name: 'Règles' }).waitFor();
    await playThrough(player, game);
  }
  assert.deepEqual(await page.evaluate(() => window.ends), [true, true]);
});

it('plays in a sandboxed iframe, and warns once a game that nothing is saved', async () => {
  const inner = site.publish('/sandboxed.html', `<!doctype html>${script()}${BOTH}`);
  const { page, warnings } = await site.open(
    `<iframe sandbox="allow-scripts" src="${inner}" width="460" height="620"></iframe>`,
    { script: null },
  );
  for (const player of GAMES) await tour(player, page.frameLocator('iframe').locator(player.tag));
  assert.deepEqual(
    warnings.toSorted(),
    GAMES.map(({ tag }) => `<${tag} storage>: Storage cannot be used, so this game is not saved.`).sort(),
  );
});

for (const file of ['jordle.js', 'jordle.standalone.js']) {
  it(`keeps its characters from ${file} on a page with no charset and no doctype`, async () => {
    const { page } = await site.open('', { script: null });
    const markup = `<script ${file === 'jordle.js' ? 'type="module"' : ''} src="/${file}"></script>
      <jordle-game lang="es" answer="ni&ntilde;o" skip-welcome></jordle-game>
      <concentration-board size="3" preview-seconds="600" skip-welcome></concentration-board>`;
    await page.goto(site.publish('/latin.html', markup));
    assert.equal(await page.evaluate(() => document.characterSet), 'windows-1252');
    for (const name of ['Estadísticas', 'Ñ', 'I’m ready'])
      await page.getByRole('button', { name, exact: true }).waitFor();
    assert.equal((await part(page, 'free').innerText()).trim(), '★');
  });
}

describe('moved in mid-game', () => {
  const PLACES = '<div id="other"></div><iframe width="460" height="620" srcdoc="<body></body>"></iframe>';
  const moveAside = (game) =>
    game.evaluate(async (element) => {
      element.remove();
      await new Promise((resolve) => setTimeout(resolve));
      window.other.append(element);
    });
  const moveIntoFrame = async (page, tag) => {
    await page.locator(tag).evaluate((element) => frames[0].document.body.append(element));
    return page.frameLocator('iframe').locator(tag);
  };
  const styleOf = (box, name) => box.evaluate((node, name) => getComputedStyle(node)[name], name);

  for (const player of GAMES) {
    const { tag } = player;
    // Without storage, a game that was lost in the move could not come back from there.
    const open = async () => {
      const { page } = await site.open(player.markup('storage="none"') + PLACES, { script: `${tag}.js` });
      await player.begin(page.locator(tag));
      return { page, game: page.locator(tag) };
    };

    it(`<${tag}> carries on, and an open dialog stays modal`, async () => {
      const { page, game } = await open();
      await moveAside(game);
      await part(game, 'instructions-button').click();
      await modal(game).waitFor();
      await moveAside(game);
      await closeDialog(game);
      await player.openStatistics(game);
      await game.evaluate((element) => document.body.prepend(element));
      await closeDialog(page.locator(tag));
      await player.win(game);
    });

    it(`<${tag}> carries on in another document, with its styles, its dialog and its help`, async () => {
      const { page, game: before } = await open();
      await player.openStatistics(before);
      const game = await moveIntoFrame(page, tag);
      assert.equal(await styleOf(modal(game), 'borderRadius'), '18px');
      assert.equal(await styleOf(game.locator('.frame'), 'borderRadius'), '18px');
      await closeDialog(game);
      await part(game, 'instructions-button').click();
      assert.equal(await styleOf(modal(game), 'borderRadius'), '18px');
      await closeDialog(game);
      await player.win(game);
    });

    it(`<${tag}> takes the colours of its code into another document`, async () => {
      const code = await encodePuzzle({ game: tag.split('-')[0], colors: { surface: '#102030' } });
      const { page } = await site.open(player.markup(`puzzle="${code}"`) + PLACES);
      await reach(page.locator(tag), 'playing');
      const game = await moveIntoFrame(page, tag);
      assert.equal(await styleOf(game.locator('.frame'), 'backgroundColor'), 'rgb(16, 32, 48)');
    });
  }
});
