import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import { fromRoot, root } from '../../../scripts/lib/paths.js';
import { serve } from '../../../scripts/lib/serve.js';
import { button } from './jordle.js';
import { useSite } from './site.js';

export const onDisk = (page) => pathToFileURL(fromRoot('site', page)).href;

export const LINK = 'Link and QR code';
export const NAME = 'Name, which pupils see too';
export const textFile = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** Uses the maker through its labels. */
class Maker {
  constructor(page, folder) {
    this.page = page;
    this.folder = folder;
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  /** Waits until the puzzle has caught up with the last edit. */
  ready() {
    return this.page.locator('.take-away[aria-busy=false]').waitFor();
  }

  async pick(name) {
    await this.page.getByRole('radio', { name }).check();
    await this.ready();
  }

  /** Ticks one game and no other, and shows it. */
  async only(name) {
    await this.page.getByRole('checkbox', { name, exact: true }).check();
    for (const box of await this.page.locator('.games').getByRole('checkbox').all())
      if ((await box.getAttribute('aria-label')) !== name) await box.uncheck();
    await this.show(name);
  }

  async show(name) {
    await this.page.locator('.games').getByRole('button', { name }).click();
    await this.ready();
  }

  /** A field, with the part that holds it unfolded. */
  async unfold(label) {
    const field = this.field(label);
    if (!(await field.isVisible()))
      await this.page.locator('details:not([open])', { has: field }).locator('summary').click();
    return field;
  }

  async fill(label, text) {
    await (await this.unfold(label)).fill(text);
    await this.ready();
  }

  /** With the clipboard and the keys, into what has the focus. */
  async pasteWithKeys(text) {
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press('ControlOrMeta+V');
  }

  /** One input event, as a real paste sends; Playwright's `fill` sends one a line. */
  async paste(text) {
    await this.field('Paste your list, or drop a file on this page').evaluate((box, text) => {
      box.value = text;
      box.dispatchEvent(new InputEvent('input', { bubbles: true, inputType: 'insertFromPaste' }));
    }, text);
    await this.ready();
  }

  async choose(label, option) {
    await (await this.unfold(label)).selectOption({ label: option });
    await this.ready();
  }

  async openFile(file) {
    await this.field('Open .txt, .csv or .xlsx').setInputFiles(file);
    await this.page.locator('.notices p', { hasText: file.name ?? 'Opened' }).waitFor();
    await this.ready();
  }

  /** The text to copy, for one way of taking the puzzle. */
  async take(way) {
    await this.pick(way);
    return this.page.locator('#output').inputValue();
  }

  /** Presses a button that downloads, and gives the file's path. */
  async download(name) {
    const [file] = await Promise.all([
      this.page.waitForEvent('download'),
      button(this.page, name).first().click(),
    ]);
    const path = join(this.folder, file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  async takeFile() {
    await this.pick('One file');
    return this.download('Download the games as one file');
  }

  /** Each row's cells that hold something, and then its warnings. */
  rows() {
    return this.page
      .locator('.table tbody:not(.spare)')
      .evaluateAll((rows) =>
        rows.map((row) =>
          [...row.querySelectorAll('textarea, .said')]
            .map((cell) => cell.value ?? cell.textContent.trim())
            .filter(Boolean),
        ),
      );
  }

  async press(name) {
    await button(this.page, name).click();
    await this.ready();
  }

  /** The names in the library, which is left open. */
  async lists() {
    if (!(await this.page.locator('.library').count()))
      await this.page.getByRole('button', { name: 'My lists' }).click();
    return this.page.locator('.lists .open b').allInnerTexts();
  }
}

/** As `useSite`, with the built site served under a sub-path on a third origin. */
export function useDemo() {
  const host = useSite();
  const folder = mkdtempSync(join(tmpdir(), 'jordle-maker-'));
  let server;
  before(async () => (server = await serve(root, { cors: true })));
  after(() => {
    server?.close();
    rmSync(folder, { recursive: true });
  });

  const url = (page = '') => `${server.url}/site/${page}`;

  /** Opens an address in a fresh browser profile. */
  async function visit(address, options = {}) {
    const opened = await host.open('', { script: null, reducedMotion: 'reduce', ...options });
    opened.requests.length = 0;
    await opened.page.goto(address);
    return opened;
  }

  async function openMaker(address = url('maker.html'), options = {}) {
    const opened = await visit(address, options);
    const maker = Object.assign(new Maker(opened.page, folder), opened);
    await maker.ready();
    return maker;
  }

  /** Another tab of the same profile. */
  async function openTab({ page }) {
    const tab = new Maker(await page.context().newPage(), folder);
    await tab.page.goto(url('maker.html'));
    await tab.ready();
    return tab;
  }

  return { host, url, visit, openMaker, openTab };
}

/** Leaves the welcome screen, and enters a word on the screen's keyboard. */
export async function winWord(scope, word) {
  await scope.locator('[part=play-button]').click();
  await scope.locator('jordle-game:state(playing)').waitFor();
  for (const value of [...word, 'Enter']) await scope.locator(`[part~=key][value="${value}" i]`).click();
  await scope.locator('jordle-game:state(won)').waitFor();
}

/** Leaves the welcome screen, reads the cards in the preview, and matches these pairs of texts. */
export async function winBoard(scope, pairs) {
  await scope.locator('[part=play-button]').click();
  await scope.locator('concentration-board:state(preview)').waitFor();
  const cards = scope.locator('[part~=card]');
  const faces = await cards.evaluateAll((all) =>
    all.map((card) =>
      card.querySelector('img') ? `picture of ${card.querySelector('img').alt}` : card.textContent.trim(),
    ),
  );
  await scope.getByRole('button', { name: /^(I’m ready|لنبدأ)$/ }).click();
  for (const face of pairs.flat()) {
    if (!faces.includes(face)) throw new Error(`${face} is not among ${faces}`);
    await cards.nth(faces.indexOf(face)).click();
  }
  await scope.locator('concentration-board:state(won)').waitFor();
}
