export const WORDS_FILE = /\/words-en-5-/;

export const stateOf = (page) => page.locator('jordle-game').evaluate((game) => game.state);

export const reachPhase = (page, phase) => page.locator(`jordle-game:state(${phase})`).waitFor();

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const key = (page, value) => page.locator(`[part~=key][value="${value}"]`);

/** Types each word on the real keyboard, and presses Enter after it. */
export async function enter(page, ...words) {
  for (const word of words) await page.keyboard.type(`${word}\n`);
}

export const guesses = async (page) => (await stateOf(page)).rows.map(({ guess }) => guess);
