import assert from 'node:assert/strict';
import { examples } from './manual.js';
import { useSite } from './site.js';

/** `useSite` with a small window and no animation, which spares these many pages most of their painting. */
export function useHosts() {
  const site = useSite();
  const light = { viewport: { width: 480, height: 640 }, reducedMotion: 'reduce' };
  return { ...site, open: (body, options = {}) => site.open(body, { ...light, ...options }) };
}

/** The first example in a language in docs/embedding.md, so that what it tells hosts is what is tested. */
export const documented = (language) => examples('docs/embedding.md', language)[0].trim();

export const stateOf = (game) => game.evaluate((element) => element.state);

export const part = (game, name) => game.locator(`[part~=${name}]`);

export const reach = (game, phase) => game.locator(`:scope:state(${phase})`).waitFor();

export const modal = (game) => game.locator('dialog:modal');

export async function closeDialog(game) {
  await modal(game).waitFor();
  await game.page().keyboard.press('Escape');
  await modal(game).waitFor({ state: 'detached' });
}

export async function type(game, word) {
  await game.evaluate((element) => element.focus());
  await game.page().keyboard.type(`${word}\n`);
}

const turn = async (game, ...cards) => {
  for (const card of cards) await game.locator(`[part~=card][value="${card}"]`).click();
};

/**
 * Each game with fixed settings, and a player for it. `begin` makes the first of two moves, and `win` makes the
 * second and checks that the first still counts.
 */
export const jordle = {
  tag: 'jordle-game',
  markup: (more = '') => `<jordle-game ${more} answer="crane" skip-welcome></jordle-game>`,
  async begin(game) {
    await reach(game, 'playing');
    await type(game, 'react');
  },
  async win(game) {
    await type(game, 'crane');
    await reach(game, 'won');
    assert.deepEqual((await stateOf(game)).rows, [
      { guess: 'react', marks: 'yygyi' },
      { guess: 'crane', marks: 'ggggg' },
    ]);
  },
  async openStatistics(game) {
    await part(game, 'statistics-button').click();
    await modal(game).waitFor();
  },
};

export const concentration = {
  tag: 'concentration-board',
  markup: (more = '') =>
    `<concentration-board ${more} seed="host" size="2" preview-seconds="0" skip-welcome></concentration-board>`,
  async begin(game) {
    await reach(game, 'playing');
    await turn(game, 1, 4);
  },
  async win(game) {
    await turn(game, 2, 3);
    await reach(game, 'won');
    assert.equal((await stateOf(game)).moves, 2);
  },
  async openStatistics(game) {
    await part(game, 'menu-button').click();
    await game.locator('.menu [value=statistics]').click();
    await modal(game).waitFor();
  },
};

export const crossword = {
  tag: 'jordle-crossword',
  markup: (more = '') => `<jordle-crossword ${more} words="ox - It pulls" skip-welcome></jordle-crossword>`,
  async begin(game) {
    await reach(game, 'playing');
    await game.locator('[part~=key][value=o]').click();
  },
  async win(game) {
    await game.locator('[part~=key][value=x]').click();
    await reach(game, 'won');
  },
};

export const flashcards = {
  tag: 'jordle-flashcards',
  markup: (more = '') => `<jordle-flashcards ${more} words="ox - It pulls" skip-welcome></jordle-flashcards>`,
  begin: (game) => part(game, 'next-button').click(),
  async win(game) {
    await type(game, 'ox\n');
    await reach(game, 'done');
  },
};

export const GAMES = [jordle, concentration];

export async function playThrough(player, game) {
  await player.begin(game);
  await player.win(game);
}

/** Opens each of a game's panels in turn, wins the game on the way, and calls `look(name)` at each. */
export async function tour(player, game, look = undefined) {
  const visit = async (name) => {
    await modal(game).waitFor();
    await look?.(name);
    await closeDialog(game);
  };
  await player.begin(game);
  await look?.('game');
  await part(game, 'instructions-button').click();
  await visit('help');
  await player.openStatistics(game);
  await visit('statistics');
  if (player === jordle) {
    await part(game, 'settings-button').click();
    await visit('settings');
  }
  await player.win(game);
  if (player === jordle) {
    await part(game, 'review-button').waitFor();
    await look?.('finish');
    await part(game, 'review-button').click();
    await modal(game).locator('.review li').first().waitFor();
    await visit('review');
  } else await look?.('finish');
}
