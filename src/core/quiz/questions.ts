import { toAnagram } from '../anagram.js';
import type { PuzzleCode } from '../codes/puzzle-set.js';
import type { ListRow } from '../definition/game-definition.js';
import { definitionOf, GAMES } from '../games.js';
import { toGridWord } from '../grids/grid-word.js';
import { lengthsOf } from '../grids/lengths.js';
import { type Alphabet, isLetter } from '../language/alphabet.js';
import { tilingFor } from '../language/spelling.js';
import { fromItem } from '../lists/items.js';
import { isSafeUrl, namesPicture } from '../lists/pictures.js';
import { readList } from '../lists/read-list.js';
import { offensiveWords } from '../word-search/offensive.js';

export interface Question extends Pick<
  ListRow,
  'word' | 'clue' | 'remark' | 'also' | 'note' | 'image' | 'audio'
> {
  /** Such as `3,5`. Empty for an answer without letters. */
  readonly lengths: string;
  /** For a word with no other clue, or whose picture or sound fails. */
  readonly anagram: string;
}

export interface QuizList {
  readonly length: number;
  /** The language of the words. */
  readonly lang: string;
  /** Made when it is asked for, since a list can be long. */
  question(index: number): Question;
}

function rowsOf(code: PuzzleCode, lang: string | undefined, digraphs: boolean): readonly ListRow[] {
  if (!code.games && 'answer' in code && code.answer) return [{ word: code.answer }];
  const own = definitionOf(code).list;
  // A set's list is read as the flashcards do, which take any text.
  const { rules } = code.games ? GAMES.flashcards.list : own;
  const list = 'words' in code ? code.words : own.fromPuzzle(code).list;
  return typeof list === 'string'
    ? readList(list, { rules, lang, digraphs }).entries
    : (list ?? []).map(fromItem);
}

/** A code comes from a stranger, so nothing in it may be fetched. */
const inCode = (address: string | undefined, kind: 'image' | 'audio'): string | undefined =>
  address && /^data:/i.test(address) && isSafeUrl(address, kind) ? address : undefined;

function toQuestion(row: ListRow, alphabet: Alphabet): Question {
  const { clue = '', remark, also, note } = row;
  const word = toGridWord(row, alphabet);
  // A file's name may be the answer, but a sentence that only ends in one is the clue.
  const isAddress = namesPicture(clue) && (!clue.includes(' ') || clue.includes('/'));
  return {
    word: word.entry.word,
    clue: isAddress ? '' : clue.trim(),
    remark,
    also,
    note,
    image: inCode(row.picture ?? row.image ?? clue, 'image'),
    audio: inCode(row.audio, 'audio'),
    lengths: word.tiles.some(isLetter) ? lengthsOf(word) : '',
    anagram: toAnagram(word.tiles, alphabet, offensiveWords(alphabet)),
  };
}

/** The questions of a code with its own words: one game's, or a set's. */
export function quizListOf(code: PuzzleCode): QuizList {
  const lang = code.wordLang ?? code.lang;
  const digraphs = 'digraphs' in code && code.digraphs === 'on';
  const rows = rowsOf(code, lang, digraphs).filter(({ word }) => word.trim() && !namesPicture(word));
  const alphabet = tilingFor(
    rows.map(({ word }) => word),
    lang,
    digraphs,
  );
  return { length: rows.length, lang: alphabet.lang, question: (index) => toQuestion(rows[index], alphabet) };
}
