// From a puzzle that was made before to a list.
import type { PuzzleCodeError } from '../../core/codes/error.js';
import { findCode } from '../../core/codes/find-code.js';
import { decodePuzzle } from '../../core/codes/puzzle-code.js';
import { gamesIn, puzzleFor } from '../../core/codes/puzzle-set.js';
import type { FormValues } from '../../core/definition/form.js';
import type { ListRow } from '../../core/definition/game-definition.js';
import { definitionOf, type GameName, GAMES, type PuzzleSettings } from '../../core/games.js';
import { CODE_FAULTS } from '../../i18n/code-faults.js';
import { gameText, t } from '../language/translate.js';
import { createList, type List, newId } from '../library/list.js';
import { checkRows } from '../words/checks.js';
import { toCells, withSource } from '../words/reading.js';
import { fieldsOf, keyOf, withGameSettings } from './settings.js';

/** The form holds text, and a default as the empty value. */
function toFormValues(settings: object, game: GameName): FormValues {
  const initialOf = (name: string): unknown => (name === 'lang' ? 'en' : GAMES[game].schema[name]?.initial);
  return Object.fromEntries(
    Object.entries(settings)
      .filter(([name]) => !['game', 'colors', 'embargo'].includes(name))
      .map(([name, value]) => [name, value === initialOf(name) ? '' : String(value)]),
  );
}

function withRows(list: List, puzzle: PuzzleSettings): List {
  // As a list's text, a phrase would be read as several words.
  const given: string | readonly ListRow[] =
    'answer' in puzzle && puzzle.answer
      ? [{ word: puzzle.answer }]
      : (definitionOf(puzzle).list.fromPuzzle(puzzle).list ?? []);
  if (typeof given === 'string') return withSource(list, { text: given, layout: {}, game: puzzle.game });
  return {
    ...list,
    rows: given.map((row) => ({ id: newId(), ...toCells({ ...row, image: row.picture ?? row.image }) })),
  };
}

/** What the maker would have suggested is no choice, and goes on following the list. */
function withoutSuggested(list: List): List {
  const checks = checkRows(list);
  const suggested = (list.games ?? []).flatMap((game) =>
    fieldsOf(list, game, checks.entriesFor(game)).flatMap(({ name, suggested }) =>
      suggested && list.settings[keyOf(game, name)] === suggested ? keyOf(game, name) : [],
    ),
  );
  return {
    ...list,
    settings: Object.fromEntries(Object.entries(list.settings).filter(([key]) => !suggested.includes(key))),
  };
}

/** A list from a code, or from anything that holds one: a link, a snippet, a file of the maker's. */
export async function reopen(text: string): Promise<List> {
  const found = findCode(text);
  if (!found) throw new Error(t('noPuzzle'));
  const code = await decodePuzzle(found).catch(({ reason }: PuzzleCodeError) =>
    Promise.reject(new Error(gameText(CODE_FAULTS[reason]))),
  );
  const games = gamesIn(code);
  const list = games
    .flatMap((game) => puzzleFor(code, game) ?? [])
    .reduce(
      (before, puzzle) =>
        withGameSettings(
          before,
          puzzle.game,
          toFormValues(definitionOf(puzzle).list.fromPuzzle(puzzle).settings, puzzle.game),
        ),
      // A puzzle without a series has its players' statistics under its heading.
      createList({ games, colors: code.colors ?? {}, settings: { series: '' } }),
    );
  // A set's rows are as they were written, which is how the flashcards have them.
  return withoutSuggested(
    withRows(
      list,
      code.games ? { game: 'flashcards', words: 'words' in code ? code.words : undefined } : code,
    ),
  );
}
