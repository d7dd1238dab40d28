// The one table of games. An element's first file may import its types only: the table holds every game.
import { concentration } from './concentration/definition.js';
import { crossword } from './crossword/definition.js';
import type { GameDefinition } from './definition/game-definition.js';
import { flashcards } from './flashcards/definition.js';
import { jordle } from './jordle/definition.js';
import { wordSearch } from './word-search/definition.js';

/** A game's key is its name in puzzle codes, lists and help. The maker offers the games in this order, from meeting a word to spelling it. */
export const GAMES = { flashcards, concentration, 'word-search': wordSearch, crossword, jordle };

export type GameName = keyof typeof GAMES;

type Puzzles = {
  [Name in GameName]: (typeof GAMES)[Name] extends GameDefinition<infer Puzzle>
    ? { readonly game: Name } & Puzzle
    : never;
};

/** What a puzzle code holds: the game, its look, and properties of its element. */
export type PuzzleSettings = Puzzles[GameName];

export const DEFAULT_GAME: GameName = 'jordle';

export const isGameName = (name: unknown): name is GameName =>
  typeof name === 'string' && Object.hasOwn(GAMES, name);

export const GAME_NAMES: readonly GameName[] = Object.keys(GAMES).filter(isGameName);

/** For a name that a page gave, which may be missing or wrong. */
export const gameOrDefault = (name: unknown): GameName => (isGameName(name) ? name : DEFAULT_GAME);

/** The definition of a puzzle's game, typed so that its functions take that puzzle. */
export function definitionOf<Name extends GameName>({ game }: { game: Name }): GameDefinition<Puzzles[Name]> {
  const games: { [Each in GameName]: GameDefinition<Puzzles[Each]> } = GAMES;
  return games[game];
}
