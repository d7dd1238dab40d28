import { chooseWords } from '../../../src/core/grids/words.js';
import type { HiddenWord, WordSearch } from '../../../src/core/word-search/puzzle.js';

const { words } = chooseWords([{ word: 'cat' }, { word: 'cow' }, { word: 'tea' }], { seed: '' });

export const CAT: HiddenWord = { ...words[0], from: [0, 0], to: [0, 2] };
export const COW: HiddenWord = { ...words[1], from: [0, 0], to: [2, 2] };
export const TEA: HiddenWord = { ...words[2], from: [3, 0], to: [3, 2] };

export const PUZZLE: WordSearch = {
  rows: ['cats', 'lorn', 'ibwu', 'team'].map((row) => [...row]),
  words: [CAT, COW, TEA],
  unplaced: [],
};

export const select = ({ from, to }) => ({ type: 'select', line: { from, to } });
