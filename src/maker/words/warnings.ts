import { GAME_NAMES, GAMES } from '../../core/games.js';
import { namesPicture } from '../../core/lists/pictures.js';
import { gameText, t } from '../language/translate.js';
import type { Row } from '../library/list.js';
import type { Made } from '../made.js';

/** A grid that is wider has squares of under 20 px on a phone. */
const MAX_EASY_LETTERS = 17;

/** What the teacher should know of a row, in the games that are handed out. */
export function warningsOf(
  { id, word = '', clue = '', image, audio }: Row,
  { checks, games }: Made,
): string[] {
  const check = checks.rows.get(id);
  if (!check) return [];
  const wanted = games.length ? games : GAME_NAMES;
  const missing = wanted.filter((game) => !check.games.includes(game));
  const problems = new Map(
    wanted.flatMap((game) => check.problems[game] ?? []).map((problem) => [problem.code, problem]),
  );
  const isInGrid = games.some((game) => /crossword|word-search/.test(game) && check.games.includes(game));
  const isLinked = [namesPicture(clue) && clue, image, audio].some(
    (address) => address && !address.startsWith('data:'),
  );
  return [
    missing.length > 0 &&
      check.games.length > 0 &&
      t('notIn', { games: missing.map((game) => gameText(GAMES[game].titleKey)).join(', ') }),
    ...[...problems.values()].map(({ code, values }) =>
      code === 'listUnclearDate' ? t('unclearDate') : gameText(code, values),
    ),
    check.twin !== undefined && t('sameAsRow', { number: check.twin }),
    checks.haveClues && Boolean(word) && !(clue || image || audio) && t('noClue'),
    isInGrid && (word.match(/\p{L}/gu)?.length ?? 0) > MAX_EASY_LETTERS && t('longForGrids'),
    isLinked && t('linkedMedium'),
  ].filter((warning) => warning !== false);
}
