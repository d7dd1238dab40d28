// A translation or spelling test: a line to write on for each row.
import { html, nothing } from 'lit';
import { toAnagram } from '../../core/anagram.js';
import type { PuzzleSettings } from '../../core/games.js';
import { toTiles } from '../../core/language/alphabet.js';
import { tilingFor } from '../../core/language/spelling.js';
import type { Entry } from '../../core/lists/entry.js';
import { offensiveWords } from '../../core/word-search/offensive.js';
import {
  clueInWords,
  hasClue,
  pictureInKey,
  pictureOf,
  renderDashAndClue,
  renderAnswers,
  renderClue,
  renderColumns,
  renderItem,
  renderRemark,
  renderText,
  renderWord,
} from './clues.js';
import { chooseRows, inOrderOf } from './rows.js';
import type { Question, Sheet, SheetRequest } from './sheet.js';

const INSTRUCTIONS = {
  word: 'sheetWriteWord',
  meaning: 'sheetWriteMeaning',
  spelling: 'sheetUnscramble',
  dictation: 'sheetListen',
} as const;

const canBeMixed = ({ word }: Entry): boolean => /\p{L}\p{M}*\p{L}/u.test(word) && !/\p{N}/u.test(word);

const SUITS: Record<Question, (entry: Entry) => boolean> = {
  word: (entry) => hasClue(entry) || canBeMixed(entry),
  meaning: (entry) => clueInWords(entry) !== '',
  spelling: (entry) => hasClue(entry) || canBeMixed(entry),
  dictation: () => true,
};

/** Each word of a phrase is mixed on its own. */
function mixLetters({ word }: Entry, puzzle: PuzzleSettings): string {
  const lang = ('wordLang' in puzzle && puzzle.wordLang) || puzzle.lang;
  const alphabet = tilingFor([word], lang, 'digraphs' in puzzle && puzzle.digraphs === 'on');
  return word
    .split(/\s+/)
    .map((part) => toTiles(part, alphabet))
    .filter(({ length }) => length)
    .map((tiles) =>
      toAnagram(tiles, alphabet, offensiveWords(alphabet)).replaceAll(
        ' ',
        tiles.length > 12 ? ' ' : '\u00a0',
      ),
    )
    .join(' / ');
}

export function testSheet({ puzzle, version, question, language: { say } }: SheetRequest): Sheet {
  const { rows: listed, warnings } = chooseRows(puzzle, SUITS[question]);
  const rows = inOrderOf(version, listed);

  function ask(row: Entry): unknown {
    if (question === 'dictation') return nothing;
    if (question === 'meaning') return renderWord(row);
    if (question === 'spelling' && canBeMixed(row))
      return html`<b>${renderText(mixLetters(row, puzzle))}</b>${renderDashAndClue(row)}`;
    if (hasClue(row)) return html`${renderClue(row)}${renderRemark(row)}`;
    return say('anagram', { letters: `\u2068${mixLetters(row, puzzle)}\u2069` });
  }

  const pictures = rows.map((row) =>
    question === 'word' || question === 'spelling' ? pictureOf(row) : undefined,
  );
  const hasPictures = pictures.filter(Boolean).length > 4;
  const lines = html`<ol class="word-test ${question} ${hasPictures ? 'pictures' : ''}">
    ${rows.map((row, at) => renderItem(at + 1, ask(row), pictures[at]))}
  </ol>`;
  return {
    version,
    name: say('sheetTest'),
    instruction: say(INSTRUCTIONS[question]),
    parts: rows.length ? [lines] : [],
    key: renderColumns(
      rows.map((row, at) =>
        renderItem(at + 1, [renderAnswers(row), renderDashAndClue(row)], pictureInKey(row)),
      ),
      rows.map((row) => `${row.word} – ${clueInWords(row)}`),
    ),
    warnings,
  };
}
