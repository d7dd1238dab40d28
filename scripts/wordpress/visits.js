// What people do on the trial site, for the tests and the guide's pictures.
import { chromium } from 'playwright-core';
import { chromeArguments, findChrome } from '../lib/browsers.js';

/** No name resolves, so nothing but the site is reached. */
export const launch = () =>
  chromium.launch({
    executablePath: findChrome(),
    args: [...chromeArguments, '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });

/** A page in a browser of one's own, signed in if a user is named. */
export async function visit(browser, site, user, options) {
  const context = await browser.newContext({
    ...{ baseURL: site.url, viewport: { width: 1280, height: 900 }, reducedMotion: 'reduce' },
    ...options,
  });
  if (user)
    await context.request.post('/wp-login.php', { form: { log: user, pwd: site.password }, maxRedirects: 0 });
  return context.newPage();
}

export const press = (where, name) => where.getByRole('button', { name, exact: true }).click();

/** The screen of one puzzle. */
export class PuzzleScreen {
  constructor(page) {
    this.page = page;
    this.maker = page.frameLocator('#jordle-maker');
    this.state = page.locator('#jordle-state');
    this.fault = page.locator('#jordle-fault');
  }

  get id() {
    return Number(new URL(this.page.url()).searchParams.get('post'));
  }

  ready() {
    return this.maker.locator('[aria-labelledby=readers-title][aria-busy=false]').waitFor();
  }

  async open(id) {
    await this.page.goto(
      `/wp-admin/${id ? `post.php?post=${id}&action=edit` : 'post-new.php?post_type=jordle_puzzle'}`,
    );
    await this.ready();
    return this;
  }

  /** One input event, as a real paste sends. */
  async write(name, text) {
    await this.maker.locator('#list').evaluate((box, text) => {
      box.value = text;
      box.dispatchEvent(new InputEvent('input', { bubbles: true, inputType: 'insertFromPaste' }));
    }, text);
    await this.maker.locator('#name').fill(name);
    await this.ready();
  }

  /** The cell with the word of a row, counted from 1. */
  word(row) {
    return this.maker.locator('.table [data-column=word]').nth(row - 1);
  }

  async save(button, state = 'Published') {
    const answered = this.page.waitForResponse(/jordle(\/|%2F)v1/);
    await press(this.page, button);
    await answered;
    await this.state.getByText(state, { exact: true }).waitFor();
  }
}

/** Starts a post in the block editor, and adds the block with a puzzle. Gives the frame of its preview. */
export async function placeBlock(page, title, puzzle) {
  await page.goto('/wp-admin/post-new.php');
  await page
    .locator('.edit-post-welcome-guide')
    .getByRole('button', { name: /^Close/ })
    .click();
  await page.getByRole('textbox', { name: 'Add title' }).click();
  await page.keyboard.type(`${title}\n/jordle`);
  await page.getByRole('option', { name: 'Jordle' }).click();
  await page.locator('[data-type="jordle/game"]').getByLabel('Puzzle').selectOption({ label: puzzle });
  return page.frameLocator('[data-type="jordle/game"] iframe');
}
