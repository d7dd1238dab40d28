import assert from 'node:assert/strict';
import { it } from 'node:test';
import { useSite } from './support/site.js';

const site = useSite();
const script = 'concentration-board.js';
const boardOf = (page) => page.locator('concentration-board');
const facesOf = (page) => boardOf(page).evaluate(({ state }) => state.cards.map(({ face }) => face));

it('shows a picture whose path has a space', async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>';
  const { page, warnings } = await site.open(
    '<concentration-board skip-welcome face-up pairs="panda roux,pics/red panda.svg\nchien,dog"></concentration-board>',
    {
      script,
      prepare: (page) =>
        page.route('**/pics/red%20panda.svg', (route) =>
          route.fulfill({ body: svg, contentType: 'image/svg+xml' }),
        ),
    },
  );
  const picture = page.getByRole('button', { name: /: red panda$/ }).locator('img');
  assert.equal(await picture.evaluate((image) => image.naturalWidth), 9);
  await picture.click();
  await page.getByText('panda roux').click();
  await page.getByText('A match!').waitFor();
  assert.deepEqual(warnings, []);
});

it('keeps two tabs on one board, through moves in both and a Reset', async () => {
  const { page } = await site.open('<concentration-board skip-welcome face-up></concentration-board>', {
    script,
  });
  await page.waitForFunction(() => localStorage.length);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.locator(':state(playing)').waitFor();
  const faces = await facesOf(page);
  assert.deepEqual(await facesOf(other), faces);

  const find = (tab, letters) =>
    boardOf(tab).evaluate(
      (board, cards) => cards.forEach((card) => board.pick(card)),
      [...letters].flatMap((letter) => [faces.indexOf(letter) + 1, faces.lastIndexOf(letter) + 1]),
    );
  await find(other, 'ABCDEF');
  await page.getByText('6 of 8 pairs').waitFor();
  await find(page, 'G');
  await other.getByText('7 of 8 pairs').waitFor();
  await boardOf(other).evaluate((board) => board.restart());
  await page.getByText('0 of 8 pairs').waitFor();
  assert.deepEqual(await facesOf(page), await facesOf(other));
});

it('does not let a double click on Next round skip the preview', async () => {
  const markup =
    '<concentration-board skip-welcome round-size="2" preview-seconds="600"></concentration-board>';
  const { page } = await site.open(markup, { script });
  await page.locator(':state(preview)').waitFor();
  const faces = await facesOf(page);
  await page.getByRole('button', { name: 'I’m ready' }).click();
  for (const face of new Set(faces))
    for (const index of [faces.indexOf(face), faces.lastIndexOf(face)])
      await page.locator('[part~=card]').nth(index).click();
  await page.getByRole('button', { name: 'Next round' }).dblclick({ delay: 60 });
  await page.getByText('Round 2 of 4').waitFor();
  assert.equal(await boardOf(page).evaluate(({ state }) => state.phase), 'preview');
});
